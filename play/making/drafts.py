"""What someone has said so far about a character. It is kept on the sheet, and travels with it."""

from typing import Self

from pydantic import Field, ValidationError

from moves.engine import Answer, Frozen, Sheet, queries


class Reply(Frozen):
    answer: Answer
    labels: tuple[str, ...] = ()
    """Of its picks. They outlast the keys, which an import changes."""

    @classmethod
    def to(cls, menu: queries.Menu | None, answer: Answer) -> Self:
        labels = {choice.key: choice.label for choice in menu.choices} if menu else {}
        return cls(answer=answer, labels=[labels.get(key, "") for key in answer.picks])

    def fitted_to(self, menu: queries.Menu | None) -> Answer:
        def present_key(key: str, label: str) -> str:
            keys = [each.key for each in menu.choices if each.label == label] if menu else []
            return keys[0] if keys and key not in keys else key

        return self.answer.but(picks=[*map(present_key, self.answer.picks, self.labels)])


class Draft(Frozen):
    is_new: bool = True
    """Otherwise the character is in play, and is taking up a playbook."""
    playbook: str = ""
    stats: dict[str, int] | None = None
    replies: dict[str, Reply] = Field(default_factory=dict)
    """By question and not in order, since a newcomer to the table can bring up another."""
    done: int = 0
    screens: int = 1
    """How far it had got when it was last saved, which the whole table sees."""

    @classmethod
    def on(cls, sheet: Sheet) -> Self | None:
        """A finished character keeps theirs out of sight, for an undo to return to."""
        try:
            stored = cls.model_validate_json(sheet.draft) if sheet.draft else None
        except ValidationError:
            stored = None
        if stored and stored.is_new == sheet.unfinished:
            return stored
        return cls() if sheet.unfinished else None
