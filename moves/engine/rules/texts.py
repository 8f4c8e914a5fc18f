"""Which of a game's strings are for people to read, and so can be translated."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel

from ..wording import Message
from .keys import name_of
from .parameters import Param

_DICE = re.compile(r"\b\d*d\d+(?:k[hl]?\d+)?\b")
_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Readable:
    """In a field's annotation: people read its strings. A step's `prose` parameters need none."""

    pieces: Callable[[Any], list[str]] | None = None
    """For text with a structure of its own: given its owner, the words in it."""


READABLE = Readable()
Words = Annotated[str, READABLE]
ManyWords = Annotated[tuple[str, ...], READABLE]


class Passage(NamedTuple):
    text: str
    place: tuple[str, ...]
    """The fields and the parts' names that lead to it."""


@cache
def readable_fields(rule: type[BaseModel]) -> dict[str, Readable]:
    return {
        name: mark if isinstance(mark, Readable) else READABLE
        for name, field in rule.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Readable) or (isinstance(mark, Param) and mark.prose)
    }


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
            elif mark and isinstance(each, str) and has_words(each):
                yield Passage(each, here)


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
