"""Which of a game's strings are for people to read, and so can be translated."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NamedTuple, Self, get_origin

from pydantic import AfterValidator, BaseModel, StringConstraints

from ..wording import Message
from .keys import name_of
from .parameters import EVENT, Param

_DICE = re.compile(r"\b\d*d\d+(?:k[hl]?\d+)?\b")
_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Readable:
    """In a field's annotation: people read its strings. A step's `prose` parameters need none."""

    pieces: Callable[[Any], list[str]] | None = None
    """For text with a structure of its own: given its owner, the words in it."""
    is_offered: bool = False
    """The game has it ready for a place where people can also type, such as a sheet's field."""
    is_typed: bool = False
    """It is such a place. What it holds is translated only if that is one of those texts."""
    is_key: bool = False
    """The rules compare it too. So a reader's copy keeps it, and `caption_of` gives its words."""
    built_in: tuple[str, ...] = ()
    """Keys that the engine has words of its own for."""


READABLE = Readable()
OFFERED = Readable(is_offered=True)
TYPED = Readable(is_typed=True)
LIST_NAME = Readable(is_key=True)
EVENT_NAME = Readable(is_key=True, built_in=("scene", "night"))
Words = Annotated[str, READABLE]
ManyWords = Annotated[tuple[str, ...], READABLE]
Offered = Annotated[str, OFFERED]
ManyOffered = Annotated[tuple[str, ...], OFFERED]
Typed = Annotated[str, TYPED]
EventName = Annotated[str, EVENT_NAME]


def _in_order(texts: dict[str, Any]) -> dict[str, Any]:
    """PostgreSQL has an order of its own, and an export is the same from either database."""
    return dict(sorted(texts.items()))


Language = Annotated[str, StringConstraints(pattern=r"^[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}$")]
Translations = Annotated[
    dict[Language, Annotated[dict[str, str], AfterValidator(_in_order)]], AfterValidator(_in_order)
]
"""By language, and then by the text as it was written."""


class Translated(str):
    """One of a game's texts in a reader's language."""

    source: str

    def __new__(cls, words: str, source: str = "") -> Self:
        translated = super().__new__(cls, words)
        translated.source = source
        return translated


def source_of(text: str) -> str:
    """For a text that also serves as a key, or that a form posts back."""
    return text.source if isinstance(text, Translated) else text


class Captioned(str):
    """A key that people also read, with its words in a reader's language."""

    caption: str

    def __new__(cls, key: str, caption: str = "") -> Self:
        captioned = super().__new__(cls, key)
        captioned.caption = caption
        return captioned


def caption_of(key: str) -> str:
    return key.caption if isinstance(key, Captioned) else key


class Passage(NamedTuple):
    text: str
    place: tuple[str, ...]
    """The fields and the parts' names that lead to it."""
    is_offered: bool = False


@cache
def readable_fields(rule: type[BaseModel]) -> dict[str, Readable]:
    found = {}
    for name, field in rule.model_fields.items():
        for mark in field.metadata:
            if isinstance(mark, Readable):
                found[name] = mark
            elif mark is EVENT:
                found[name] = EVENT_NAME
            elif isinstance(mark, Param) and mark.prose:
                # A list of lines is one of suggestions.
                found[name] = OFFERED if get_origin(field.annotation) is tuple else READABLE
    return found


def has_words(text: str) -> bool:
    """Numbers and dice are the same in every language, and the engine reads some of them."""
    return not isinstance(text, Message) and bool(_LETTER.search(_DICE.sub("", text)))


def passages_of(rule: BaseModel, place: tuple[str, ...] = ()) -> Iterator[Passage]:
    """Each text of a game or of a part, as often as it is used."""
    readable = readable_fields(type(rule))
    for name in type(rule).model_fields:
        mark = readable.get(name)
        held = mark.pieces(rule) if mark and mark.pieces else getattr(rule, name)
        for here, each in _within(held, (*place, name)):
            if isinstance(each, BaseModel):
                yield from passages_of(each, (*here, _called(each)))
            elif mark and isinstance(each, str) and has_words(each) and each not in mark.built_in:
                yield Passage(each, here, mark.is_offered)


def _within(held: Any, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(held, dict):
        for key, each in held.items():
            yield from _within(each, (*place, key))
    elif isinstance(held, tuple | list):
        yield from ((place, each) for each in held)
    else:
        yield place, held


def _called(part: Any) -> str:
    if any(name in type(part).model_fields for name in ("label", "name", "title")):
        return f"“{name_of(part)}”"
    return str(getattr(part, "key", "") or part.kind)
