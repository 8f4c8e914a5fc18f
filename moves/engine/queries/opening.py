"""The questions at the head of a move. Its form asks them at once, so dice are two taps away."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..rules import Move, Step
from ..state import Act
from .situation import in_form

if TYPE_CHECKING:
    from ..kinds import Choose, PickCharacter, Write


@dataclass(frozen=True)
class Opening:
    words: "Write | None" = None
    target: "PickCharacter | None" = None
    choice: "Choose | None" = None
    ruling: Step | None = None
    """The GM's step, if one comes before any dice."""


def opening_of(move: Move, act: Act) -> Opening:
    found: dict[str, Any] = {}
    for step in move.start:
        part = step.form_part if in_form(step.when, act) and not step.if_picked else ""
        if part not in ("", "end"):
            found.setdefault(part, step)
        if part in ("ruling", "end"):
            break
    return Opening(**found)


def steps_after_form(move: Move, act: Act, *, has_words: bool) -> list[Step]:
    """The move's start, less the questions that are settled already."""
    opening = opening_of(move, act)
    settled: list[object] = [opening.target] if act.target else []
    if opening.words and (has_words or not opening.words.required):
        settled.append(opening.words)
    return [step for step in move.start if not any(step is each for each in settled)]
