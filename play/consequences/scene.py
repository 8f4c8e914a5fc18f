"""What the table has at hand to make trouble with."""

import re
from string import digits
from typing import NamedTuple

from moves.engine import consequences, rules

from ..notebook.threats import Countdown, Foe, in_scene
from ..visibility import TableView

# A game is written in a language of its own, which needn't be its reader's.
_COMPLICATION = re.compile("complica|돌발 ?상황", re.IGNORECASE)


class Scene(NamedTuple):
    foes: tuple[Foe, ...]
    clocks: tuple[Countdown, ...]
    complications: tuple[rules.RollTable, ...]
    gm_moves: tuple[str, ...]

    @property
    def kinds_of_foe(self) -> list[Foe]:
        """The first of a band of numbered copies stands for them all."""
        kinds: dict[object, Foe] = {}
        for foe in self.foes:
            kinds.setdefault((foe.name.rstrip(digits).strip(), foe.damage, foe.moves), foe)
        return list(kinds.values())


def next_steps(clock: Countdown) -> list[str]:
    """Those of its countdown that one more tick reaches."""
    return clock.reached(clock.filled, clock.filled + 1)


def _holds_complications(table: rules.RollTable) -> bool:
    return any(_COMPLICATION.search(rules.source_of(each)) for each in (table.title, table.group))


def scene_of(view: TableView) -> Scene:
    foes, clocks, own_tables = in_scene(view)
    games = [*filter(_holds_complications, view.game.tables)]
    tables = (*own_tables, *(games or consequences.usual_tables(view.game)))
    return Scene(foes, clocks, tables, consequences.gm_moves(view.game))
