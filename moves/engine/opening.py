"""The questions at the head of a move. Its form asks them at once, so dice are two taps away."""

from dataclasses import dataclass

from . import steps
from .rules import Move
from .situation import in_form
from .state import Act


@dataclass(frozen=True)
class Opening:
    words: steps.Write | None = None
    target: steps.PickCharacter | None = None
    choice: steps.Choose | None = None
    ruling: steps.Judge | steps.Choose | steps.Approve | None = None
    """The GM's step, if one comes before any dice."""


def opening_of(move: Move, act: Act) -> Opening:
    words = target = choice = None
    for step in move.start:
        if step.if_picked or not in_form(step.when, act):
            continue
        match step:
            case steps.Write(who="self" | "actor", field="") if not words:
                words = step
            case steps.PickCharacter() if not target:
                target = step
            case steps.Choose(who="gm") | steps.Judge() | steps.Approve():
                return Opening(words, target, choice, step)
            case steps.Choose(who="self" | "actor", optional=False) if not choice:
                choice = step
            case steps.Roll() | steps.Stop():
                break
    return Opening(words, target, choice)


def steps_after_form(move: Move, act: Act, *, has_words: bool) -> list[steps.AnyStep]:
    """The move's start, less the questions that are settled already."""
    opening = opening_of(move, act)
    settled: list[object] = [opening.target] if act.target else []
    if opening.words and (has_words or not opening.words.required):
        settled.append(opening.words)
    return [step for step in move.start if not any(step is each for each in settled)]
