"""How dice are thrown and read. The odds count with the very code that reads a roll."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Literal

from .base import Frozen

Roller = Callable[[int], int]
"""Gives one face of a die with this many sides."""


class Reading(Frozen):
    total: int
    kept: tuple[int, ...]
    """Positions of the dice that count."""
    top_faces: int


class Throw(Frozen):
    """The dice to roll, and how to read them."""

    count: int
    sides: int
    keep: int
    keeps: Literal["highest", "lowest"] = "highest"
    add: int = 0
    pool: bool = False

    def read(self, faces: Sequence[int]) -> Reading:
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keeps == "highest")
        kept = sorted(ranked[: self.keep])
        # A pool's doubles come from all its dice, unless it is empty and reads the lowest.
        counted = faces if self.pool and self.keeps == "highest" else [faces[i] for i in kept]
        return Reading(
            total=sum(faces[i] for i in kept) + self.add,
            kept=tuple(kept),
            top_faces=sum(face == self.sides for face in counted),
        )


def throw_for(dice: str, rating: int, edge: int = 0, most_dice: int = 10) -> Throw:
    """`edge` is the sources of adv less the sources of dis. It is worth one die at most."""
    count, _, sides = dice.partition("d")
    extra = (edge > 0) - (edge < 0)
    if count == "N":
        size = min(rating + extra, most_dice)
        if size <= 0:
            return Throw(count=2, sides=int(sides), keep=1, keeps="lowest", pool=True)
        return Throw(count=size, sides=int(sides), keep=1, pool=True)
    return Throw(
        count=int(count) + abs(extra),
        sides=int(sides),
        keep=int(count),
        keeps="lowest" if extra < 0 else "highest",
        add=rating,
    )


@lru_cache(maxsize=512)
def distribution(throw: Throw) -> dict[tuple[int, int], Fraction]:
    """The exact chance of each (total, number of top faces)."""
    ways: Counter[tuple[int, int]] = Counter()
    for faces in combinations_with_replacement(range(1, throw.sides + 1), throw.count):
        reading = throw.read(faces)
        orders = factorial(throw.count) // prod(map(factorial, Counter(faces).values()))
        ways[reading.total, reading.top_faces] += orders
    return {key: Fraction(count, throw.sides**throw.count) for key, count in ways.items()}
