"""The log tells a blow in two lines, its sum and its cost. A card tells it in one."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Game, Message, state

# A stored line keeps the wordings that it was made from, whatever the reader's language.
_ABOUT = "%(subject)s: %(text)s"
_WITH_TERMS = "%(text)s (%(terms)s)"
_LESS_ARMOUR = "%(roll)s, less armour %(armour)s = %(n)d"
_AMOUNT = "%(by)s %(what)s"
_TITLES = ("Damage → %s", "Healing → %s")


def _values(text: object, wording: str) -> Mapping[str, Any]:
    """Empty unless it was worded so."""
    recipe = text.recipe if isinstance(text, Message) else {}
    return recipe.get("values", {}) if recipe.get("key") == wording else {}


def _inner(text: object, wording: str) -> object:
    return _values(text, wording).get("text", text)


def _aside(line: state.Line) -> str | None:
    """What armour did to a blow, in a few words. `None` for any other line."""
    armoured = _values(line.text, _LESS_ARMOUR)
    rolled = _values(_inner(armoured.get("roll", line.text), _WITH_TERMS), _ABOUT)
    if not any(_values(rolled.get("subject"), each) for each in _TITLES) or armoured.get("n") == 0:
        return None
    stopped = str(_inner(armoured.get("armour", "0"), _WITH_TERMS))
    values = {"dealt": str(rolled.get("text", "")).rpartition("= ")[2], "stopped": stopped}
    return "" if stopped == "0" else _("%(dealt)s, less %(stopped)s for armour") % values


def _is_cost(game: Game, line: state.Line) -> bool:
    what = _values(_inner(_inner(line.text, _ABOUT), _WITH_TERMS), _AMOUNT).get("what")
    return any(track.damage and track.label == what for track in game.tracks)


def landed(game: Game, lines: list[state.Line]) -> dict[int, state.Line]:
    """By the place of each sum that its cost follows at once: the line that tells both."""
    found = {}
    for place, (blow, cost) in enumerate(pairwise(lines)):
        together = (blow.act, blow.private_to) == (cost.act, cost.private_to)
        stands = together and not (blow.struck or cost.struck)
        if stands and _is_cost(game, cost) and (aside := _aside(blow)) is not None:
            text = f"{cost.text!s} · {aside}" if aside else cost.text
            found[place] = cost.but(text=text, dice=blow.dice, real_dice=blow.real_dice)
    return found
