"""How much one sheet holds: far more than a long campaign gathers."""

from ..base import RefusalError
from ..state import Actor, Sheet, World, tie_named
from ..wording import _

MOST: dict[str, int] = {}
_WORDING: dict[str, str] = {}


def limit(what: str, most: int, wording: str) -> None:
    """`what` is a field of the sheet, or an extra."""
    MOST[what], _WORDING[what] = most, wording


limit("moves", 200, _("a sheet holds %d moves at most"))
limit("things", 200, _("a sheet holds %d things at most"))
limit("ties", 300, _("a sheet holds %d ties at most"))
limit("advances", 200, _("a sheet holds %d advances at most"))


def held(world: World, sheet: Sheet, what: str) -> int:
    """A tie toward someone who has left the table can't be removed, so it doesn't count."""
    if what != "ties":
        return len(getattr(sheet, what))
    return sum(
        bool(value) and tie_named(group, key)[1] in world.sheets
        for group in ("bonds", "ties", "tie_words")
        for key, value in getattr(sheet, group).items()
    )


def lack_of_room(world: World, who: Actor, what: str, more: int = 1) -> str:
    """Why a choice that would add so many is disabled."""
    if who not in world.sheets or held(world, world.sheets[who], what) + more <= MOST[what]:
        return ""
    return _WORDING[what] % MOST[what]


def require_room(before: World, after: World) -> None:
    """Refuses only growth, so a sheet that is over a limit can still be played and trimmed."""
    for key, sheet in after.sheets.items():
        was = before.sheets.get(key, sheet)
        for what in MOST if was is not sheet else ():
            reason = lack_of_room(after, key, what, 0)
            if reason and held(after, sheet, what) > held(after, was, what):
                values = {"name": sheet.name, "reason": reason}
                raise RefusalError(_("%(name)s has no room for that: %(reason)s.") % values)
