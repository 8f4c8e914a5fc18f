"""What a write touched, so that the rest of each screen needn't be laid out to be compared."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter
from typing import Any, Self

from django.db.models import Model

from campaigns.models import Seat
from moves.engine import Actor, Play, World, helping

from ..consequences import inbox
from ..table_state import TableState

_FOLLOWED_APART = ("version", "values")
_standing = attrgetter("name", "npc", "shared", "retired", "unfinished", "draft", "unasked")
"""What other people's parts show of a sheet."""
_beside_the_sheets = attrgetter(*(each.name for each in fields(World) if each.name != "sheets"))


@cache
def _columns(model: type[Model]) -> "attrgetter[Any]":
    names = (each.attname for each in model._meta.fields)
    return attrgetter(*(name for name in names if name not in _FOLLOWED_APART))


def setting_of(state: TableState) -> list[object]:
    """All that a state holds, but for its plays and the values on its sheets."""
    rows = (state.table, *state.seats.values(), *state.characters.values(), *state.clocks.values())
    return [
        state.revision_id,
        state.leaves,
        _beside_the_sheets(state.world),
        [_columns(type(row))(row) for row in rows],
        [_standing(sheet) for sheet in state.world.sheets.values()],
    ]


def _differing(before: Mapping[Any, Any], after: Mapping[Any, Any]) -> set[Any]:
    """The engine keeps an object for as long as it is unchanged."""
    changed = {key for key, value in after.items() if before.get(key) is not value}
    return changed | (before.keys() - after.keys())


def reads_sheets(play: Play) -> bool:
    return any(prompt.kind != "reminder" for prompt in play.prompts)


def sums_up_plays(seat: Seat) -> bool:
    return seat.role != Seat.Role.PLAYER or bool(seat.held_by_id)


@dataclass(frozen=True)
class Touched:
    sheets: frozenset[Actor]
    """Of players' characters. Only their values have changed."""
    plays: frozenset[int]
    """Those that changed, and those that may show a sheet that did."""
    misses: frozenset[int]
    """Those plays, and any whose miss may have gained or lost its place at the top of the inbox."""

    @classmethod
    def between(
        cls, before: TableState, after: TableState, narrow: Callable[[set[int]], set[int]] = set
    ) -> Self | None:
        """`None` if more has changed than it can tell. `narrow` sifts the plays that wait."""
        sheets = _differing(before.world.sheets, after.world.sheets)
        if setting_of(before) != setting_of(after) or any(
            after.world.sheets[k].npc for k in sheets
        ):
            return None
        plays = _differing(before.plays, after.plays)
        changed = [s.plays[number].play for s in (before, after) for number in plays & {*s.plays}]
        others = after.plays.keys() - plays if sheets else ()
        if waiting := {number for number in others if reads_sheets(after.plays[number].play)}:
            plays |= narrow(waiting)
        misses = set(plays)
        if sheets or any(map(inbox.has_reminder, changed)):
            misses.update(inbox.newest(before), inbox.newest(after))
        return cls(frozenset(sheets), frozenset(plays), frozenset(misses))

    def onlookers(self, before: TableState, after: TableState) -> set[int]:
        """The players' seats for which all of it is just as anyone would see it."""
        if after.world.no_gm or before.world.withheld or after.world.withheld:
            return set()
        named = set(self.sheets)
        for _game, play in (s.plays[n] for s in (before, after) for n in self.plays & {*s.plays}):
            # Anyone may be offered the chance to help with dice that aren't kept yet.
            if play.secret_with or helping.open_rolls(play):
                return set()
            named |= {play.last_chooser, *(act.actor for act in play.acts)}
            named |= {prompt.who for prompt in play.prompts} | {e.private_to for e in play.lines}
        concerned = {each.player_id for key, each in after.characters.items() if key in named}
        return {key for key, seat in after.seats.items() if not sums_up_plays(seat)} - concerned
