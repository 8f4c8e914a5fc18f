"""What a reading has to own up to: its doubts, and the words that it leaves to the table."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect

from .asides import words_note
from .blocks import SUB_BULLET
from .effects import read_effects
from .provisos import read_provisos
from .spelling import excerpt, fold
from .vocabulary import Vocabulary

_LONGEST_LEFT = 300


@dataclass
class Notes:
    known: Vocabulary | None = None
    foreign: bool = False
    warnings: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    asks: bool = False
    """An effect that hangs on a condition is kept, for the player to tick."""

    @property
    def is_typed(self) -> bool:
        """Someone who is typing sees each reading as it is made, and can reword it."""
        return bool(self.known and not self.known.imported)

    @property
    def is_imported(self) -> bool:
        return bool(self.known and self.known.imported)

    def effects(
        self, text: str, known: Vocabulary | None = None, *, buys: bool = False
    ) -> tuple[Effect, ...]:
        """Those that can be read. The rest is noted."""
        if self.foreign:
            return ()
        known = known or self.known
        effects, unread = read_effects(text, known, buys=buys)
        message = _("“%s” isn't a plain effect on the roller, so it stays as text.")
        for sentence in dict.fromkeys(unread):
            start, is_whole = text.find(sentence), False
            is_begun = any(start <= each.at[0] < start + len(sentence) for each in effects)
            if known and self.asks and not is_begun:
                gated, is_whole = read_provisos(text, sentence, known)
                effects += tuple(gated)
            if not is_whole:
                self.leave(sentence, words_note(sentence) if known else message % excerpt(sentence))
        return effects

    def leave(self, words: str, warning: str = "") -> None:
        """An import lists such words beside the move, and keeps its warnings for doubts."""
        self.left.append(excerpt(words.replace(SUB_BULLET, ""), _LONGEST_LEFT))
        if warning and not self.is_imported:
            self.warnings.append(warning)

    def take_back(self, sentence: str) -> None:
        """For words that turn out to be read after all."""
        noted = fold(excerpt(sentence, _LONGEST_LEFT)).rstrip(".:")
        self.left[:] = [each for each in self.left if fold(each).rstrip(".:") not in noted]

    def pass_over(self, text: str) -> None:
        """For words that aren't acted on: notes those that would have borne on a sheet."""
        if not self.is_imported or self.foreign:
            return
        for line in text.split("\n"):
            effects, unread = read_effects(line, self.known)
            for words in [line] if effects else unread:
                self.leave(words.removeprefix("• "))
