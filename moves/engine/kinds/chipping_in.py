"""What everyone else can do while a roller weighs a roll."""

from typing import Any, Literal

from ..base import Frozen
from ..queries import Choice, Menu, Situation, needs, price
from ..rules import Step
from ..state import GM, NOBODY, Act, Actor, Extra, Prompt, Task
from ..turns import Turn, tasks
from ..wording import _
from . import stakes
from .stakes import STAKES

BARGAIN, RESTAKE = "bargain", "change-stakes"
MOST_BARGAINS = 6


class Bargain(Frozen):
    by: str
    """The name of whoever offers it."""
    words: str = ""


class Proffers(Frozen):
    """What others hold out to the roller. None of it costs anything until the dice are thrown."""

    helper: Actor = NOBODY
    help_words: str = ""
    bargains: tuple[Bargain, ...] = ()


PROFFERS = Extra(Act, "proffers", Proffers, Proffers())


class ChipIn(Step):
    """Someone who isn't rolling may assist or offer a bargain, and the GM may think again."""

    kind: Literal["chip_in"]
    move: str
    bargains: bool

    invites = True

    def invite(self, turn: Turn, index: int | None, who: Actor) -> None:
        task = Task(step=self, act=index, subject=who)
        if not self.menu(turn, task).is_empty:
            text = _("%s is about to roll") % turn.act(task).actor_name
            turn.ask("pick", who, text, task, holds=False)

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer is None:
            return
        act, who, words = turn.act(task), task.subject, task.answer.words
        if task.answer.picks == (RESTAKE,):
            _restake(turn, task)
            return
        if task.answer.picks == (BARGAIN,):
            bargains = (*PROFFERS[act].bargains, Bargain(by=turn.name(who), words=words))
            PROFFERS[act] = PROFFERS[act].but(bargains=bargains)
            text = _("%s offers a bargain")
        else:
            PROFFERS[act] = PROFFERS[act].but(helper=who, help_words=words)
            text = _("%s assists")
        turn.say(
            task.act, text % turn.name(who), words=words, by=turn.proxy_for(who), haggling=True
        )
        turn.play.drop_prompts(
            lambda each: _is_invitation(each, task.act) and self.menu(turn, each.task).is_empty
        )
        # A bargain that is turned down can be bettered.
        self.invite(turn, task.act, who)

    def menu(self, situation: Situation, task: Task) -> Menu:
        act, who, choices = situation.act(task), task.subject, []
        move = situation.game.moves_by_key.get(self.move)
        if move and who != GM and not PROFFERS[act].helper:
            cost = price(situation, move.start, needs.blank_act(situation, move, who))
            unable = needs.unmet_need(situation, move, who) or needs.hindrance(situation, move, who)
            choices.append(Choice(key=move.key, label=move.name, price=cost, disabled=unable))
        if self.bargains and len(PROFFERS[act].bargains) < MOST_BARGAINS:
            choices.append(Choice(key=BARGAIN, label=_("Offer a bargain")))
        if who == GM and STAKES[act]:
            choices.append(Choice(key=RESTAKE, label=_("Change the stakes")))
        return Menu.of(choices)

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        return {"layout": "chip_in", "concerns": ""}


def _restake(turn: Turn, task: Task) -> None:
    """Back to the GM's ruling. What has been offered meanwhile still stands."""
    act = turn.act(task)
    own = (each for each in turn.play.prompts if each.task.act == task.act)
    weighing = next(each for each in own if each.holds)
    turn.play.prompts.remove(weighing)
    close_invitations(turn, task.act)
    setting, STAKES[act] = stakes.setting_of(turn.move(act)), None
    ruling = tasks([setting] if setting else [], task.act, act.actor)
    turn.do_next([*ruling, weighing.task, *weighing.then])


def _is_invitation(prompt: Prompt, index: int | None) -> bool:
    return isinstance(prompt.task.step, ChipIn) and prompt.task.act == index


def close_invitations(turn: Turn, index: int | None) -> None:
    turn.play.drop_prompts(lambda prompt: _is_invitation(prompt, index))
