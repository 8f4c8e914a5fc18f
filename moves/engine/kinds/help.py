"""What every step of help shares, and the GM's approval of it."""

from typing import Any, Literal

from ..queries import Menu, Situation, Teller, price
from ..rules import (
    FormPart,
    Game,
    Move,
    Problems,
    Step,
)
from ..state import GM, Prompt, Task
from ..turns import Turn, withdraw_help
from ..wording import _


def help_faults(move: Move) -> Problems:
    if move.use != "help":
        yield "", _("This works only in a move that helps someone else's roll.")


class HelpStep(Step):
    def faults(self, game: Game, move: Move) -> Problems:
        return help_faults(move)


class Approve(HelpStep):
    """The GM approves or declines help, at tables that ask for it. Only in a help move."""

    kind: Literal["approve"]

    title = _("The GM approves the help")

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer is None:
            if turn.world.help_needs_approval and not turn.world.no_gm:
                turn.ask("approve", GM, _("Allow this help?"), task)
            return
        approved = task.answer.picks == ("approve",)
        wording = _("Approved by the %s") if approved else _("Declined by the %s")
        turn.quote(task, GM, wording % turn.game.gm_word, "")
        if not approved:
            withdraw_help(turn, task)

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.plain({"approve": _("Approve"), "decline": _("Decline")})

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        act = situation.act(prompt.task)
        return {"limit": price(situation, situation.move(act).start, act)}

    def describe(self, teller: Teller) -> str:
        return teller.does("gm", _("%(who)s approves or declines, at tables that ask for it."))

    @property
    def form_part(self) -> FormPart:
        return "ruling"
