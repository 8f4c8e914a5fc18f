"""Evens out the ways in which the same words get typed."""

import re
import unicodedata

_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200C, 0x200D, 0x2060, 0xFE0F, 0xFEFF])
_CONTROLS = dict.fromkeys([*range(0x20), 0x7F], " ")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_TIDY = {**_INVISIBLE, **_CONTROLS, **_LIGATURES}
DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d"
_FOLD = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    # The dotted capital I is the one letter whose lower case is longer.
    | {"\uff0b": "+", "\u0130": "i"}
)
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_MARKUP = re.compile(
    r"\\([!-/:-@\[-`{-~])|\*+|`|(?<![\w\\])_{1,2}(?=[^\s_])|(?<=[^\s_\\])_{1,2}(?!\w)"
    r"|</?(?:b|i|u|p|em|strong)>",
    re.IGNORECASE,
)
_SENTENCE_CASE = re.compile(r"\b[A-Z][a-z]")
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBER = r"(?:[0-9]{1,2}|one|two|three|four|five|six)"
JOINING_WORDS = re.compile(
    r"a|an|the|and|or|but|of|to|in|on|at|by|for|from|with|as|into|your|their|its|is|are|than"
)
_SHORTENED = r"(?<=\b[Mm](?:in|ax))\. [-+\u2212\u20130-9]|(?<=\be\.g|\bi\.e)\.|(?<=\bvs)\."
SENTENCE_END = re.compile(rf"(?!{_SHORTENED})[.!?…][\"')]{{0,2}}(?= |\n|$)|\n")
_DANGLING = re.compile(r"(?:[ ,;–—✴✷✦✱★]|\b(?:and|but)\b){1,8}$", re.IGNORECASE)


def tidy(text: str) -> str:
    """One line with plain letters and single spaces."""
    return " ".join(text.translate(_TIDY).split())


def plain(markdown: str) -> str:
    return tidy(_MARKUP.sub(lambda mark: mark[1] or "", _LINK.sub(r"\1", markdown)))


def fold(text: str) -> str:
    """For matching. The length is kept, so that a match's place holds in the text itself."""
    return text.translate(_FOLD).lower()


def has_case(text: str) -> bool:
    """Whether capitals mean anything here: they don't if all or none of it is in capitals."""
    return bool(_SENTENCE_CASE.search(text))


def number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def before(text: str, place: int, reach: int = 60) -> str:
    """A bounded look back, which keeps the work in line with the input."""
    return text[max(0, place - reach) : place]


def excerpt(text: str, most: int = 80) -> str:
    text = tidy(text)
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def tidy_end(text: str) -> str:
    text = text.strip()
    if dangling := _DANGLING.search(text, max(0, len(text) - 30)):
        text = text[: dangling.start()]
    return text
