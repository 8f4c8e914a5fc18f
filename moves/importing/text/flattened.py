"""Finds where a heading ends, once the line break after it has been lost."""

import re

from .spelling import JOINING_WORDS, fold, has_case

_MOST_WORDS = 9
_OPENERS = re.compile(r"the|an?|you|your|if|on|at|while|after")


def name_length(words: list[str]) -> int:
    """How many of these words are the heading. The rest begin its text."""
    head = [word.strip("*_") for word in words[: _MOST_WORDS + 1]]
    folded = [fold(word) for word in head]
    for place, word in enumerate(folded[1:], 1):
        if word in {"when", "whenever"} and (head[place][0].isupper() or not has_case(head[0])):
            return place
    if not re.search(r"[.:][\"')*]*$|[.!?] \w+ \w+ ", " ".join(words)):
        return len(words)
    last_capital = 0
    for place, word in enumerate(head if has_case(" ".join(words)) else []):
        if word[:1].isupper():
            last_capital = place
        elif not JOINING_WORDS.fullmatch(word):
            break
        if word.endswith((".", ",", ":")):
            break
    if not last_capital:
        return 3 if folded[1:2] and JOINING_WORDS.fullmatch(folded[1]) else 1
    previous = last_capital - 1
    opened = previous and head[previous][:1].isupper() and _OPENERS.fullmatch(folded[previous])
    return previous if opened else last_capital
