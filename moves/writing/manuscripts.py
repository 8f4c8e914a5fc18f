"""A move in the middle of being written. It travels with the page, so the server keeps nothing.

It holds the move as of the last correction by hand, and what the words said at that moment. Typing
changes neither: what the words say differently since is carried onto the move afresh each time.
"""

from dataclasses import dataclass
from secrets import token_hex
from typing import Annotated, Self

from pydantic import StringConstraints

from moves.engine import Frozen, Game, Move, find
from moves.importing.text import Typed, read_typed
from moves.importing.transcripts import Stretch

from . import holds, telling
from .building import Builder, Source, spends_of
from .carrying import Carrier
from .effects import Translator
from .parts import Missing, NewParts
from .runs import picked_lists
from .targets import aimed, needing, unaimed

_BLANK = Move(key="new", name="")


class Words(Frozen):
    """What is in the page's own fields."""

    text: str = ""
    notes: str = ""
    playbook: str = ""
    taken: bool = False


class Manuscript(Frozen):
    saved: Move | None = None
    """As it was when the page was opened."""
    move: Move = _BLANK
    read: Move = _BLANK
    told: str = ""
    """The text that was made up for a move from the full form, whose notes are then kept apart."""
    hold: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    """The key for hold of the move's own."""
    parts: NewParts = NewParts()
    left: tuple[str, ...] = ()
    """Names that the game doesn't have, and that are to stay words."""

    @classmethod
    def blank(cls) -> Self:
        return cls(hold=f"{holds.SHARED_HOLD}-{token_hex(3)}")

    @classmethod
    def of(cls, game: Game, stored: Move) -> tuple[Self, Words]:
        """A move whose text says what it does opens with that text. Any other is told afresh."""
        move, blank = holds.with_spends(game, stored), cls.blank()
        hold = holds.own_hold(game, stored) or blank.hold
        script = blank.but(saved=move, move=move, read=move, hold=hold)
        words = Words(playbook=move.playbook, taken=move.taken)
        text = f"{move.name}\n{move.how_to.strip()}"
        read, builder, _typed = script._read(game, text)
        if _wording(read) != _wording(move):
            text, words = telling.tell(game, move), words.but(notes=move.how_to.strip())
            script = script.but(told=text)
            read, builder, _typed = script._read(game, text)
        return script.but(read=read, left=list(builder.translator.missing)), words.but(text=text)

    def _read(self, game: Game, text: str) -> tuple[Move, Builder, Typed]:
        typed = read_typed(text, game, self.move.name if self.saved else "")
        has_own = spends_of(typed.move, self.read) or find(game.modifiers, self.hold)
        translator = Translator(game, self.hold if has_own else holds.SHARED_HOLD)
        builder = Builder(translator, typed.move, typed.flow, self.read, self.move)
        read = builder.move()
        if self.saved and not typed.body:
            read = read.but(name=self.saved.name)
        if self.told:
            rolls = self.move.use != "hook"
            read = read.but(trigger=telling.first_line_trigger(typed, rolls=rolls), how_to="")
        return read, builder, typed

    def reading(self, published: Game, words: Words) -> "Reading":
        read, builder, typed = self._read(self.parts.added_to(published), words.text)
        parts = self.parts.plus("modifiers", *builder.translator.modifiers)
        carrier = Carrier(game=builder.game)
        move = settled(carrier.carry(self.read, read, self.move), self.move, read)
        if holds.SPENDS in self.read.lists and holds.SPENDS not in read.lists:
            move = move.but(lists={k: v for k, v in move.lists.items() if k != holds.SPENDS})
        script = self.but(move=move, read=read, parts=parts)
        move = move.but(playbook=words.playbook, taken=words.taken)
        if self.told:
            loose = " ".join(telling.loose_sentences(typed, self.told, move))
            notes = f"{words.notes.strip()}\n\n{loose}".strip()
            move = move if notes == move.how_to.strip() else move.but(how_to=notes)
        missing = [
            each for name, each in builder.translator.missing.items() if name not in self.left
        ]
        game = parts.added_to(published)
        return Reading(
            script, published, game, move, typed, builder.sources, missing, builder.waiting
        )


@dataclass(frozen=True)
class Reading:
    script: Manuscript
    """Brought up to these words."""
    published: Game
    game: Game
    """With the parts that have been made."""
    move: Move
    typed: Typed
    sources: list[Source]
    missing: list[Missing]
    waiting: list[tuple[Stretch, str]]
    """The words, and their run, of each effect that names something missing."""

    @property
    def is_untouched(self) -> bool:
        return self.move == self.script.saved


def _wording(move: Move) -> object:
    texts = [outcome.text for outcome in move.outcomes]
    return move.trigger, texts, sorted(option.label for option in move.every_option())


def settled(move: Move, before: Move, read: Move) -> Move:
    """After a change, a pick has its list, a list has its pick, and a target gets named."""
    wanted = picked_lists(move) - move.lists.keys()
    move = move.but(lists=move.lists | {k: v for k, v in read.lists.items() if k in wanted})
    while dropped := (picked_lists(before) - picked_lists(move)) & move.lists.keys():
        move = move.but(lists={k: v for k, v in move.lists.items() if k not in dropped})
    if needing(move) == needing(before):
        return move
    if not needing(move):
        return unaimed(move)
    # Where its writer has put the question by hand, or taken it out, it is left alone.
    return aimed(unaimed(move)) if move.is_made and aimed(unaimed(before)) == before else move
