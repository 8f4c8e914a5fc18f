"""How much one sheet holds: far more than a long campaign gathers."""

from collections.abc import Mapping
from typing import Literal

from ..base import RefusalError
from ..state import Actor, Sheet, World, tie_named
from ..wording import _

Holding = Literal["moves", "things", "ties", "advances", "progress"]
MOST: Mapping[Holding, int] = {
    "moves": 200,
    "things": 200,
    "ties": 300,
    "advances": 200,
    "progress": 100,
}


def held(world: World, sheet: Sheet, what: Holding) -> int:
    """A tie toward someone who has left the table can't be removed, so it doesn't count."""
    if what != "ties":
        return len(getattr(sheet, what))
    return sum(
        bool(value) and tie_named(group, key)[1] in world.sheets
        for group in ("bonds", "ties", "tie_words")
        for key, value in getattr(sheet, group).items()
    )


def lack_of_room(world: World, who: Actor, what: Holding, more: int = 1) -> str:
    """Why a choice that would add so many is disabled."""
    if who not in world.sheets or held(world, world.sheets[who], what) + more <= MOST[what]:
        return ""
    wording = {
        "moves": _("a sheet holds %d moves at most"),
        "things": _("a sheet holds %d things at most"),
        "ties": _("a sheet holds %d ties at most"),
        "advances": _("a sheet holds %d advances at most"),
        "progress": _("a sheet holds %d progress tracks at most"),
    }
    return wording[what] % MOST[what]


def require_room(before: World, after: World) -> None:
    """Refuses only growth, so a sheet that is over a limit can still be played and trimmed."""
    for key, sheet in after.sheets.items():
        was = before.sheets.get(key, sheet)
        for what in MOST if was is not sheet else ():
            reason = lack_of_room(after, key, what, 0)
            if reason and held(after, sheet, what) > held(after, was, what):
                values = {"name": sheet.name, "reason": reason}
                raise RefusalError(_("%(name)s has no room for that: %(reason)s.") % values)
