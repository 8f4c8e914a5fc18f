"""The shapes that a change can take."""

from typing import Self

from ..base import Frozen
from .sheets import Actor


class BaseChange(Frozen):
    owner: Actor
    act: int | None = None
    reversed: bool = False
    """An amendment has taken it back."""
    paid_by: int | None = None
    """The play that made this change land, though its own is still secret."""
    consequence: int = 0

    @property
    def concerns(self) -> str:
        """What to call it if it can't be taken back."""
        return ""

    @property
    def is_spending(self) -> bool:
        """It uses something up, which a secret play may not do twice."""
        return False


class Swap(BaseChange):
    """It lands only on what it found, so that undoing it never costs a later change."""

    before: object
    after: object

    def reverse(self) -> Self:
        return self.but(before=self.after, after=self.before)


class Toggle(BaseChange):
    gained: bool = True

    def reverse(self) -> Self:
        return self.but(gained=not self.gained)
