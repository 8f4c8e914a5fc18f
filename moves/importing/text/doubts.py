"""Tells which words are too unsure to act on, and which of those deserve a note."""

import re

from .common import GAIN, LOSE, TRACKS
from .spelling import NUMBER, fold
from .states import RISES_OR_FALLS
from .vocabulary import Vocabulary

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
    r"|mark (?:an? )?\w+(?= to ))(?P<to> to )?"
)
_TERMS = re.compile(
    r"(?:forward|ongoing|next roll)(?P<terms>,? (?:when|while|(?:for )?as long)\b.*)"
)
_NO_DOUBT = re.compile(
    r"\b(?:each|every) (?:ally|of you|player|pc|(?:\w+ )?member)\b"
    r"|(?<=you )each\b|(?<=hold [0-9]) instead$"
)
_BRACKETED = re.compile(r"\(((?:[+-][0-9] |(?:take|mark|lose|gain|clear|heal|deal) )[^()]*)\)")
_A_SUM = re.compile(
    r"(?<![\w+-])[+-][0-9]\b|\b(?:damage|harm) by [0-9]"
    rf"|\b{RISES_OR_FALLS} by {NUMBER}\b|\bloses? (?:\w+ ){{0,4}}hold\b(?! o[nf])"
    r"|\b(?:deal|take|suffer|inflict)s? (?!no )(?:\S+ ){1,2}(?:damage|harm)\b"
)
_OF_A_ROLL = re.compile(r"when\b|.*\broll ?(?:\+|with|plus)")


def without_false_doubts(folded: str, *, buys: bool, holds: bool) -> str:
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

    plainer = _NO_DOUBT.sub(blank, _PRICE.sub(price, _BRACKETED.sub(r":\1,", folded)))
    return _TERMS.sub(terms, plainer)


def bears_on_a_sheet(spelled: str, known: Vocabulary) -> bool:
    words = fold(spelled)
    return not _OF_A_ROLL.match(words) and bool(_A_SUM.search(words) or known.is_named_in(spelled))
