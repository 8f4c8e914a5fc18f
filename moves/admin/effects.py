"""What "Add an effect" offers on a move's full form, and the words that stand in for signs."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Game, rules
from moves.models.step import kind_choices
from moves.writing import catalogue
from moves.writing.phrases import armour_words

from .features import is_for_help, unused_in


@dataclass(frozen=True)
class Button:
    label: str
    step: str
    """Its kind and the parameters that it sets, in JSON."""
    only_for: str = ""
    """How the move must start, if that matters."""


class Effects:
    def __init__(self, game: Game) -> None:
        self.game, self.unused, self._offers = game, unused_in(game), catalogue(game)

    def ready(self) -> Iterator[Button]:
        for offer in self._offers:
            cells = offer.step.model_dump(mode="json", exclude_defaults=True)
            label = ", ".join(filter(None, (offer.label, armour_words(self.game, offer.step))))
            yield Button(label, json.dumps(cells))

    def kinds(self) -> Iterator[Button]:
        for kind, title in kind_choices():
            if kind not in self.unused.kinds:
                yield Button(title, json.dumps({"kind": kind}), "help" * is_for_help(kind))

    def for_script(self) -> dict[str, Any]:
        return {
            "unusedChoices": self.unused.choices | {"kind": sorted(self.unused.kinds)},
            "newModifiers": {kind.key: kind.label for o in self._offers for kind in o.needs},
            "missTrack": self.game.miss_track,
            "trackWays": {track.key: _ways_of(track) for track in self.game.tracks},
            "ways": {
                "number": (_("Raise"), _("Lower")),
                "roll": (_("Add"), _("Subtract")),
                "holding": (_("Gain"), _("Lose")),
            },
            "blankStats": {
                "roll": _("No stat, just the dice"),
                **dict.fromkeys(("stat", "lock_stat"), _("They choose")),
            },
            "unchosen": (UNCHOSEN, _("Choose a stat…")),
        }


UNCHOSEN = "?"
"""A new roll's stat. A blank one is a choice: that of adding nothing."""


def _ways_of(track: rules.Track) -> tuple[str, str]:
    """What going up and going down are called."""
    if track.damage:
        return (_("Heal"), _("Lose")) if track.damage == "lowers" else (_("Take"), _("Heal"))
    return (_("Gain"), _("Lose")) if track.start else (_("Mark"), _("Clear"))


def usual_miss_in_words(game: Game) -> str:
    values = {
        "track": rules.label_of(game.tracks, game.miss_track),
        "gm": game.gm_word,
        "text": game.miss_reminder,
    }
    if game.miss_track and game.miss_reminder:
        return _("Every miss marks 1 %(track)s, and reminds the %(gm)s: “%(text)s”.") % values
    if game.miss_track:
        return _("Every miss marks 1 %(track)s.") % values
    return _("Every miss reminds the %(gm)s: “%(text)s”.") % values if game.miss_reminder else ""
