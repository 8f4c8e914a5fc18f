"""How much armour a blow ignores, and how the words of its damage say so."""

import re

from ..base import Frozen
from ..rules import Game
from ..wording import _


class Piercing(Frozen):
    points: int = 0
    wholly: bool = False

    def __bool__(self) -> bool:
        return self.wholly or self.points > 0

    def __add__(self, other: "Piercing") -> "Piercing":
        return Piercing(points=self.points + other.points, wholly=self.wholly or other.wholly)

    @classmethod
    def said_in(cls, game: Game, words: str) -> "Piercing":
        """ "d8 piercing 2" and "d8, 2 piercing" ignore 2. "d8+2 piercing" ignores all."""
        word, said = re.escape(game.piercing_word.casefold()), words.casefold()
        if not word or not re.search(word, said):
            return cls()
        after = re.search(rf"{word}:? ?(\d{{1,2}})(?!\w)", said)
        before = re.search(rf"\d.*?(?:[,;(] ?|\w )(\d{{1,2}})[ -]{word}", said)
        return cls(points=int(found[1])) if (found := after or before) else cls(wholly=True)

    def word(self, game: Game) -> str:
        """As `said_in` reads it. It is stored among other words, so it is never translated."""
        word = game.piercing_word or "piercing"
        return word if self.wholly else f"{word} {self.points}" if self.points else ""

    def label(self, game: Game) -> str:
        """For where it stands alone, and no rule reads it."""
        if game.piercing_word or not self:
            return self.word(game)
        return _("piercing") if self.wholly else _("piercing %d") % self.points

    def left_of(self, armour: int) -> int:
        return 0 if self.wholly else max(armour - self.points, 0)
