"""Roll some dice, keep the best or the worst, and add them up."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Literal

from ..wording import _
from .ways import Chances, Dice, Handful, Reading

SIDES = r"([2-9]|1[0-9]|20)"


class Throw(Handful):
    count: int
    sides: int
    keep: int
    keeps: Literal["highest", "lowest"] = "highest"
    add: int = 0
    pool: bool = False

    @property
    def dice(self) -> tuple[int, ...]:
        return (self.sides,) * self.count

    @property
    def counts_every_die(self) -> bool:
        """A pool's doubles come from all its dice, unless it is empty and reads the lowest."""
        return self.pool and self.keeps == "highest"

    @property
    def method(self) -> str:
        if self.count == self.keep:
            return ""
        numbers = {"count": self.count, "keep": self.keep}
        if self.keeps == "lowest":
            return _("Roll %(count)d dice, and keep the worst %(keep)d.") % numbers
        return _("Roll %(count)d dice, and keep the best %(keep)d.") % numbers

    def read(self, faces: Sequence[int]) -> Reading:
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.keeps == "highest")
        kept = sorted(ranked[: self.keep])
        counted = faces if self.counts_every_die else [faces[i] for i in kept]
        total, tops = sum(faces[i] for i in kept) + self.add, list(counted).count(self.sides)
        return Reading(total=total, kept=tuple(kept), top_faces=tops)

    def chances(self) -> Chances:
        """The dice are dealt out face by face, since listing a large pool would take minutes."""
        ways = Counter({(0, self.add, 0): 1})
        for face in sorted(range(1, self.sides + 1), reverse=self.keeps == "highest"):
            before, ways = ways, Counter()
            for (dealt, total, tops), count in before.items():
                for showing in range(self.count - dealt + 1):
                    kept = min(showing, max(self.keep - dealt, 0))
                    top = (showing if self.counts_every_die else kept) * (face == self.sides)
                    state = (dealt + showing, total + kept * face, tops + top)
                    ways[state] += count * comb(self.count - dealt, showing)
        return {
            (total, tops): Fraction(count, self.sides**self.count)
            for (dealt, total, tops), count in ways.items()
            if dealt == self.count
        }


class Sum(Dice):
    pattern = rf"[1-6]d{SIDES}"
    hint = _("Write dice like 2d6, which adds a stat: 1 to 6 dice, with 2 to 20 sides.")

    def throw(self, rating: int, edge: int, most_dice: int, empty_pool: int) -> Throw:
        count, sides = map(int, self.notation.split("d"))
        keeps: Literal["highest", "lowest"] = "lowest" if edge < 0 else "highest"
        return Throw(count=count + abs(edge), sides=sides, keep=count, keeps=keeps, add=rating)
