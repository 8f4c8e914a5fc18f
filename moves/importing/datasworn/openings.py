"""What a rolled move says before its dice: what it costs first, and what adds to the roll."""

import re
from typing import Any

from django.utils.translation import gettext as _

from . import tracking
from .draft import Draft, Steps
from .effects import without_trigger
from .meters import UnreadError
from .models.moves import Move
from .passages import paragraphs
from .sentences import bears_on_a_sheet, needs_of, steps_of
from .ticks import add_tick

OUTCOME = re.compile(r"\b(?:On|For each) (?:an? )?[_*]*(?:(?:strong |weak )?hit|miss)(?![a-z])")
_BONUS = re.compile(r"\bif ([^.;()]{1,200}?), add \+(\d)|\badd \+(\d) if ([^.;()]{1,200})", re.I)
_SPILLS = re.compile(r"If [\w' ]+ is 0, .*\b(?:remaining|leftover)\b")
_MAY_ROLL = re.compile(r"Then, if ([\w' ]+ is 0) or you choose to ([\w ]+), roll")
DEMOTED = re.compile(
    r"If (you are [\w ]+), count a strong hit without a match as a weak hit,"
    r" and a weak hit as a miss"
)
_ROLLS = re.compile(r"\broll\b(?! on)", re.IGNORECASE)
_THEN_ROLLS = re.compile(r"(.+?),? and roll \+[^,]+")
_NO_DIFFERENCE = re.compile(
    r"^Momentum is ignored|for each segment[\w ]*, envision|do not mark progress"
)


def opening_of(move: Move) -> str:
    return OUTCOME.split(without_trigger(move), maxsplit=1)[0]


def instead_of_rolling(draft: Draft, text: str) -> list[dict[str, Any]]:
    if "do not mark progress" not in text or "Instead, roll" not in text:
        return []
    steps = [*tracking.mark(draft, 1), {"kind": "stop"}]
    return [draft.option(_("Mark progress"), steps, "mark")]


def opening_steps(draft: Draft, text: str, *, is_marked: bool) -> Steps:
    """`is_marked` if its progress is an option already."""
    found = paragraphs(draft.linked(text))
    said = [sentence for each in found for sentence in each.sentences]
    for words in (*said, *(bullet for each in found for bullet in each.bullets)):
        for bonus in _BONUS.finditer(words):
            add_tick(draft, bonus[1] or bonus[4], int(bonus[2] or bonus[3]), [draft.key])
    draft.is_spilling = any(map(_SPILLS.match, said))
    steps: Steps = []
    for sentence in said:
        is_known = _BONUS.search(sentence) or _SPILLS.match(sentence) or DEMOTED.match(sentence)
        if may_roll := _MAY_ROLL.match(sentence):
            steps += _roll_or_stop(draft, *may_roll.groups())
        elif not (
            is_known or _NO_DIFFERENCE.search(sentence) or (is_marked and "mark " in sentence)
        ):
            steps += _steps(draft, sentence)
    draft.is_spilling = False
    return steps


def _steps(draft: Draft, sentence: str) -> Steps:
    if price := _THEN_ROLLS.fullmatch(sentence):
        sentence = price[1]
    if _ROLLS.search(sentence) or sentence.startswith("When "):
        return []
    try:
        return steps_of(draft, sentence)
    except UnreadError:
        if bears_on_a_sheet(sentence):
            draft.leave(sentence)
        return []


def _roll_or_stop(draft: Draft, proviso: str, deed: str) -> Steps:
    spared = [need | {"ceiling": None, "floor": 1} for need in needs_of(draft, proviso)]
    options = [
        draft.option(deed, [], "roll"),
        draft.option(_("Let it stand, with no roll"), [*spared, {"kind": "stop"}], "stop"),
    ]
    return [draft.choice("resist", options)]
