"""Tells the sentences that are about having a move from those about making it."""

import re

from .spelling import fold

_ABOUT_HAVING = re.compile(
    r"\b(?:when(?:ever)?|if|once) you (?:first )?(?:take|gain|learn|choose|pick|share|teach|get)"
    r" this (?:move|advance)\b"
    r"|\b(?:have|has|had|gains?|gets?) (?:an?|the) (?:\w+ ){1,2}(?:stat|attribute)\b(?! point)"
    r"|\b(?:stat|attribute) (?:has been|is) replaced\b"
    r"|^until [^,]{0,60}\bor spend\b"
)
_ANOTHER_OCCASION = re.compile(r"when(?:ever)? (?:(?!roll|advantage|[+-][0-9]).)*")
_ONLY_FORBIDS = re.compile(
    r"if you (?:have no|don't have|do not have|lack) [^,]{1,40}, you can(?:no|')t "
)


def is_no_part_of_making(sentence: str, before_the_trigger: str) -> bool:
    """It gives the stat that comes with the move, say, or has a trigger of its own."""
    folded = fold(sentence)
    if _ANOTHER_OCCASION.fullmatch(folded) and sentence in before_the_trigger:
        return True
    return bool(_ABOUT_HAVING.search(folded) or _ONLY_FORBIDS.match(folded))
