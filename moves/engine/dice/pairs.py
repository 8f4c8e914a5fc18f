"""Roll two dice of different sizes, and add them up."""

import re
from collections.abc import Sequence

from ..wording import _
from .sums import SIDES
from .ways import Dice, Handful, Reading


class PairThrow(Handful):
    pair: tuple[int, int]
    edge: int
    add: int

    @property
    def dice(self) -> tuple[int, ...]:
        """With adv or dis, the smaller die is rolled twice."""
        return (*self.pair, *[min(self.pair)] * abs(self.edge))

    @property
    def method(self) -> str:
        if self.edge < 0:
            return _("Roll an extra d%d, and keep the worst two.") % min(self.pair)
        return _("Roll an extra d%d, and keep the best two.") % min(self.pair) if self.edge else ""

    def read(self, faces: Sequence[int]) -> Reading:
        kept = sorted(sorted(range(len(faces)), key=faces.__getitem__, reverse=self.edge >= 0)[:2])
        tops = sum(faces[at] == self.dice[at] for at in kept)
        total = sum(faces[at] for at in kept) + self.add
        return Reading(total=total, kept=tuple(kept), top_faces=tops)


class Pair(Dice):
    pattern = rf"1d{SIDES}\+1d{SIDES}"
    hint = _("1d8+1d6 adds a stat to two dice of different sizes.")

    def throw(self, rating: int, edge: int, most_dice: int, empty_pool: int) -> PairThrow:
        first, second = map(int, re.findall(r"d(\d+)", self.notation))
        return PairThrow(pair=(first, second), edge=edge, add=rating)
