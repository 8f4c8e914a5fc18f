"""Brings a newer version of a source into a game that its GM may have edited since."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.merging import digest_of

from .keys import COLLECTIONS
from .provenance import Provenance
from .results import Status

SETTINGS = "settings"
_NAMES_SHOWN = 10


def without_imported(game: rules.Game, earlier: Provenance) -> rules.Game:
    """What the GM made, which a source is matched against."""
    theirs = {
        name: [part for part in getattr(game, name) if part.key not in imported]
        for name in COLLECTIONS
        if (imported := earlier.fingerprints.get(name))
    }
    return game.but(**theirs)


class Update:
    """Only a piece that is still as it was last imported takes the source's new form."""

    def __init__(self, current: rules.Game, earlier: Provenance) -> None:
        self.current, self.earlier = current, earlier.fingerprints
        self.taken = defaultdict[str, set[str]](set)
        self.clashes = defaultdict[str, set[str]](set)
        """Edited by the GM, and changed in the source too."""
        self.gone: list[str] = []
        self._offered: dict[str, dict[str, str]] = {}

    def merged(
        self, pieces: Mapping[str, Mapping[str, Any]], settings: Mapping[str, Any]
    ) -> rules.Game:
        changes = {name: self._merged(name, pieces[name]) for name in COLLECTIONS}
        was = self.earlier.get(SETTINGS, {})
        self._offered[SETTINGS] = {name: digest_of(value) for name, value in settings.items()}
        untouched = {
            name: value
            for name, value in settings.items()
            if name not in was or was[name] == digest_of(getattr(self.current, name))
        }
        return self.current.but(**changes, **untouched)

    def _merged(self, collection: str, new: Mapping[str, Any]) -> list[Any]:
        was = self.earlier.get(collection, {})
        offered = self._offered[collection] = {key: digest_of(part) for key, part in new.items()}
        parts = {part.key: part for part in getattr(self.current, collection)}
        for key, part in new.items():
            if was.get(key) == (digest_of(parts[key]) if key in parts else None):
                parts[key] = part
                self.taken[collection].add(key)
            elif key in parts and offered[key] != was.get(key) and part != parts[key]:
                self.clashes[collection].add(key)
        if collection == "moves":
            self.gone = [key for key in was if key in parts and key not in new]
        return list(parts.values())

    def status_of(self, key: str, game: rules.Game) -> Status:
        before, after = self.current.moves_by_key.get(key), game.moves_by_key.get(key)
        if key not in self.taken["moves"] or after is None:
            return "kept" if after else "deleted"
        return "new" if before is None else "same" if before == after else "updated"

    def fingerprints(self, game: rules.Game) -> dict[str, dict[str, str]]:
        """What was taken may have been repaired since it was offered, or dropped."""
        prints = {name: self.earlier.get(name, {}) | new for name, new in self._offered.items()}
        for name, keys in self.taken.items():
            final = {part.key: digest_of(part) for part in getattr(game, name) if part.key in keys}
            prints[name] = {k: v for k, v in prints[name].items() if k not in keys} | final
        return {name: each for name, each in prints.items() if each}

    def warnings(self, left_out: set[str]) -> list[str]:
        gone = [self.current.moves_by_key[key].name for key in self.gone if key not in left_out]
        kept = [
            rules.name_of(part)
            for name, keys in self.clashes.items()
            for part in getattr(self.current, name)
            if part.key in keys
        ]
        told = (
            (_("These are no longer in the source, and stay in the game: %s."), gone),
            (_("The source has changed these, but so have you, and yours are kept: %s."), kept),
        )
        return [wording % _some(names) for wording, names in told if names]


def _some(names: list[str]) -> str:
    shown = ", ".join(names[:_NAMES_SHOWN])
    more = _("%(names)s and %(n)d more") % {"names": shown, "n": len(names) - _NAMES_SHOWN}
    return more if names[_NAMES_SHOWN:] else shown
