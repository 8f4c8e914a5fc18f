"""From one move to another: an offer, or an end that may open the next."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from ..base import Key
from ..queries import Situation, Teller, Walk, Ways, steps_after_form
from ..rules import FormPart, Game, Step, label_of, parameters
from ..state import Act, Prompt, Task
from ..turns import Turn, tasks
from ..wording import _, sentences


class Offer(Step):
    """Shows `who` a button for a move, which holds nothing up."""

    kind: Literal["offer"]
    who: parameters.Person = "self"
    move: Annotated[Key, parameters.MOVE]
    text: parameters.Wording = ""
    """The prompt. Blank shows the move's name."""

    title = _("Offer a move")

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer is None and turn.is_pc(task.subject):
            text = self.text or turn.game.moves_by_key[self.move].name
            turn.ask("move", task.subject, text, task, holds=False)

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        secret = bool(situation.play.secret_with)
        return {"move": situation.game.moves_by_key[self.move], "is_secret": secret}

    def describe(self, teller: Teller) -> str:
        move = label_of(teller.game.moves, self.move)
        offered = teller.does(self.who, _("%(who)s is offered the move %(move)s."), move=move)
        return sentences(offered, teller.prompt(self.text))

    @property
    def offered(self) -> str:
        return self.move


class Stop(Step):
    """Ends the move, and can open another, which inherits the target and the judged number."""

    kind: Literal["stop"]
    move: Annotated[str, parameters.MOVE] = ""

    title = _("End the move")
    steers = True
    form_part: ClassVar[FormPart] = "end"

    def run(self, turn: Turn, task: Task) -> None:
        turn.suspend()
        if self.move:
            act, move = turn.act(task), turn.game.moves_by_key[self.move]
            inherited = {"actor", "actor_name", "target", "target_name", "number", "real_dice"}
            opened = Act(move=move.key, parent=task.act, **act.model_dump(include=inherited))
            index, start = turn.add_act(opened), steps_after_form(move, opened, has_words=True)
            turn.do_next(tasks([*turn.early_steps(opened), *start], index, act.actor))

    def cost(self, situation: Situation, act: Act) -> str:
        return label_of(situation.game.moves, self.move)

    def describe(self, teller: Teller) -> str:
        opened = self.move and _("%s begins instead.") % label_of(teller.game.moves, self.move)
        return sentences(_("The move ends here."), opened)

    def opens(self, game: Game) -> Iterator[str]:
        yield self.move

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        return set()
