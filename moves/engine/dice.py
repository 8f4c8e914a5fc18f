"""How dice are thrown and read, and the exact chance of each reading."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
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

    @property
    def counts_every_die(self) -> bool:
        """A pool's doubles come from all its dice, unless it is empty and reads the lowest."""
        return self.pool and self.keeps == "highest"

    def read(self, faces: Sequence[int]) -> Reading:
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keeps == "highest")
        kept = sorted(ranked[: self.keep])
        counted = faces if self.counts_every_die else [faces[i] for i in kept]
        return Reading(
            total=sum(faces[i] for i in kept) + self.add,
            kept=tuple(kept),
            top_faces=sum(face == self.sides for face in counted),
        )


def is_pool(dice: str) -> bool:
    """Whether the rating says how many dice to roll, as in `Nd6`."""
    return dice.startswith("N")


def throw_for(
    dice: str, rating: int, edge: int = 0, most_dice: int = 10, empty_pool: int = 2
) -> Throw:
    """`edge` is the sources of adv less the sources of dis. It is worth one die at most."""
    count, _, sides = dice.partition("d")
    extra = (edge > 0) - (edge < 0)
    if is_pool(dice):
        size = min(rating + extra, most_dice)
        if size <= 0:
            return Throw(count=empty_pool, sides=int(sides), keep=1, keeps="lowest", pool=True)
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
    """The exact chance of each (total, number of top faces).

    The dice are dealt out face by face, in the order in which they are kept. Listing every roll
    would take minutes for a large pool.
    """
    ways = Counter({(0, throw.add, 0): 1})
    for face in sorted(range(1, throw.sides + 1), reverse=throw.keeps == "highest"):
        before, ways = ways, Counter()
        for (dealt, total, tops), count in before.items():
            for showing in range(throw.count - dealt + 1):
                kept = min(showing, max(throw.keep - dealt, 0))
                counted = showing if throw.counts_every_die else kept
                state = (
                    dealt + showing,
                    total + kept * face,
                    tops + counted * (face == throw.sides),
                )
                ways[state] += count * comb(throw.count - dealt, showing)
    return {
        (total, tops): Fraction(count, throw.sides**throw.count)
        for (dealt, total, tops), count in ways.items()
        if dealt == throw.count
    }
