"""The interface behind which each way to roll is one module."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import Annotated, ClassVar

from pydantic import AfterValidator
from pydantic_core import PydanticCustomError

from ..base import Frozen
from ..wording import Text, _

Roller = Callable[[int], int]
"""Gives one face of a die with this many sides."""
Chances = dict[tuple[int, int], Fraction]
"""The chance of each measure, with each number of top faces."""


class Reading(Frozen):
    total: int
    kept: tuple[int, ...]
    """Positions of the dice that count."""
    top_faces: int
    matched: bool = False
    """The dice that it is made against show the same face."""
    notes: tuple[Text, ...] = ()
    """What the faces and the modifiers leave unexplained."""

    @property
    def measure(self) -> int:
        """The number that an outcome's range holds."""
        return self.total


class Handful(Frozen):
    """The dice of one roll, and how to read them."""

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each."""
        raise NotImplementedError

    def read(self, faces: Sequence[int]) -> Reading:
        raise NotImplementedError

    def chances(self) -> Chances:
        """By reading every roll, which suits a few dice."""
        rolls = product(*(range(1, sides + 1) for sides in self.dice))
        ways = Counter((each.measure, each.top_faces) for each in map(self.read, rolls))
        return {reading: Fraction(count, prod(self.dice)) for reading, count in ways.items()}

    @property
    def against(self) -> tuple[int, ...]:
        """Positions of the dice that the total has to beat."""
        return ()

    def cancelling(self, face: int) -> "Handful":
        """With a die that shows this face counting for nothing, if this way allows that."""
        return self

    def scoring(self, score: int) -> "Handful":
        """With this in place of the total, if this way allows that."""
        return self

    def range_label(self, low: int | None, high: int | None) -> str:
        if self.ends:
            low, high = low or self.ends[0], high or self.ends[1]
        if low is None:
            return "" if high is None else f"{high}\N{MINUS SIGN}"
        if high is None:
            return f"{low}+"
        return str(low) if low == high else f"{low}\N{EN DASH}{high}"

    @property
    def ends(self) -> tuple[int, int] | None:
        """The least and the greatest total, if no rating could move them."""
        return None

    @property
    def method(self) -> str:
        """How to roll it, where that needs saying."""
        return ""

    @property
    def caveat(self) -> str:
        """What a card says beside the dice."""
        return ""


@dataclass(frozen=True)
class Dice:
    """A way to roll, such as `2d6`. A subclass is found by its `pattern`."""

    notation: str

    pattern: ClassVar[str]
    hint: ClassVar[str]
    """A sentence for someone who is writing a game."""
    thresholds: ClassVar[tuple[int, int]] = (10, 7)
    """Where a success and a mixed result begin, unless a game says otherwise."""
    counts_dice: ClassVar[bool] = False
    """A rating or a bonus is a number of dice."""
    reads_totals: ClassVar[bool] = True
    """Outcomes are ranges of the total, so a game can say where they begin."""
    words: ClassVar[Mapping[str, str]] = {}
    """What it calls outcomes, by their keys, where that isn't the usual."""

    def __init_subclass__(cls) -> None:
        WAYS_TO_ROLL.append(cls)

    def throw(self, rating: int, edge: int, most_dice: int, empty_pool: int) -> Handful:
        """`edge` is 1 with adv, -1 with dis, and otherwise 0."""
        raise NotImplementedError

    def describe(self, who: str, rating: str) -> str:
        values = {"who": who, "dice": self.notation, "rating": rating}
        if rating:
            return _("%(who)s rolls %(dice)s and adds %(rating)s.") % values
        return _("%(who)s rolls %(dice)s and adds no stat.") % values


WAYS_TO_ROLL: list[type[Dice]] = []


@lru_cache(maxsize=512)
def dice_named(notation: str) -> Dice:
    """Raises `ValueError`, with a message for a game's writer."""
    for way in WAYS_TO_ROLL:
        if re.fullmatch(way.pattern, notation):
            return way(notation)
    hint = " ".join(str(way.hint) for way in WAYS_TO_ROLL)
    raise PydanticCustomError("dice", "{hint}", {"hint": hint})


Notation = Annotated[str, AfterValidator(lambda text: dice_named(text).notation)]
NotationOrBlank = Annotated[str, AfterValidator(lambda text: text and dice_named(text).notation)]


def is_notation(text: str) -> bool:
    return any(re.fullmatch(way.pattern, text) for way in WAYS_TO_ROLL)


def is_pool(dice: str) -> bool:
    return dice_named(dice).counts_dice


@lru_cache(maxsize=512)
def throw_for(
    dice: str, rating: int, edge: int = 0, most_dice: int = 10, empty_pool: int = 2
) -> Handful:
    """`edge` is the sources of adv less the sources of dis. It is worth one die at most."""
    return dice_named(dice).throw(rating, (edge > 0) - (edge < 0), most_dice, empty_pool)


@lru_cache(maxsize=512)
def distribution(throw: Handful) -> Chances:
    return throw.chances()


@lru_cache(maxsize=2048)
def reading_of(throw: Handful, faces: tuple[int, ...]) -> Reading:
    return throw.read(faces)
