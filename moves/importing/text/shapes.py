"""Finds a roll, ranges and picks by their shape, in a language other than English."""

import re
from collections.abc import Iterator
from itertools import pairwise

from . import tongues
from .spelling import before, fold
from .tokens import DIE, Cue, Mark, Roll, Span, opened
from .tongues import HANGUL

_WORD = r"[^\W\d_]{2,30}"
_STAT = rf"(?:(?:{tongues.POSSESSIVES}) (?=\w))?(?P<stat>{_WORD}|[{HANGUL}])"
_PLUS = re.compile(
    rf"(?:\b(?P<verb>{tongues.ROLLS}) ?)?(?:2[dwkt]6 ?)?(?<![0-9]{{2}})(?<![^dwkt][0-9])\+ ?{_STAT}"
    r"(?: ?(?P<bonus>[+-][0-9])(?![\w+-]))?"
)
_NAMED = re.compile(
    rf"\b(?P<verb>{tongues.ROLLS}) (?:(?:auf|na|de|di|su|por|con|com|avec|mit|för|med) )?{_STAT}"
    rf"(?= ?[.,:\n]| ?$)|(?P<tested>[{HANGUL}]{{1,8}}) 판정"
)
_PARTICLE = re.compile(r"(?<=.)(?:으로|판정\w*|[을를])$|(?<=..)로$")
_NEGATED = re.compile(rf"\b(?:{tongues.NEGATES})\b")
_RANGE = re.compile(
    r"(?<![\w+/.-])(?:(?P<low>[0-9]{1,2}) ?(?:--?|[~\u301c\uff5e]|a|à|bis|do|till|tot) ?"
    r"(?P<high>[0-9]{1,2})(?![0-9+]|[dwkt][0-9])"
    rf"|(?P<least>[0-9]{{1,2}}) ?(?:\+(?![0-9])|이상|(?:{tongues.OR}|et|e|y) "
    rf"(?:{tongues.AND_UP})\b)"
    rf"|(?P<most>[0-9]{{1,2}}) ?(?:-(?![0-9a-z])|이하|(?:{tongues.OR}) (?:{tongues.AND_DOWN})\b))"
)
_MISS = re.compile(
    rf"(?:^|(?<=[.!?;]\s)|(?<=\n))(?:\w+ ){{0,3}}(?:{tongues.MISS})(?: ?[,:]|"
    r"(?:하면|시|이면| 시),?) ?"
)
_LEAD = re.compile(r"(?:^|\n|[.!?;:,] )(?P<words>\W{0,2}(?:[^\W\d_]{1,12}[ ']){0,4}\(?)$")
_TAIL = re.compile(
    rf"\)?(?:[{HANGUL}]{{1,4}}(?: (?:때|경우|나오면)\w{{0,2}})?)?(?: ?(?:[,:=→]|-(?= )))? ?"
)
_USUAL = {(12, None), (10, None), (10, 11), (7, None), (7, 9), (None, 6), (4, 5), (1, 3)}
_COUNT = rf"[1-6]|{'|'.join(tongues.COUNTS)}"
_HOW_MANY = (
    rf"(?:(?P<bound>{tongues.UP_TO}) )?(?P<count>{_COUNT})"
    rf"(?: ?(?:{tongues.OR}|-|~) ?(?P<most>{_COUNT}))?"
)
_KOREAN_PICK = re.compile(
    rf"(?<![\w~-]){_HOW_MANY} ?(?:개|가지)?(?P<until>까지)?[을를만]? ?(?:더 )?"
    r"(?:고[르릅른를]|골라|선택|택|질문|묻|물어)\w*"
)
_PICKS = (
    re.compile(rf"\b(?:{tongues.PICKS})(?:-\w+)? (?:[^\W\d_]{{1,14}} ){{0,2}}?{_HOW_MANY}\b"),
    re.compile(
        rf"\b{_HOW_MANY} (?:\w+ ){{0,2}}(?:{tongues.QUESTIONS})\b(?<!question)(?<!questions)"
    ),
    re.compile(rf"\bpose[sz]? (?:\w+ ){{0,2}}?{_HOW_MANY} (?:\w+ ){{0,2}}questions?\b"),
    _KOREAN_PICK,
)
_LEADS_TO_LIST = re.compile(rf"\b({_WORD}) [1-6](?: {_WORD}){{0,3}} ?[:.]?\n• ")
_GM = re.compile(rf"\b(?:{tongues.GM})\b")
_HOLDS = re.compile(rf"\b(?:{tongues.HOLDS})\b")


