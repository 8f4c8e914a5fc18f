"""Opposed rolls: two acts in one play, whose totals are compared."""

from dataclasses import dataclass

from . import steps
from .base import gettext as _
from .needs import count_for_tonight
from .opening import steps_after_form
from .rules import Game
from .state import Act, Defend, Play, Task
from .turn import Turn, tasks

SIDES = (0, 1)


@dataclass(frozen=True)
class Standing:
    winner: Act | None
    margin: int
    final: bool
    meaning: str


def is_side(play: Play, index: int) -> bool:
    return play.compared and index in SIDES


def standing(game: Game, play: Play) -> Standing | None:
    """Who is ahead, once both sides' dice are known."""
    rolls = [act.roll for act in play.acts[: len(SIDES)] if act.roll and act.roll.faces]
    if not play.compared or len(rolls) < len(SIDES):
        return None
    lead = rolls[0].reading.total - rolls[1].reading.total
    on_a_tie = {"challenger": play.acts[0], "defender": play.acts[1]}.get(game.ties)
    reached = [margin for margin in game.margins if abs(lead) >= margin.least]
    return Standing(
        winner=play.acts[0 if lead > 0 else 1] if lead else on_a_tie,
        margin=abs(lead),
        final=all(roll.kept for roll in rolls),
        meaning=max(reached, key=lambda margin: margin.least).label if reached else "",
    )


def defend(turn: Turn, step: Defend, task: Task) -> None:
    play, game, challenger = turn.play, turn.game, turn.act(task)
    if task.answer is None:
        text = _("%(name)s comes at you with %(move)s. What do you roll?") % {
            "name": challenger.actor_name,
            "move": turn.move(challenger).name,
        }
        turn.ask("pick", task.subject, text, task)
        return
    defender = Act(
        move=task.answer.picks[0],
        actor=task.subject,
        actor_name=turn.name(task.subject),
        use=task.answer.use,
        real_dice=task.answer.real_dice,
    )
    index = turn.add_act(defender)
    count_for_tonight(turn, index)
    if proxy := turn.proxy_for(task.subject):
        turn.say(index, _("Picked for %s") % defender.actor_name, by=proxy)
    play.compared = defender.move != game.opposed_fallback or game.fallback_compares
    for side, act in zip(SIDES, (challenger, defender), strict=True):
        move = turn.move(act)
        due = steps_after_form(move, act, has_words=True)
        if play.compared and move.roll:
            # Nothing is picked first, so a roll that waits on a pick would never be made.
            due = [move.roll.model_copy(update={"when": "always", "if_picked": ""})]
        turn.fork(tasks(due, side, act.actor))


def conclude(turn: Turn, index: int) -> None:
    result = standing(turn.game, turn.play)
    if result and result.final and result.winner is None:
        reminder = steps.Remind(kind="remind", text=_("it is a tie, so say what happens"))
        turn.do_next(tasks([reminder], index, turn.play.acts[index].actor))
