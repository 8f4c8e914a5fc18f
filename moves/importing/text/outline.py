"""A book's folders, files and headings as one tree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from pathlib import PurePosixPath

from .blocks import Block
from .headings import UNMARKED
from .passages import NAMED_PLAYBOOK, Passage
from .signs import Sign, is_cue, own_blocks, sign_of, words_of
from .topics import OWN_MOVES, PLAYBOOKS, Topic, bare, topic_of

_OPENS_SHEET = re.compile(r"names?|looks?|stats|starting moves")
_STATES_SHEET = re.compile(r"\b(?:max(?:imum)? hp|base damage|damage die)\b")
_FEWEST_MOVES = 2
_MOST_PREAMBLE = 200


@dataclass(eq=False)
class Section:
    name: str
    passage: Passage | None = None
    """A folder has none, and nor has a file."""
    file: str = ""
    parent: "Section | None" = None
    children: list["Section"] = field(default_factory=list)

    def add(self, child: "Section") -> "Section":
        child.parent = self
        self.children.append(child)
        return child

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator["Section"]:
        section = self.parent
        while section:
            yield section
            section = section.parent

    @property
    def blocks(self) -> list[Block]:
        return self.passage.blocks if self.passage else []

    @property
    def is_aside(self) -> bool:
        return bool(self.passage and self.passage.heading and self.passage.heading.quoted)

    @cached_property
    def topic(self) -> Topic:
        return topic_of(self.name)

    @cached_property
    def cue(self) -> str:
        """What its last words say about the moves that come next."""
        if self.topic == "moves":
            return " ".join(map(words_of, self.blocks[-3:]))[-600:]
        is_possible = self.blocks[1:] or (self.blocks and self.topic)
        return words_of(self.blocks[-1]) if is_possible and is_cue(self.blocks[-1]) else ""

    @cached_property
    def own(self) -> list[Block]:
        """Its words as a move."""
        return own_blocks(self.blocks[:-1] if self.cue else self.blocks)

    @cached_property
    def sign(self) -> Sign:
        return sign_of(self.own)

    @cached_property
    def is_playbook(self) -> bool:
        words = bare(self.name)
        if not (self.name and self.children) or PLAYBOOKS.fullmatch(words):
            return False
        if self.topic and not (self.topic == "gm" and words.startswith("the ")):
            return False
        if sum(each.sign >= Sign.MECHANICS for each in self.walk() if each is not self) == 0:
            return False
        sheet = {bare(each.name) for each in self.children if each.topic in {"sheet", "gear"}}
        has_moves = any(each.topic == "moves" for each in self.children)
        if any(each.is_playbook for each in self.children):
            return False
        if any(map(_OPENS_SHEET.fullmatch, sheet)) and len(sheet) + has_moves > 1:
            return True
        return not self.topic and self._is_called_playbook()

    def _is_called_playbook(self) -> bool:
        names = [bare(each.name) for each in self.children]
        if any(name.startswith("basic moves") for name in names):
            return False
        if any(each.topic in {"gm", "example"} for each in self.ancestors()):
            return False
        if any(OWN_MOVES.fullmatch(name) for name in names if name != "class moves"):
            return True
        is_shelved = self.parent is not None and PLAYBOOKS.fullmatch(bare(self.parent.name))
        states = any(_STATES_SHEET.search(words_of(block)) for block in self.blocks)
        moves = sum(each.sign >= Sign.TRIGGER for each in self.walk())
        is_named = NAMED_PLAYBOOK.fullmatch(self.name[:100])
        return bool(is_named or ((is_shelved or states) and moves >= _FEWEST_MOVES))

    @cached_property
    def playbook(self) -> "Section | None":
        """The one that it is in."""
        return next((each for each in self.ancestors() if each.is_playbook), None)


def outline_of(files: Sequence[tuple[str, list[Passage]]]) -> Section:
    root = Section("")
    folders: dict[tuple[str, ...], Section] = {}
    for name, passages in files:
        path = PurePosixPath(name.replace("\\", "/"))
        folder, parts = root, path.parts[:-1][-8:]
        for depth, part in enumerate(parts, 1):
            if parts[:depth] not in folders:
                folders[parts[:depth]] = folder.add(Section(part))
            folder = folders[parts[:depth]]
        file = Section(path.stem if len(files) > 1 else "", file=name)
        _nest(file, passages)
        # A file with one heading over all the rest needs no other name.
        folder.add(file.children[0] if len(file.children) == 1 else file)
    return root


def _nest(file: Section, passages: list[Passage]) -> None:
    sections = [Section(passage.name, passage, file.file) for passage in passages]
    stack: list[tuple[float, Section]] = [(-1, file)]
    for passage, section, following in zip_longest(passages, sections, sections[1:]):
        if section.is_aside or not passage.heading:
            holders = (each for _level, each in reversed(stack) if each.sign < Sign.TRIGGER)
            next(holders).add(section)
            continue
        level = _rank(section, passage.level, following)
        closes = section.topic in {"gm", "about", "list"} and section.sign < Sign.MECHANICS
        reach = 0.9 if closes else 0.3 if section.topic else 0
        while stack[-1][0] >= min(level, passage.level - reach):
            stack.pop()
        stack.append((level, stack[-1][1].add(section)))


def _rank(section: Section, level: int, following: Section | None) -> float:
    """Where a section's heading looks like those under it, its words have to rank it."""
    next_level = following.passage.level if following and following.passage else 0
    if not following or not (next_level == level or UNMARKED - 2 <= next_level < level):
        return level
    is_title = bare(section.name).startswith("the ") or not section.blocks
    if is_title and not section.topic and _OPENS_SHEET.fullmatch(bare(following.name)):
        return min(level - 0.6, next_level - 0.6, UNMARKED - 2)
    is_brief = sum(len(block.markdown) for block in section.blocks) < _MOST_PREAMBLE
    least = Sign.SPEAKS_TO_YOU if is_brief else Sign.TRIGGER
    is_section = section.topic == "moves" and following.sign >= least
    is_flat = next_level == level and not following.topic and section.sign < Sign.ROLL
    return level - 0.3 if is_section and is_flat else level
