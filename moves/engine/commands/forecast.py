"""Previews. They run the real commands up to the dice, so they can't disagree with a roll."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ..base import RefusalError
from ..kinds import Defend
from ..queries import Situation, menu
from ..rules import Game
from ..state import Answer, Plan, Play, Prompt, World
from ..turns import Hand, Turn, serials
from . import answering, revising, starting
from .interpreter import run


@dataclass(frozen=True)
class Forecast:
    plan: Plan | None = None
    """The roll that would follow at once."""
    refusal: str = ""
    reached: Situation | None = field(default=None, compare=False)
    """How things would stand as the dice were thrown."""


class _DiceReachedError(Exception):
    pass


def _no_dice(sides: int) -> int:
    raise _DiceReachedError


def _trial(game: Game, play: Play, world: World) -> Turn:
    return Turn(game, play.working_copy(), world, Hand("", gm=True), _no_dice, serials(""))


def _answer_anyhow(turn: Turn) -> None:
    while asked := next((p for p in turn.play.prompts if p.task.step.leaves_the_odds), None):
        choices = menu(turn, asked.task).choices if asked.kind == "pick" else ()
        given = Answer(picks=(choices[0].key,)) if choices else Answer(words="?")
        answering.answer(turn, asked.token, given)
        run(turn)


def _try(situation: Situation, first: int, command: Callable[[Turn], None]) -> Forecast:
    """The roll may belong to act `first`, or to one that the command opens."""
    turn = _trial(situation.game, situation.play, situation.world)
    try:
        command(turn)
        run(turn)
        _answer_anyhow(turn)
    except RefusalError as refusal:
        return Forecast(refusal=str(refusal))
    except _DiceReachedError:
        pass
    # Someone else in the play may be waiting to say what their real dice show.
    earlier = {index for index, act in enumerate(situation.play.acts) if act.roll}
    fresh = (act for at, act in enumerate(turn.play.acts) if at >= first and at not in earlier)
    rolls = (act.roll for act in fresh if act.roll and not act.roll.faces)
    return Forecast(plan=next((roll.plan for roll in rolls), None), reached=turn)


def of_start(game: Game, world: World, declared: starting.Declaration) -> Forecast:
    return _try(Situation(game, Play(), world), 0, lambda turn: starting.start(turn, declared))


def of_answer(situation: Situation, prompt: Prompt, given: Answer) -> Forecast:
    """A defender is shown their own roll, not the challenger's."""
    defends = isinstance(prompt.task.step, Defend)

    def command(turn: Turn) -> None:
        if defends:
            # With real dice the challenger's roll waits, so the defender's is reached.
            turn.act(prompt.task).real_dice = True
        answering.answer(turn, prompt.token, given)

    return _try(situation, len(situation.play.acts) if defends else prompt.task.act or 0, command)


def once_declared(game: Game, world: World, declared: starting.Declaration) -> Situation:
    """The play as it would stand at its first question. Real dice make it stop short of a roll."""
    turn = _trial(game, Play(), replace(world, real_dice=True))
    starting.start(turn, declared.but(real_dice=True, choice=None))
    run(turn)
    return turn


def of_undo(situation: Situation) -> tuple[str, list[str]]:
    """Why undoing this play would be refused, or else what of it would stay."""
    turn = _trial(situation.game, situation.play, situation.world)
    try:
        revising.undo(turn)
    except RefusalError as refusal:
        return str(refusal), []
    return "", [line.text for line in turn.play.lines[len(situation.play.lines) + 1 :]]
