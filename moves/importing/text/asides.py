"""The sentences that stand apart from their neighbours, and the notes on those that stay words."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.importing.transcripts import Stretch

from .spelling import before, excerpt, fold
from .tokens import Mark

_ABOUT_THE_ROLL = re.compile(
    r"(?:^|(?<=[.!?]\s)|(?<=\n))(?=(?:if|while|take|add|you)\b)[^.!?\n]{0,160}"
    r"(?:[+-][0-9]|advantage) (?:to|on|for) this roll\b[^.!?\n]{0,160}[.!]?"
)
_ALWAYS = (
    r"(?:whatever (?:happens|you roll|the \w+)|no matter (?:what(?: you roll| happens)?|the \w+)"
    r"|hit or miss|win or lose|on any (?:result|roll)|in (?:any|every) case|in all cases)"
)
_SENTENCE_START = r"(?:(?<=[.!?]\s)|(?<=\n))"
_EITHER = r"(?:either way|in either case|in both cases)"
EITHER_WAY = re.compile(
    rf"{_SENTENCE_START}(?:{_EITHER},? |(?=[^.!?\n]{{1,160}} {_EITHER}(?:[.!]|$)))"
)
_ON_ANY_RESULT = re.compile(
    rf"{_SENTENCE_START}(?:(?:{_ALWAYS}|{_EITHER}|regardless(?: of the \w+)?),? [^.!?\n]{{1,160}}"
    rf"|[^.!?\n]{{1,160}} (?:{_ALWAYS}|{_EITHER})(?=[.!\n]|$))[.!]?"
)
_TWO_WAYS = re.compile(r"\bor\b(?! (?:less|lower|under|below|worse))[^.!?\n]*[.!?]\s$")
ALWAYS = re.compile(rf"^(?:{_ALWAYS}|{_EITHER}|regardless(?: of the \w+)?) (?=\w)")


def on_any_result(flow: str, marks: Sequence[Mark]) -> list[Stretch]:
    """Wherever they stand, these sentences belong to every outcome."""
    folded = fold(flow)
    return [
        match.span()
        for match in _ON_ANY_RESULT.finditer(folded)
        if not any(match.start() <= mark.start < match.end() for mark in marks)
        # After "this or that", "either way" is about those two.
        and not (re.search(_EITHER, match[0]) and _TWO_WAYS.search(before(folded, match.start())))
    ]


def about_the_roll(flow: str) -> list[str]:
    """Such a sentence often comes last, and is no part of the last outcome."""
    return [flow[slice(*match.span())] for match in _ABOUT_THE_ROLL.finditer(fold(flow))]


def _roll_wording() -> str:
    return _(
        "“%s” is just words, so the player adds it when rolling. A Condition can do that by itself:"
        " set “Adds to rolls” under its “More”, on the game's page of Conditions."
    )


def roll_note(sentence: str) -> str:
    return _roll_wording() % excerpt(sentence)


def _wording() -> str:
    return _(
        "In “%s”, whatever isn't underlined is just words. To make it count, press “+ Effect” on"
        " its row, or say it plainly: “take 2 damage”, “pick 1: this; that”."
    )


def words_note(sentence: str) -> str:
    return _wording() % excerpt(sentence)


def is_note_on(note: str, words: str) -> bool:
    """Whether it is the `words_note` of some of these words."""
    return _quotes(note, _wording(), words)


def is_roll_note_on(note: str, words: str) -> bool:
    return _quotes(note, _roll_wording(), words)


def _quotes(note: str, wording: str, words: str) -> bool:
    opening, _quote, closing = wording.partition("%s")
    quoted = note.removeprefix(opening).removesuffix(closing).rstrip("…;, ")
    return note.endswith(closing) and fold(quoted) in fold(words)
