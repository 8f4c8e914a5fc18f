"""A section holds one kind of entry. It says what they are, and this groups and searches them."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from ..visibility import TableView

MOST_UNFOLDED = 12
MOST_AT_ONCE = 40
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Entry:
    key: str
    name: str
    group: str
    words: Sequence[str]
    """What else a search reads."""
    subject: Any


class Group(NamedTuple):
    heading: str
    entries: list[Entry]
    key: str


def plain(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


class Section(ABC):
    """Its templates are `notebook/<noun>_row.html`, and `notebook/<noun>.html` for one in full."""

    key: ClassVar[str]
    noun: ClassVar[str]
    title: ClassVar[StrOrPromise]

    def __init__(self, view: TableView, query: str = "", order: str = "") -> None:
        self.view, self.query, self.order = view, query, order

    @abstractmethod
    def read(self) -> Iterator[Entry]: ...

    @abstractmethod
    def row(self, entry: Entry) -> dict[str, Any]:
        """The context of its row, which shows how the entry stands at the table."""

    @cached_property
    def entries(self) -> list[Entry]:
        return list(self.read())

    @property
    def is_folded(self) -> bool:
        """A group's rows are then fetched only while it is open."""
        return len(self.entries) > MOST_UNFOLDED

    @property
    def row_template(self) -> str:
        return f"notebook/{self.noun}_row.html"

    @property
    def groups(self) -> list[Group]:
        by_group: dict[str, list[Entry]] = {}
        for entry in self.entries:
            by_group.setdefault(entry.group, []).append(entry)
        nameless = _("Others") if len(by_group) > 1 else ""
        return [part for name, held in by_group.items() for part in _parted(name or nameless, held)]

    def search(self, query: str) -> list[Entry]:
        """Those that have every word. Those whose name has them come first."""
        wanted = plain(query).split()

        def fits(*texts: str) -> bool:
            return all(map(plain(" ".join(texts)).__contains__, wanted))

        found = (each for each in self.entries if fits(each.name, each.group, *each.words))
        return sorted(found, key=lambda each: not fits(each.name))


def _parted(heading: str, entries: list[Entry]) -> Iterator[Group]:
    """A long group goes by the alphabet, like the volumes of a dictionary."""
    is_long = len(entries) > MOST_AT_ONCE
    return in_parts(heading, sorted(entries, key=lambda e: plain(e.name)) if is_long else entries)


def in_parts(heading: str, entries: list[Entry]) -> Iterator[Group]:
    if len(entries) <= MOST_AT_ONCE:
        yield Group(heading, entries, entries[0].key)
        return
    for start in range(0, len(entries), MOST_AT_ONCE):
        part = entries[start : start + MOST_AT_ONCE]
        span = _("%(first)s to %(last)s") % {"first": part[0].name, "last": part[-1].name}
        yield Group(f"{heading} · {span}" if heading else span, part, part[0].key)
