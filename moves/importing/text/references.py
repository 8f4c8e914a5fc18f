"""The outcomes that lean on something else: another outcome, or an advance."""

import re
from collections.abc import Container, Sequence

from moves.importing.transcripts import Stretch

from .ranges import Band
from .spelling import before
from .tokens import Mark

_RESULT = r"(?P<low>[0-9]{1,2}) ?(?:\+|- ?[0-9]{1,2})|(?P<hit>(?:strong |full )?(?:hit|success))"
AS_ANOTHER = re.compile(
    r"^(?:(?:it's|it is|you get|you do|do|treat it|all) )?"
    r"(?:(?:(?:just |the same |same )?as|like|(?:all of )?the) (?:above|before)|ditto"
    rf"|(?:(?:just |the same |same )?as|like) (?:(?:on|with|for|per) )?(?:an? |the )?(?:{_RESULT})"
    r"|(?:the )?same(?: thing| result| effect)?(?: happens)?(?=[,.;]| but| and| plus| except))"
    r"(?: result)?(?![\w])"
)
_TAKES_BACK = re.compile(r"n't\b|\b(?:no|not|without|except|instead)\b")
_OF_AN_EFFECT = re.compile(r"forward|ongoing|hold|bonus|xp|experience|harm|damage|heal|choose|pick")
_ADVANCE = re.compile(
    r"\badvanced\b(?! (?!move|version|form|result|this|it\b|the|on|effect)\w)|\bunlock\w*"
    r"|\b(?:the|an|this|that) (?:advance|advancement|upgrade|improvement)\b|\bupgraded\b"
)
_BEST_PLAIN = 10
_A_RESULT = re.compile(r"(?i)\b(?:take|get|use) the (?P<low>[0-9]{1,2})(?:\+|.[0-9]{1,2}) result")
_ADDS = re.compile(r"(?:(?:you|they) also|in addition|additionally)\b")


def without_results_named(words: str, lows: Container[int | None]) -> str:
    return _A_RESULT.sub(lambda match: "do it" if int(match["low"]) in lows else match[0], words)


def leaned_on(
    words: str, earlier: Sequence[Band], every: Sequence[Band], *, alone: bool = False
) -> Band | None:
    """The outcome meant by "as above" or "as on a 10+", unless the words take some of it back.

    If it stands `alone`, with nothing from any hit, "also" says as much.
    """
    if _ADDS.match(words) and len(earlier) == 1 and earlier[0].quality == "success" and alone:
        return earlier[0]
    match = AS_ANOTHER.match(words)
    taken_back = _TAKES_BACK.search(words)
    if not match or (taken_back and _OF_AN_EFFECT.search(words[taken_back.end() :][:40])):
        return None
    if match["low"]:
        return next((each for each in every if each.span[0] == int(match["low"])), None)
    success = next((each for each in every if each.quality == "success"), None)
    # A 12+ that is written last still builds on the 10+.
    is_top = not earlier or earlier[-1].quality == "miss"
    return success if match["hit"] or is_top else earlier[-1]


def needs_more_than_success(mark: Mark) -> bool:
    low, high = mark.span or (None, None)
    return mark.label == "critical" or (high is None and (low or 0) > _BEST_PLAIN)


def _advance_around(folded: str, at: Stretch) -> int | None:
    """Where the words start that make a result wait for an advance, if any do."""
    earlier = before(folded, at[0], 200)
    opening = re.search(r"(?:(?:^|\n|(?<=[.!?] ))[^.!?\n]{0,30}[:.]?[ \n])?[^.!?\n]*$", earlier)
    start = at[0] - len(opening[0]) if opening else at[0]
    if found := _ADVANCE.search(folded, start, at[1]):
        return max(
            start, *(folded.rfind(end, start, found.start()) + len(end) for end in ("\n", ". "))
        )
    aside = re.match(r"\([^)\n]{1,60}\)|(?:if|once|when|with)\b[^,.\n]{1,60}", folded[at[1] :][:70])
    return at[0] if aside and _ADVANCE.search(aside[0]) else None


def without_advanced(folded: str, marks: Sequence[Mark]) -> tuple[list[Mark], list[Stretch]]:
    """The marks of the move as it first comes, and the passages that need an advance."""
    kept, passages = [], []
    for place, mark in enumerate(marks):
        is_top = needs_more_than_success(mark) and (marks[1:] or mark.start)
        start = _advance_around(folded, (mark.start, mark.end)) if is_top else None
        if start is None:
            kept.append(mark)
            continue
        ends = [folded.find("\n", mark.end), *(each.start for each in marks[place + 1 :])]
        end = min([len(folded), *(each for each in ends if each >= 0)])
        passages.append((max(start, kept[-1].end if kept else 0), end))
    return kept, passages
