"""What a GM decides while reviewing an import. Each is kept apart, so none undoes another."""

from typing import Literal, Self

from pydantic import Field

from moves.engine import Frozen

Action = Literal["keep", "merge", "rename", "drop"]


class MoveDecision(Frozen):
    """`None` leaves a thing as it was read."""

    left_out: bool | None = None
    name: str | None = None
    stat: str | None = None
    """Blank for a roll that adds nothing."""
    text: str | None = None
    """It is read afresh, and the name and the stat are then laid over that reading."""

    def over(self, earlier: Self | None) -> Self:
        return earlier.but(**self.model_dump(exclude_none=True)) if earlier else self


class PartDecision(Frozen):
    action: Action = "keep"
    to: str = ""
    """The new label, or the id of the part that it is merged into."""


class Decisions(Frozen):
    moves: dict[int, MoveDecision] = Field(default_factory=dict)
    """By a move's place in the transcript."""
    parts: dict[str, PartDecision] = Field(default_factory=dict)
    """By a part's id."""

    def with_move(self, place: int, **changed: object) -> Self:
        decision = self.moves.get(place, MoveDecision()).but(**changed)
        return self.but(moves=self.moves | {place: decision})

    def with_part(self, part: str, action: Action, to: str = "") -> Self:
        return self.but(parts=self.parts | {part: PartDecision(action=action, to=to)})

    def with_answer(self, question: str, answer: str) -> Self:
        return self.with_part(question, "merge" if answer else "keep", answer)


UNDECIDED = Decisions()
