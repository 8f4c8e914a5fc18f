"""Make a score, with an action die or without, and count the challenge dice that it beats."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from ..wording import _
from .sums import SIDES
from .ways import Dice, Handful, Reading

_AGAINST = (1, 2)
"""Where the challenge dice lie. An extra action die comes last, as an amendment adds it."""


class ChallengeReading(Reading):
    beaten: int

    @property
    def measure(self) -> int:
        return self.beaten


class ChallengeThrow(Handful):
    action: int
    """The action die's sides, or 0 if the rating alone is the score."""
    challenge: int
    add: int
    edge: int = 0
    cancels: int = 0
    score: int | None = None

    @property
    def dice(self) -> tuple[int, ...]:
        own = (self.action,) if self.action else ()
        return (*own, self.challenge, self.challenge, *own * abs(self.edge))

    @property
    def against(self) -> tuple[int, ...]:
        return _AGAINST if self.action else (0, 1)

    def cancelling(self, face: int) -> "ChallengeThrow":
        return self.but(cancels=face) if face <= self.action else self

    def scoring(self, score: int) -> "ChallengeThrow":
        return self.but(score=score) if self.action else self

    def read(self, faces: Sequence[int]) -> ChallengeReading:
        own = [at for at in range(len(faces)) if at not in self.against]
        worth = {at: 0 if faces[at] == self.cancels else faces[at] for at in own}
        best = sorted(own, key=worth.__getitem__, reverse=self.edge >= 0)[:1]
        kept = [at for at in best if worth[at] and self.score is None]
        made = sum(faces[at] for at in kept) + self.add if self.score is None else self.score
        total = min(made, self.challenge)
        first, second = (faces[at] for at in self.against)
        return ChallengeReading(
            total=total,
            kept=tuple(kept),
            top_faces=sum(faces[at] == self.action for at in kept),
            beaten=(total > first) + (total > second),
            matched=first == second,
            notes=(
                *[_("the %d is cancelled") % self.cancels for at in best if not worth[at]],
                *[_("%(sum)d, capped at %(cap)d") % {"sum": made, "cap": total}] * (made > total),
            ),
        )

    @property
    def method(self) -> str:
        if not self.edge or not self.action:
            return ""
        if self.edge < 0:
            return _("Roll an extra d%d, and keep the worse.") % self.action
        return _("Roll an extra d%d, and keep the better.") % self.action

    def range_label(self, low: int | None, high: int | None) -> str:
        least, most = max(low or 0, 0), min(len(_AGAINST) if high is None else high, len(_AGAINST))
        return {
            (0, 0): _("beats neither"),
            (1, 1): _("beats one"),
            (2, 2): _("beats both"),
            (0, 1): _("beats one or neither"),
            (1, 2): _("beats one or both"),
        }.get((least, most), "")


class Challenge(Dice):
    pattern = rf"(1d{SIDES}|score) vs 2d{SIDES}"
    hint = _("“1d6 vs 2d10” adds a stat to one die, to beat two others. “score vs 2d10” adds none.")
    thresholds = (2, 1)
    reads_totals = False
    words: ClassVar[Mapping[str, str]] = {"success": _("Strong hit"), "mixed": _("Weak hit")}

    def throw(self, rating: int, edge: int, most_dice: int, empty_pool: int) -> ChallengeThrow:
        *action, challenge = map(int, re.findall(r"d(\d+)", self.notation))
        return ChallengeThrow(action=sum(action), challenge=challenge, add=rating, edge=edge)

    def describe(self, who: str, rating: str) -> str:
        own, against = self.notation.split(" vs ")
        values = {"who": who, "die": own, "dice": against, "rating": rating or "0"}
        if own == "score":
            return _("%(who)s sets %(rating)s against each of %(dice)s.") % values
        return _("%(who)s rolls %(die)s and adds %(rating)s, to beat each of %(dice)s.") % values
