"""Looking a result up on one of the game's tables."""

from typing import Annotated, Literal

from ..base import Key, RefusalError
from ..dice import formulas, throw_for
from ..queries import Teller, Walk, Ways, result_of
from ..rules import (
    LIST_NAME,
    Game,
    Move,
    Param,
    Problems,
    RollTable,
    Step,
    find,
    label_of,
    parameters,
)
from ..rules.preparation import Drawn
from ..state import Task
from ..turns import Turn, tasks
from ..wording import _, about, sentences, with_terms
from .choosing import Choose

_ROWS = {
    "dice": _("The table's own dice"),
    "pool": _("The highest of as many dice as a track"),
    "track": _("A track's value, with no dice"),
}


class Draw(Step):
    """Rolls on one of the game's tables, and puts the result on the card."""

    kind: Literal["draw"]
    table: Annotated[Key, Param(_("on the table"), names="tables")]
    row_by: Annotated[
        Literal["dice", "pool", "track"], Param(_("the row is found by"), choices=_ROWS)
    ] = "dice"
    """A pool is of the table's one die. A track's value beyond the rows takes the nearest."""
    track: Annotated[str, parameters.TRACK] = ""
    leads_to: Annotated[
        str, Param(_("results are options of the list"), names="lists"), LIST_NAME
    ] = ""
    """The option whose label is the result then happens. Of several, the GM picks one."""

    title = _("Roll on a table")

    def run(self, turn: Turn, task: Task) -> None:
        table = turn.game.part("tables", self.table)
        if (drawn := self._draw(turn, task, table)) is None:
            return
        heading = table.title if self.row_by == "dice" and not drawn.dice[1:] else ""
        heading = heading or with_terms(table.title, str(drawn.total))
        words = result_of(turn.game, table, drawn, turn.die)
        is_real = bool(drawn.dice) and turn.act(task).real_dice
        turn.say(task.act, about(heading, words), dice=drawn.dice, real_dice=is_real)
        listed = turn.move(turn.act(task)).lists.get(self.leads_to, ())
        keys = [option.key for option in listed if option.label in drawn.words]
        if keys and self.inner_pick:
            pick = self.inner_pick.but(only=keys, text=table.title, unasked=len(keys) == 1)
            turn.do_next(tasks([pick], task.act, task.subject))

    def _draw(self, turn: Turn, task: Task, table: RollTable) -> Drawn | None:
        """`None` while real dice are waited for."""
        if self.row_by == "track":
            return _row(table, self._rating(turn, task))
        formula, game = table.formula, turn.game
        if formula is None or (self.row_by == "dice" and not turn.act(task).real_dice):
            return table.draw(turn.die)
        if self.row_by == "dice":
            faces = turn.faces(task, formula.sides, about(table.title, formula.text))
            return _row(table, *formula.read(faces)) if faces else None
        notation, size = f"Nd{formula.sides[0]}", self._rating(turn, task)
        throw = throw_for(notation, size, 0, game.most_dice, game.empty_pool)
        if (faces := turn.faces(task, throw.dice, table.title)) is None:
            return None
        total = throw.read(faces).total
        dice = tuple(
            formulas.Die(sides=sides, face=face, kept=place == faces.index(total))
            for place, (sides, face) in enumerate(zip(throw.dice, faces, strict=True))
        )
        return _row(table, total, dice)

    def _rating(self, turn: Turn, task: Task) -> int:
        track = turn.game.part("tracks", self.track)
        sheet = turn.world.sheets.get(task.subject) or turn.sheet_of(turn.act(task))
        return turn.world.keeper_of(track, sheet).value(track)

    @property
    def inner_pick(self) -> Choose | None:
        return Choose(kind="choose", who="gm", options=self.leads_to) if self.leads_to else None

    def describe(self, teller: Teller) -> str:
        wording = {
            "dice": _("The table “%(table)s” is rolled on."),
            "pool": _("The table “%(table)s” is rolled on, with as many dice as %(track)s."),
            "track": _("%(track)s is looked up on the table “%(table)s”."),
        }[self.row_by]
        title = getattr(find(teller.game.tables, self.table), "title", self.table)
        follows = _("The option of that name in the list “%s” then happens.") % self.leads_to
        return sentences(
            wording % {"table": title, "track": label_of(teller.game.tracks, self.track)},
            self.leads_to and follows,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if self.row_by != "dice" and not self.track:
            yield "track", _("Say which track.")
        if (table := find(game.tables, self.table)) is None:
            return
        try:
            formula, results = table.formula, {row.words for row in table.entries}
        except RefusalError:
            return  # The table's own check says what is wrong with its dice.
        if self.row_by == "pool" and not (formula and len(formula.sides) == 1):
            yield "row_by", _("A pool needs a table that names one die, such as 1d6.")
        labels = {option.label for option in move.lists.get(self.leads_to, ())}
        if labels and not labels & results:
            yield "leads_to", _("No option of this list is a result of “%s”.") % table.title

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        # A result that is no option leads straight on.
        return ways | self.inner_pick.walk(walk, ways) if self.inner_pick else ways


def _row(table: RollTable, total: int, dice: tuple[formulas.Die, ...] = ()) -> Drawn:
    rows = table.entries
    nearest = min(max(total, min(row.low for row in rows)), max(row.high for row in rows))
    return Drawn(total, dice, tuple(row.words for row in rows if row.low <= nearest <= row.high))
