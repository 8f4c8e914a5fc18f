"""The second side of an opposed roll."""

from typing import Any, Literal

from ..base import RefusalError
from ..queries import Choice, Menu, Situation, contests, needs, steps_after_form
from ..rules import Step
from ..state import Act, Answer, Prompt, Task
from ..turns import Turn, record_use, tasks
from ..wording import _
from .words import Remind


class Defend(Step):
    """The one who is challenged picks an action, and then both sides roll."""

    kind: Literal["defend"]

    can_overrule = False

    def run(self, turn: Turn, task: Task) -> None:
        play, game, challenger, answer = turn.play, turn.game, turn.act(task), task.answer
        if answer is None:
            values = {"name": challenger.actor_name, "move": turn.move(challenger).name}
            text = _("%(name)s comes at you with %(move)s. What do you roll?") % values
            turn.ask("pick", task.subject, text, task)
            return
        defender = Act(move=answer.picks[0], actor=task.subject, actor_name=turn.name(task.subject))
        defender.use, defender.real_dice = answer.use, answer.real_dice
        index = turn.add_act(defender)
        record_use(turn, index)
        if proxy := turn.proxy_for(task.subject):
            turn.say(index, _("Picked for %s") % defender.actor_name, by=proxy)
        play.compared = defender.move != game.opposed_fallback or game.fallback_compares
        for side, act in zip(contests.SIDES, (challenger, defender), strict=True):
            move = turn.move(act)
            due = steps_after_form(move, act, has_words=True)
            if play.compared and move.roll:
                # Nothing is picked first, so a roll that waits on a pick would never be made.
                due = [move.roll.but(when="always", if_picked="")]
            turn.fork(tasks([*turn.early_steps(act), *due], side, act.actor))

    def menu(self, situation: Situation, task: Task) -> Menu:
        game, who, notes = situation.game, task.subject, {}
        for move in game.moves:
            barred = needs.unmet_need(situation, move, who) or needs.used_up(situation, move, who)
            # The fallback is for someone with nothing else, so it needs nothing.
            if move.key == game.opposed_fallback:
                notes[move.key, move.name] = _("if nothing fits")
            elif move.roll and contests.opposable(game, move) and not barred:
                act = needs.blank_act(situation, move, who)
                plan = situation.plan(
                    move.roll, act.but(hooks=needs.standing_hooks(situation, act))
                )
                notes[move.key, move.name] = plan.summary_beside(move.name)
        return Menu.of(Choice(key=key, label=name, price=notes[key, name]) for key, name in notes)

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        turn.check_real_dice(given.real_dice)
        if set(given.use) - set(turn.opt_ins(task.subject, given.picks[0])):
            raise RefusalError(_("A bonus that you ticked can't be used for that action."))

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        world = situation.means(prompt.who)
        held = (*world.modifiers_of(prompt.who), *world.modifiers)
        return {"defends": True, "opt_ins": list({m.key: m for m in held if m.opt_in}.values())}


def conclude(turn: Turn, index: int) -> None:
    result = contests.standing(turn.game, turn.play)
    if result and result.final and result.winner is None:
        tie = Remind(kind="remind", text=_("it is a tie, so say what happens"))
        turn.do_next(tasks([tie], index, turn.play.acts[index].actor))
