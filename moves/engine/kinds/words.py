"""Words: asked of someone, put on the card, or sent to the GM."""

from typing import Annotated, ClassVar, Literal

from ..queries import Teller
from ..rules import FormPart, Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import GM, AddWords, Task
from ..turns import Turn
from ..wording import _, sentences


class Write(Step):
    """Asks for words. The actor's words at the start of a move are part of its form."""

    kind: Literal["write"]
    who: parameters.Asked = "self"
    text: parameters.Wording
    """The question."""
    required: Annotated[bool, Param(_("the words must be typed"))] = False
    starters: parameters.Starters = ()
    field: Annotated[str, parameters.FIELD] = ""

    title = _("Ask for words")

    def run(self, turn: Turn, task: Task) -> None:
        who = turn.speaker(self.who, task)
        if task.answer is None:
            turn.ask("words", who, self.text, task, holds=self.required)
        elif words := task.answer.words:
            turn.quote(task, who, turn.name(who), words)
            if self.field:
                added = AddWords(owner=task.subject, act=task.act, field=self.field, words=words)
                turn.change(added)

    def describe(self, teller: Teller) -> str:
        must, may = _("%(who)s must answer “%(text)s”"), _("%(who)s is asked “%(text)s”")
        return sentences(
            teller.does(self.who, must if self.required else may, text=self.text),
            self.starters and _("Suggestions: %s") % " / ".join(self.starters),
            self.field and _("The words go under %s.") % label_of(teller.game.fields, self.field),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if (field := find(game.fields, self.field)) and field.kind not in ("text", "long"):
            yield "field", _("“%s” doesn't hold text.") % field.label

    @property
    def form_part(self) -> FormPart:
        return "words" if self.who in ("self", "actor") and not self.field else ""

    @property
    def can_whisper(self) -> bool:
        return not self.field


class Note(Step):
    """Puts a line on the card."""

    kind: Literal["note"]
    text: parameters.Wording

    title = _("Add a line to the card")

    def run(self, turn: Turn, task: Task) -> None:
        turn.say(task.act, self.text)

    def describe(self, teller: Teller) -> str:
        return _("The card says “%s”") % self.text


class Remind(Step):
    """Puts a reminder in the GM's inbox."""

    kind: Literal["remind"]
    text: parameters.Wording

    title = _("Remind the GM")
    can_whisper: ClassVar[bool] = True

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer is None:
            turn.ask("reminder", GM, self.text, task, holds=False)
        elif task.answer.words:
            turn.quote(task, GM, turn.name(GM), task.answer.words)

    def describe(self, teller: Teller) -> str:
        return teller.does("gm", _("%(who)s is reminded: “%(text)s”"), text=self.text)
