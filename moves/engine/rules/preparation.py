"""What a game has ready for its GM alone: NPCs to bring in, and tables to roll on."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from ..base import Frozen, Key
from ..dice import formulas
from .parts import MOST_ARMOUR
from .texts import ManyOffered, ManyWords, Readable, Words

MOST_HP = 999
_MOST_THROWS = 200
_NUMBERED = re.compile(
    r"(-?\d{1,9})(?:\s?[-\N{EN DASH}]\s?(-?\d{1,9})|(\+))?[.:)]?\s+(\S.*)", re.ASCII
)
_ROWS = Readable(lambda table: [row.words for row in table.entries], is_offered=True)


class Npc(Frozen):
    key: Key
    name: Words
    group: Words = ""
    text: Words = ""
    tags: ManyWords = ()
    hp: int | None = Field(None, ge=1, le=MOST_HP)
    """Its maximum on the track that takes an NPC's damage."""
    armour: int = Field(0, ge=0, le=MOST_ARMOUR)
    damage: str = ""
    """Dice or a number, with any words after them."""
    pierces: int = Field(0, ge=0, le=MOST_ARMOUR)
    piercing: bool = False
    """These two are as for an item."""
    drive: Words = ""
    moves: ManyOffered = ()
    """In words: no keys."""


class TableRow(NamedTuple):
    low: int
    high: int
    words: str

    @property
    def totals(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Drawn(NamedTuple):
    total: int
    dice: tuple[formulas.Die, ...]
    """Empty for a table that names none."""
    words: tuple[str, ...]


class RollTable(Frozen):
    key: Key
    title: Words
    group: Words = ""
    text: Words = ""
    dice: str = ""
    """With none, every total from 1 to the last row's is as likely."""
    rows: Annotated[str, _ROWS] = ""
    """One entry a line. Either each begins with its totals, as in "1-3 words", or none does."""
    on_doubles: Words = ""
    """Said beside the result when its dice all match, or the two digits of a d100."""

    @staticmethod
    def written(rows: Iterable[tuple[int, int, str]]) -> str:
        """The text of `rows`, from each one's lowest total, highest total and words."""
        tidy = (TableRow(low, high, " ".join(words.split())) for low, high, words in rows)
        return "\n".join(f"{row.totals} {row.words}" for row in tidy if row.words)

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.rows.splitlines() if line.strip()]

    @property
    def formula(self) -> formulas.Formula | None:
        return formulas.parse(self.dice) if self.dice else None

    @property
    def numbered(self) -> list[TableRow]:
        """Empty unless every line gives its totals."""
        rows, formula = [], self.formula
        for line in self.lines:
            if not (found := _NUMBERED.fullmatch(line)):
                return []
            low, high, or_more, words = found.groups()
            top = max(formula.highest, int(low)) if or_more and formula else int(high or low)
            rows.append(TableRow(int(low), top, words))
        # With no dice, "3 wolves" is an entry unless the numbers count up from 1.
        follows = [1, *(row.high + 1 for row in rows)]
        return rows if formula or [row.low for row in rows] == follows[:-1] else []

    @property
    def has_ranges(self) -> bool:
        """Every line begins with a number, and one at least with a range of them."""
        found = [_NUMBERED.fullmatch(line) for line in self.lines]
        return all(found) and any(each and each[2] for each in found)

    @property
    def entries(self) -> list[TableRow]:
        """Lines that give no totals take one each, from the lowest that the dice can show."""
        first = formula.lowest if (formula := self.formula) else 1
        return self.numbered or [TableRow(n, n, line) for n, line in enumerate(self.lines, first)]

    def draw(self, die: Callable[[int], int]) -> Drawn:
        """A total that no row has is thrown again. One that several have gives them all."""
        entries, formula = self.entries, self.formula
        for _throw in range(_MOST_THROWS):
            if formula:
                total, dice = formula.read([die(sides) for sides in formula.sides])
            else:
                total, dice = die(entries[-1].high), ()
            if words := tuple(row.words for row in entries if row.low <= total <= row.high):
                return Drawn(total, dice, words)
        return Drawn(total, dice, ())
