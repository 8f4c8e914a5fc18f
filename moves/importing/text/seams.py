"""Cuts a compound sentence where a doubt in one half has no bearing on the other."""

import re

from .doubts import CONDITIONAL, NOT_YET
from .effects import read_effects, sentences_in
from .provisos import bought
from .spelling import fold
from .vocabulary import Vocabulary

_SEAM = re.compile(
    r"(?:[,;]? (?:and|but|though)|[,;] then|;),? (?=if |when |should you |(?:you )?(?:may|can) )"
    r"|; (?:(?:and|but) )?(?!or\b)|, but (?=\w[^,]* (?:if|when) )"
    r"|, (?:and|but|though) (?=(?:you|they|it|the|your|their|some\w+)\b)"
)
_REACHES_BACK = re.compile(
    r"\b(?:instead|otherwise|rather|avoid|ignore|cancel|prevent|reduce|negate|halve|only|unless"
    r"|skip|resist|double|redirect)\b|[,;] or (?:else|you|they|the|it)\b"
)
_ONLY_YOU = re.compile(r"you (?:(?!\b(?:they|he|she|it|who|that)\b).)*")
_LONGEST = 300


def with_seams_cut(text: str, known: Vocabulary) -> str:
    """Only where a sentence can't be read as it stands. Every word keeps its place."""
    for start, sentence in sentences_in(text):
        if len(sentence) <= _LONGEST and _SEAM.search(fold(sentence)):
            is_unread = read_effects(sentence, known)[1] and not bought(sentence, known)
            cut = _cut(sentence, known) if is_unread else sentence
            text = text[:start] + cut + text[start + len(cut) :]
    return text


def _cut(sentence: str, known: Vocabulary) -> str:
    for seam in _SEAM.finditer(fold(sentence)):
        head, tail = sentence[: seam.start()], sentence[seam.end() :]
        if _are_apart(head, seam[0], fold(tail), known):
            return head + ".".ljust(len(seam[0])) + _cut(tail, known)
    return sentence


def _are_apart(head: str, joint: str, tail: str, known: Vocabulary) -> bool:
    if tail.startswith(("may ", "can ")) and not _ONLY_YOU.fullmatch(fold(head)):
        return False
    effects, unread = read_effects(head, known)
    doubts = set(CONDITIONAL.findall(fold(head)))
    if NOT_YET.search(fold(head)):
        return False
    if not (effects or unread):
        return doubts <= {"or"}
    # In "take 1 harm, but if it is dark, take 2", the second amount is in place of the first.
    restates = "and" not in joint and tail.startswith("if ") and re.search("[0-9]|n't|no", tail)
    is_sure = not (doubts and unread) or (joint.startswith(";") and doubts <= {"or", "either"})
    return is_sure and not restates and not _REACHES_BACK.search(tail)
