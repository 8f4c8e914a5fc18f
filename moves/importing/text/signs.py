"""How much a passage looks like a move, and where the move's own words end."""

import re
from collections.abc import Sequence
from enum import IntEnum

from .blocks import Block, as_flow, opens_list
from .opening import OPENS_TRIGGER, find_roll
from .ranges import find_marks, opens_with_mark
from .spelling import fold, plain
from .tongues import is_foreign

_PREREQUISITE = re.compile(
    r"\(?(?:requires?|required|prerequisites?|replaces):? (?:(?! when| you)[^.]){1,90}\.?", re.I
)
_EXAMPLE = re.compile(r"(?:an? |for )?(?:example|e\.g\.)(?: of play)? ?[:-]|(?:gm|mc|keeper|dm): ")
_CUE = re.compile(
    r"\b(?:these|following|other) moves\b|\bmoves below\b|corresponding move|\bmoves?:$"
    r"|\b(?:get|start with) (?:this|these|all)\b.{0,30}:$"
)
_OPENS_CUE = re.compile(r"(?:then |and |also )?(?:you|choose|pick|take|all|when you|at level|if)\b")
_TABLE_TALK = re.compile(
    r"when(?:ever)? (?:you(?:'re| are)? )?(?:first )?(?:sit(?:ting)? down|play(?:ing)?[, ](?!an? )"
    r"|prep(?:are)?,|run(?:ning)? (?:the|a|this) (?:game|session)|ready to (?:play|start)"
    r"|(?:make|create|build) (?:a|your) character|read this|roll(?: the)?(?: dice)?,"
    r"|(?:a|the|any|this) (?:move|rule|book|game|text)s?\b|(?:a|the) players?\b"
    r"|(?:make|trigger|use) a move,)"
)
_MECHANICS = re.compile(
    r"(?<![\w+-])[+-][0-9]|\b[0-9]?d[0-9]{1,2}\b|\b(?:hold|spend|heal) [0-9]|\binstead of\b"
    r"|\b[0-9][ -](?:armou?r|harm|damage|hp|xp|hold)\b|\bmark (?:\w+ )?(?:xp|experience|condition)"
    r"|\broll ?\+|\bon an? (?:[0-9]|hit|miss)|\bonce per\b|\bask the (?:gm|mc)\b"
)
_ABOUT_MOVES = re.compile(
    r"(?<!make )\b(?:(?:a|some|most|each|every|another|these) moves?|players)\b"
)
_FEW = 2
_ABOUT_THE_GAME = re.compile(r"\bthis (?:game|book|chapter)\b|\b(?:your|the) players\b")
_NARRATES = re.compile(r'"roll ?\+|\b(?:s?he|i) (?:rolls?|rolled|gets|got) an? [0-9]')
_GOES_ON = re.compile(r"\b(?:spend|hold [0-9]|your hold|either way|forward|ongoing)\b")
_YOU = re.compile(r"\byou(?:rs?)?\b|^(?:choose|pick|take|gain|get|add)\b")
_MOST_FLAVOUR = 300
_MOST_CUE = 250
_MOST_WITHOUT_TALK = 1_300
_MOST_UNROLLED = 2_500
_MOST_PLAIN = 900


class Sign(IntEnum):
    ABOUT_THE_GAME = -1
    PROSE = 0
    BRIEF = 1
    SPEAKS_TO_YOU = 2
    MECHANICS = 3
    TRIGGER = 4
    TRIGGER_AND_MECHANICS = 5
    ROLL = 6


def words_of(block: Block) -> str:
    return fold(plain(block.markdown))


def is_cue(block: Block) -> bool:
    """Such as "Choose two of these moves:", which is about the moves that follow."""
    if block.is_item or len(block.markdown) > _MOST_CUE:
        return False
    return bool(_OPENS_CUE.match(words := words_of(block)) and _CUE.search(words))


def own_blocks(blocks: Sequence[Block]) -> list[Block]:
    """Without the examples, sidebars and discussion that a book prints after a move."""
    own: list[Block] = []
    is_long = sum(len(block.markdown) for block in blocks) > _MOST_WITHOUT_TALK
    is_resolved = False
    for block in blocks:
        words = words_of(block)
        if _EXAMPLE.match(words):
            break
        is_rule = block.is_item or opens_with_mark(words) or OPENS_TRIGGER.match(words)
        if own and not is_rule and block.first.quoted and not own[0].first.quoted:
            continue
        is_rule = is_rule or opens_list(plain(block.markdown)) or _GOES_ON.search(words)
        if is_long and is_resolved and not is_rule:
            break
        is_resolved = is_resolved or (is_long and bool(find_marks(words)))
        own.append(block)
    return own


def sign_of(blocks: Sequence[Block]) -> Sign:
    rules = [block for block in blocks if not _is_prerequisite(block)]
    if not rules:
        return Sign.PROSE
    flow = as_flow(rules)
    folded = fold(flow)
    trigger = _trigger(folded)
    is_table_talk = _TABLE_TALK.match(folded, trigger or 0)
    if not is_table_talk and _rolls(flow[:_MOST_UNROLLED], trigger):
        return Sign.ROLL
    has_mechanics = len(rules) < len(blocks) or _MECHANICS.search(folded)
    if len(flow) > _MOST_UNROLLED:
        return Sign.PROSE
    if _NARRATES.search(folded) or (_ABOUT_THE_GAME.search(folded) and not has_mechanics):
        return Sign.ABOUT_THE_GAME
    if is_table_talk or len(_ABOUT_MOVES.findall(folded)) > _FEW:
        return Sign.SPEAKS_TO_YOU if len(flow) < _MOST_PLAIN else Sign.PROSE
    is_yours = _YOU.search(folded) or is_foreign(flow)
    if trigger is not None:
        return Sign.TRIGGER_AND_MECHANICS if has_mechanics and is_yours else Sign.TRIGGER
    if is_yours:
        return Sign.MECHANICS if has_mechanics and len(flow) < _MOST_PLAIN else Sign.SPEAKS_TO_YOU
    return Sign.BRIEF if len(flow) < _MOST_FLAVOUR else Sign.PROSE


def _is_prerequisite(block: Block) -> bool:
    return bool(_PREREQUISITE.fullmatch(plain(block.markdown[:120])))


def _trigger(folded: str) -> int | None:
    """Where it starts. Only a little flavour comes first, and nothing that introduces a quote."""
    for start in re.finditer(r"^|(?<=[.!?] )|(?<=[^:]\n)", folded[:_MOST_FLAVOUR]):
        opening = OPENS_TRIGGER.match(folded, start.start())
        if opening and (not start.start() or folded.startswith(" you", opening.end())):
            return start.start()
    return None


def _rolls(flow: str, trigger: int | None) -> bool:
    if not (marks := find_marks(fold(flow))):
        return False
    roll = find_roll(flow[: marks[0].start], foreign=is_foreign(flow), has_outcomes=True)
    if not roll or roll.replaces:
        return False
    if trigger is not None:
        return roll.start - trigger < 2 * _MOST_FLAVOUR
    is_quoted = ":\n" in flow[: roll.start] or _NARRATES.search(fold(flow))
    is_added = bool(roll.stat) and "+" in flow[roll.start : roll.end]
    return len(marks) > 1 and is_added and roll.start < _MOST_FLAVOUR and not is_quoted
