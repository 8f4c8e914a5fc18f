"""Finds the words that say when a move is made."""

import re
from dataclasses import dataclass

from .spelling import SENTENCE_END, fold

_WHEN = r"(?:when(?:ever)?|(?:each|every|any|the first) time|at the (?:start|end|beginning) of)\b"
OPENS_TRIGGER = re.compile(rf"(?:trigger: )?{_WHEN}")
_TRIGGER = re.compile(rf"(?:^|(?<=\n)|(?<=[.!?:] )){_WHEN}|^(?:if|after|while) you\b")
_MAIN_CLAUSE = re.compile(
    r"(?:,|:|…|\.\.\.) (?=(?:you|they|the gm|say|tell|name|describe|choose|pick|mark|clear|add"
    r"|(?:take|gain|get|hold|deal|heal|suffer) (?:[+-]?[0-9]|a condition)|on a|ask the)\b)"
)
_BEFORE_ROLL = re.compile(r"(?:\b(?:and|then|you (?:must|may|can)|(?<=, )you)\b|[ ,(:-]){1,12}$")
_AFTER_ROLL = re.compile(r"[^.\n]{1,40}? (when(?:ever)? [^.\n]+)")
_NAME_WORDS = 6


@dataclass(frozen=True)
class Trigger:
    start: int
    end: int
    certain: bool
    """Whether its end is sure, so that what follows can be read as unconditional."""


def find_trigger(text: str, roll_at: int | None) -> Trigger | None:
    folded = fold(text)
    opening = _TRIGGER.search(folded, 0, len(folded) if roll_at is None else roll_at)
    if not opening:
        late = _AFTER_ROLL.match(folded, roll_at) if roll_at is not None else None
        return Trigger(*late.span(1), certain=False) if late else None
    start = opening.start()
    stop = SENTENCE_END.search(folded, start)
    end = stop.start() if stop else len(folded)
    rolls_here = roll_at is not None and roll_at < end
    if roll_at is not None and rolls_here:
        tail = _BEFORE_ROLL.search(folded, max(start, roll_at - 40), roll_at)
        end = tail.start() if tail else roll_at
    if main := _MAIN_CLAUSE.search(folded, start, end):
        return Trigger(start, main.start(), certain=True)
    if not rolls_here and (comma := folded.rfind(", ", start, end)) > 0:
        is_series = folded.startswith(("or ", "and "), comma + 2)
        end = end if is_series else comma
    return Trigger(start, end, certain=rolls_here)


def suggest_name(trigger: str) -> str:
    words = trigger.partition(",")[0].split()
    while words and fold(words[0]) in {"when", "whenever", "if", "you"}:
        words = words[1:]
    return " ".join(words[:_NAME_WORDS]).capitalize()
