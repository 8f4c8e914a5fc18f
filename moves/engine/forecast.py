"""Previews. They run the real commands up to the dice, so they can't disagree with a roll."""

from collections.abc import Callable
from dataclasses import dataclass

from . import answering, starting
from .base import RefusalError
from .interpreter import run
from .plans import Plan
from .rules import Game
from .sheets import World
from .situation import Situation
from .starting import Declaration
from .state import Answer, Play, Prompt
from .turn import Hand, Turn, serials


@dataclass(frozen=True)
class Forecast:
    plan: Plan | None = None
    """The roll that would follow at once."""
    refusal: str = ""


class _DiceReachedError(Exception):
    pass


def _no_dice(sides: int) -> int:
    raise _DiceReachedError


def _try(situation: Situation, index: int, command: Callable[[Turn], None]) -> Forecast:
    play = situation.play.working_copy()
    turn = Turn(situation.game, play, situation.world, Hand("", gm=True), _no_dice, serials(""))
    try:
        command(turn)
        run(turn)
    except RefusalError as refusal:
        return Forecast(refusal=str(refusal))
    except _DiceReachedError:
        pass
    roll = play.acts[index].roll
    return Forecast(plan=roll.plan if roll and not roll.faces else None)


def of_start(game: Game, world: World, declared: Declaration) -> Forecast:
    return _try(Situation(game, Play(), world), 0, lambda turn: starting.start(turn, declared))


def of_answer(situation: Situation, prompt: Prompt, given: Answer) -> Forecast:
    return _try(
        situation, prompt.task.act or 0, lambda turn: answering.answer(turn, prompt.token, given)
    )
