"""Reads an effect that hangs on the story or on a price, so that the player can be asked."""

import re
from collections.abc import Iterator

from moves.importing.transcripts import Effect

from .effects import read_effects, sentences_in
from .known import read_known
from .spelling import NUMBER, before, fold
from .vocabulary import Vocabulary

_LONGEST = 240
_IF = re.compile(
    r"(?:(?:but|and|also|then),? |for (?:an? )?pcs?: )?(?:if|should you|when(?= (?:you|they) do,)) "
)
_THEN = re.compile(
    r",(?: then)? | then |(?<!^if)(?<! and)(?<! or) (?=(?:you|they) (?:take|get|gain|mark) )"
)
_ONLY_IF = re.compile(
    r"(?P<rest>(?:for (?:an? )?pcs?[:,] )?[^,;:]+?),?"
    r"(?: but)?(?: only)?(?<! as)(?<! even) if [^,;:]+$"
)
MAY = re.compile(
    r"(?:(?:at your option|if you (?:like|wish|want)),? )?you (?:may|can) (?:also )?(?:choose to )?"
)
_PAID = rf"(?P<price>(?:spend|pay|burn) (?:{NUMBER}|an?)[ -]\w+)"
_PRICES = (
    re.compile(rf"if you {_PAID},? (?P<rest>.+)"),
    re.compile(rf"(?P<rest>.+?),?(?: but)?(?: only)? if you {_PAID}$"),
    re.compile(rf"(?P<rest>.+?),? but you (?:must|need to|have to) {_PAID} to do (?:so|it)$"),
)
_UNASKABLE = re.compile(
    r"\b(?:instead|otherwise|rather|ever|later|next time|each|every|per|at any time)\b"
    r"|\b(?:spend|pay|burn|use) (?:\w+[ -]){0,3}holds?\b|:$"
)
"""It replaces something, repeats, or comes long after the roll."""
_A_CASE = re.compile(r"\n ?(?:\.\.\.|…) ?$")
"""Each such line finishes an earlier "if" in its own way."""
_A_PC = re.compile(r"^(?:[Ff]or (?:an? )?PCs?[:,] they|(?:[Aa] )?PCs?) ")
"""Whoever ticks it knows that the target is one."""
_ROLLS = re.compile(r"\b(?:and|then) roll ?\+")


def read_provisos(text: str, sentence: str, known: Vocabulary) -> tuple[list[Effect], bool]:
    """For a sentence that had no sure effect. Also whether that is all that it does to a sheet."""
    folded = fold(sentence)
    if len(sentence) > _LONGEST or _UNASKABLE.search(folded) or _is_qualified(text, sentence):
        return [], False
    start = text.find(sentence)
    gated = _gated(sentence, known, is_a_case=bool(_A_CASE.search(before(text, start))))
    effects, is_whole = _bought(sentence, known) or next(gated, ([], False))
    # Whoever makes the roll has met the condition that the roll itself hangs on.
    provided = "" if _IF.match(folded) and _ROLLS.search(folded) else sentence
    at = (start, start + len(sentence))
    return [each.but(at=at, provided=provided) for each in effects], is_whole


def _is_qualified(text: str, sentence: str) -> bool:
    """It hangs on the line before too, or is one side of a choice."""
    start = text.find(sentence)
    later = [each for place, each in sentences_in(text) if each and place > start]
    is_a_side = later and re.match(r"(?:or|alternatively|unless)\b", fold(later[0]))
    return bool(is_a_side) or text[:start].rstrip().endswith(":")


def _bought(sentence: str, known: Vocabulary) -> tuple[list[Effect], bool] | None:
    for match in filter(None, (each.match(fold(sentence)) for each in _PRICES)):
        if price := read_known(sentence[slice(*match.span("price"))], known):
            effects, unread = read_effects(sentence[slice(*match.span("rest"))], known)
            return [price, *effects], not unread
    return None


def _gated(
    sentence: str, known: Vocabulary, *, is_a_case: bool
) -> Iterator[tuple[list[Effect], bool]]:
    for start, end in _consequences(fold(sentence), is_a_case=is_a_case):
        effects, unread = read_effects(_A_PC.sub("they ", sentence[start:end]), known, buys=True)
        if effects and not unread and not _acts(sentence[:start] + sentence[end:], known):
            yield list(effects), True


def _consequences(folded: str, *, is_a_case: bool) -> Iterator[tuple[int, int]]:
    if may := MAY.match(folded):
        yield may.end(), len(folded)
    elif is_a_case or _IF.match(folded):
        for place, then in enumerate(_THEN.finditer(folded)):
            if place and folded.startswith(("and ", "but ", "or "), then.end()):
                continue
            may = MAY.match(folded, then.end())
            yield (may or then).end(), len(folded)
    elif only := _ONLY_IF.match(folded):
        yield only.span("rest")


def _acts(condition: str, known: Vocabulary) -> bool:
    """As "if you mark a Condition" does, which a tick alone would pass over."""
    deed = re.sub(r"(?i)^.*?\bif ", "", condition).strip(" ,")
    return bool(read_effects(deed, known, buys=True)[0])
