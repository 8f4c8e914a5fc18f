"""Finds the plain effects: those that are unconditional, and fall on whoever is rolling.

With a game's vocabulary, it also finds those that only that game can make sense of.
"""

import re
from functools import partial
from itertools import pairwise

from moves.importing.transcripts import Effect

from .armour import with_armour
from .bonuses import for_acting_on, for_anyone
from .clauses import read_clauses
from .common import HOLD
from .doubts import (
    AFTERTHOUGHT,
    NOT_YET,
    without_false_doubts,
)
from .spelling import SENTENCE_END, before, fold
from .vocabulary import Vocabulary

_HANGS = re.compile(r"(?:\n ?(?:\.\.\.|…) ?|\b(?:if|unless)\b[^.!?\n]{0,120}:\n)$")
"""What follows finishes an earlier line's sentence, and hangs on its condition."""
_CAPS = re.compile(
    r"(?i) \((?:(?:to a )?m(?:in|ax)\w*\.?(?: of)? ?[-+\u2212\u2013][0-9],? ?){1,2}\)$"
)
"""A stat's limits, which the game keeps to anyway."""
_EXCHANGE = re.compile(r"(?i)(?:inflict|deal) harm (?:on|to),? and (?:suffer|take) harm from,?")
_HOW_MUCH = re.compile(r"(?:(?<=nflict )|(?<=uffer )|(?<=eal )|(?<=ake ))harm \(([0-9][ -]harm)")
_WHO_MAY_TAKE_IT = re.compile(r"(?:requires|replaces|prerequisites?):")
_PLUS_MORE = re.compile(
    r"(?<!damage)(?<!harm)(?<!roll)(?<!rolls)(?<!d[0-9]) \+ "
    r"(?!your |their |the |an? |one |number |extra )(?=(?P<word>[a-z]+) [a-z0-9])"
)
"""A plus that stands for "and", and makes no sum."""


def _reworded(sentence: str) -> str:
    """For words that reach across clauses. Every other word keeps its place."""
    for pattern, plain in ((_CAPS, ""), (_EXCHANGE, "trade harm"), (_HOW_MUCH, r"\1 (")):
        for match in pattern.finditer(sentence):
            sentence = sentence.replace(match[0], match.expand(plain).ljust(len(match[0])))
    return sentence.rstrip()


def _as_comma(known: Vocabulary, plus: re.Match[str]) -> str:
    return plus[0] if known.stat(plus["word"]) or known.has_part(plus["word"]) else ",  "


def sentences_in(text: str) -> list[tuple[int, str]]:
    """Each with its place, and without its full stop."""
    ends = [0, *(end.end() for end in SENTENCE_END.finditer(text)), len(text)]
    stripped = ((start, text[start:end].strip(" .!\n")) for start, end in pairwise(ends))
    return [(text.find(sentence, start), sentence) for start, sentence in stripped]


def read_effects(
    text: str, known: Vocabulary | None = None, *, buys: bool = False
) -> tuple[tuple[Effect, ...], list[str]]:
    """The effects in plain text, and each sentence that has one which is left as words.

    If the text `buys`, "spend this to do that" is no offer for later: both happen.
    """
    effects: list[Effect] = []
    unread = []
    lowered = fold(text)
    holds = bool(HOLD.search(lowered))
    for (offset, sentence), (_next, following) in pairwise([*sentences_in(text), (0, "")]):
        if _WHO_MAY_TAKE_IT.match(fold(sentence)):
            continue
        folded, doubtful = fold(sentence), bool(AFTERTHOUGHT.match(fold(following)))
        doubtful = doubtful or bool(_HANGS.search(before(lowered, offset, 200)))
        said = _reworded(sentence) if known else sentence
        plainer = without_false_doubts(said, buys=buys, holds=holds) if known else folded
        if known and known.imported:
            plainer = _PLUS_MORE.sub(partial(_as_comma, known), plainer)
        doubtful = doubtful or bool(known and known.imported and NOT_YET.search(plainer))
        found = list(read_clauses(said, plainer, known, doubtful=doubtful))
        if known and (bonus := for_acting_on(sentence) or for_anyone(sentence, known)):
            found = [bonus]
        found = with_armour(found, folded, known)
        effects += (
            each.but(at=(offset + each.at[0], offset + each.at[1])) for each in found if each
        )
        if None in found:
            unread.append(sentence)
    return tuple(effects), unread
