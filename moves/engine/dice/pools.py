"""Roll as many dice as the rating, and read the highest."""

from ..wording import _
from .sums import SIDES, Throw
from .ways import Dice


class PoolThrow(Throw):
    keep: int = 1
    pool: bool = True

    @property
    def ends(self) -> tuple[int, int]:
        return 1, self.sides

    @property
    def method(self) -> str:
        if self.keeps == "lowest":
            return _("No dice: roll %d, and read the lowest.") % self.count
        return _("Roll %d, and read the highest.") % self.count

    @property
    def caveat(self) -> str:
        return _("no dice: the lowest counts") if self.keeps == "lowest" else ""


class Pool(Dice):
    pattern = rf"Nd{SIDES}"
    hint = _("“Nd6” rolls as many dice as the stat, and reads the highest.")
    thresholds = (6, 4)
    counts_dice = True

    def throw(self, rating: int, edge: int, most_dice: int, empty_pool: int) -> PoolThrow:
        size, sides = min(rating + edge, most_dice), int(self.notation[2:])
        if size <= 0:
            return PoolThrow(count=empty_pool, sides=sides, keeps="lowest")
        return PoolThrow(count=size, sides=sides)

    def describe(self, who: str, rating: str) -> str:
        values = {"who": who, "dice": self.notation[1:], "rating": rating or "0"}
        return _("%(who)s rolls a pool of %(dice)s, as many as %(rating)s.") % values