def rolls_by_shape(text: str, *, has_outcomes: bool = False) -> list[Roll]:
    """Without outcomes to vouch for it, "+STAT" needs a known verb or a word before it."""
    folded, rolls = fold(text), []
    for match in list(_PLUS.finditer(folded)) or _NAMED.finditer(folded):
        group = "stat" if match["stat"] else "tested"
        stat = _PARTICLE.sub("", text[slice(*match.span(group))])
        near = _clause(before(folded, match.start(), 30)) + folded[match.start() : match.end() + 30]
        is_sure = match["verb"] or "판정" in near or before(folded, match.start(), 1).isalpha()
        is_named = "+" in match[0] or stat[0].isupper() or (group == "tested" and has_outcomes)
        if is_named and (has_outcomes or (is_sure and not _NEGATED.search(near.split(".")[0]))):
            bonus = int(match.groupdict().get("bonus") or 0)
            rolls.append(Roll(match.start(), "stat", stat, bonus, end=match.end()))
    return rolls


def _clause(earlier: str) -> str:
    return re.split(r"[.,;:!?\n]", earlier)[-1]


def marks_by_shape(folded: str) -> list[Mark]:
    found = list(_ranges(folded))
    bounds = {end for mark in found if mark.span for end in mark.span}

    def is_outcome(span: Span | None) -> bool:
        """Other dice have other ranges, which then meet one another."""
        low, high = span or (None, None)
        meets = (low and low - 1 in bounds) or (high and high + 1 in bounds)
        return span in _USUAL or bool(meets and max(low or 0, high or 0) > DIE)

    marks = [mark for mark in found if is_outcome(mark.span)]
    if marks and all(mark.span and mark.span[0] for mark in marks):
        miss = _MISS.search(folded, marks[-1].end)
        marks += [Mark(*miss.span(), None, "miss", opens_sentence=True)] if miss else []
    return marks[:1] + [mark for last, mark in pairwise(marks) if mark.start >= last.end]


def _ranges(folded: str) -> Iterator[Mark]:
    for match in _RANGE.finditer(folded):
        low = int(match["low"] or match["least"] or 0) or None
        high = int(match["high"] or match["most"] or 0) or None
        earlier = before(folded, match.start())
        lead = _LEAD.search(earlier if len(earlier) == match.start() else f"?{earlier}")
        tail = _TAIL.match(folded, match.end())
        if not lead or not tail or (low and high and low >= high):
            continue
        start = match.start() - len(lead["words"])
        yield Mark(start, tail.end(), opened(low, high), None, opens_sentence=True)


def listing_verb(folded: str) -> str:
    """The word before the number that leads to a list, which is how this language says "pick"."""
    match = _LEADS_TO_LIST.search(folded)
    return match[1] if match and not _HOLDS.fullmatch(match[1]) else ""


def cue_by_shape(folded: str, verb: str = "") -> Cue | None:
    own = [re.compile(rf"\b{re.escape(verb)} {_HOW_MANY}\b")] if verb else []
    for match in filter(None, (pattern.search(folded) for pattern in (*_PICKS, *own))):
        sentence = re.split(r"[.!?\n]", before(folded, match.start(), 80))[-1]
        if _HOLDS.search(sentence):
            continue
        count, most = (_number(match[group]) for group in ("count", "most"))
        by_gm = _GM.search(_clause(sentence)[-30:] + match[0])
        least = 0 if match["bound"] or match.groupdict().get("until") else count
        return Cue(
            match.end(), "gm" if by_gm else "player", least, max(count, most), start=match.start()
        )
    return None


def _number(word: str | None) -> int:
    return tongues.COUNTS.get(word or "") or int(word or 0)
