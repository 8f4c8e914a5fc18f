"""Tells which words are too unsure to act on, and which of those deserve a note."""

import re

from .asides import ALWAYS
from .common import GAIN, LOSE, TRACKS
from .spelling import NUMBER, fold
from .states import DICE, RISES_OR_FALLS
from .vocabulary import HURT, Vocabulary

LOOKS_LIKE_EFFECT = re.compile(
    r"[+-] ?[0-9] ?(?:\w+ )?(?:forward|ongoing)|\bhold \+?[0-9]|[0-9][ -]hold\b"
    rf"|\b(?:{GAIN}|{LOSE})s? (?:\(?[+-]?[0-9]|(?:an? |one |two )?(?:conditions?|{TRACKS})\b)"
    rf"|(?<!\ba )(?<!\bthe )\bmark \w|[0-9][ -](?:{TRACKS})\b"
)
CONDITIONAL = re.compile(
    r"\b(?:if|unless|when|whenever|may|might|can|could|would|should|either|or|instead|otherwise"
    r"|spend|each|every|per|while|once|next time|long as|choose between|option)\b"
)
AFTERTHOUGHT = re.compile(r" ?(?:or|otherwise|alternatively|unless)\b")
_PRICE = re.compile(
    rf"(?:you (?:must )?)?(?:(?:spend|pay|burn) (?:{NUMBER}|an?) \w+"
    r"|spend all (?:of )?(?:your )?hold"
    rf"|(?:take|mark|suffer|lose) {NUMBER}[ -]\w+(?= to (?:{GAIN}|{LOSE}|deal|hold|give) )"
    r"|mark (?:an? )?\w+(?= to ))(?P<to> to )?"
)
_TERMS = re.compile(
    r"(?:forward|ongoing|next roll)(?P<terms>,? (?:when|while|(?:for )?as long)\b.*)"
)
_NO_DOUBT = re.compile(
    r"\b(?:each|every) (?:ally|of you|player|pc|(?:\w+ )?member)\b"
    r"|(?<=you )each\b|(?<=\w) instead(?: of them)?$|\beither way\b|\beach of you\b"
    r"|(?<=\byou )and the[ym](?: each| both)"
    # Nobody turns these down.
    r"|(?<=they )(?:can|may)(?= (?:clear|heal|mark xp|take \+))"
)
_BRACKETED = re.compile(
    r"\(((?:[+-][0-9] |[0-9]\w*[ -](?=harm|damage)"
    r"|(?:take|mark|lose|gain|clear|heal|deal) )[^()]*)\)"
)
_NEITHER = re.compile(r"(no longer \w+) or(?= )")
_LONG_DASH = re.compile(r"(?<=[^\W\d])—(?=\S)")
_A_SUM = re.compile(
    r"(?<![\w+-])[+-][0-9]\b|\b(?:damage|harm) by [0-9]"
    rf"|\b{RISES_OR_FALLS} by {NUMBER}\b|\bloses? (?:\w+ ){{0,4}}hold\b(?! o[nf])"
    r"|\b(?:deal|take|suffer|inflict)s? (?!no )(?:\S+ ){1,2}(?:damage|harm)\b"
)
_AN_AMOUNT = re.compile(
    rf"\b(?:{DICE}|{NUMBER})[ -](?:more |extra |less |points? of )?(?P<name>[^\W\d_]+)"
)
_UNNAMED = re.compile(
    rf"\b{DICE}|\bfor [0-9]+$|\b(?:an?|their|your|one|the) conditions?\b"
    r"|\b(?:heal|clear|mark|deal|lose)s? (?:one|two|three|it|everything)$|\b(?:harm|damage) as\b"
    r"|(?<!n't )(?<!nobody )\bheal(?:s|ed)?\b(?! no)|\b(?:take|mark) it yourself"
)
_OF_A_ROLL = re.compile(r"when\b|.*\broll ?(?:\+|with|plus)")


def without_false_doubts(sentence: str, *, buys: bool, holds: bool) -> str:
    """Blanks out what only looks like a condition, such as a price or a bonus's terms."""

    def blank(match: re.Match[str]) -> str:
        return "_" * len(match[0])

    def price(match: re.Match[str]) -> str:
        # Where hold has just been given, this is the rule for spending it later.
        if holds and "hold" in match[0]:
            return match[0]
        if not match["to"]:
            return blank(match)
        return blank(match)[:-4] + ",   " if buys else match[0]

    def terms(match: re.Match[str]) -> str:
        return match[0].removesuffix(match["terms"]) + "_" * len(match["terms"])

    folded = fold(_LONG_DASH.sub(":", sentence))
    folded = ALWAYS.sub(lambda match: f"{blank(match)[1:]},", folded)
    folded = _NEITHER.sub(r"\1,  ", folded)
    plainer = _NO_DOUBT.sub(blank, _PRICE.sub(price, _BRACKETED.sub(r":\1,", folded)))
    return _TERMS.sub(terms, plainer)


def bears_on_a_sheet(spelled: str, known: Vocabulary) -> bool:
    words = fold(spelled)
    if _OF_A_ROLL.match(words):
        return False
    counted = (spelled[slice(*match.span("name"))] for match in _AN_AMOUNT.finditer(words))
    if any(name.istitle() or fold(name) in HURT or known.has_part(name) for name in counted):
        return True
    return bool(_A_SUM.search(words) or _UNNAMED.search(words) or known.is_named_in(spelled))
