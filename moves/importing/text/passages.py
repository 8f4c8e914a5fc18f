"""Divides a source at its headings, and tells moves from sections and loose text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from django.utils.translation import gettext as _

from moves.files import FileError
from moves.importing.limits import MOST_CHARACTERS, MOST_LINES, MOST_MOVES

from .blocks import Block, Wrapping, as_flow, join_lines
from .headings import SECTION, UNMARKED, mark_headings
from .lines import Line, count_lines, split_lines
from .opening import OPENS_TRIGGER, find_rolls
from .ranges import find_marks
from .spelling import fold, plain
from .topics import topic_of

_OWN_MOVES = re.compile(r"(?:starting|advanced|playbook|class) moves")
_USUAL_SECTION = re.compile(r"(?:the )?(?:(?:basic|core|special|peripheral|common|other) )?moves")
_SHEET = re.compile(
    r"names?|looks?|stats|gear|equipment|alignment|bonds|history|relationships|backstory"
    r"|advancements?|improvements?|introduction|contents|credits"
)
_ABOUT_THE_BOOK = re.compile(r"\b(?:(?:these|following) (?:moves|rules)|this (?:game|book))\b")
NAMED_PLAYBOOK = re.compile(r"playbook: (.+)|(.+) playbook", re.IGNORECASE)


@dataclass
class Passage:
    heading: Line | None
    blocks: list[Block]
    level: int = UNMARKED
    is_move: bool = False
    parents: list["Passage"] = field(default_factory=list)
    is_playbook: bool = False
    source: str = ""

    @property
    def first(self) -> Line:
        return self.heading or self.blocks[0].first

    @cached_property
    def name(self) -> str:
        return self.heading.text.removesuffix(":") if self.heading else ""

    @cached_property
    def flow(self) -> str:
        return as_flow(self.blocks)

    @cached_property
    def rolls(self) -> bool:
        return len(find_marks(fold(self.flow))) + bool(find_rolls(self.flow)) > 1

    @property
    def triggers(self) -> bool:
        return any(OPENS_TRIGGER.match(block.first.folded) for block in self.blocks)

    @property
    def playbook(self) -> str:
        for parent in reversed(self.parents):
            if named := NAMED_PLAYBOOK.fullmatch(parent.name[:100]):
                return named[1] or named[2]
            if parent.is_playbook:
                return parent.name
        return ""


def passages_in(text: str, name: str) -> list[Passage]:
    """Raises `FileError` past a limit."""
    if len(text) > MOST_CHARACTERS:
        raise FileError(name, _("It is longer than %d characters.") % MOST_CHARACTERS)
    if count_lines(text) > MOST_LINES:
        raise FileError(name, _("It has more than %d lines.") % MOST_LINES)
    lines = split_lines(text)
    wrapping = Wrapping.of(lines)
    lines = mark_headings(lines, wrapping)
    too_many = FileError(name, _("It has more than %d moves or headings.") % MOST_MOVES)
    if sum(line.kind == "heading" for line in lines) > MOST_MOVES:
        raise too_many
    passages = find_passages(lines, wrapping)
    if sum(passage.is_move for passage in passages) > MOST_MOVES:
        raise too_many
    starts = [0, *(passage.first.start for passage in passages[1:]), len(text)]
    for passage, start, end in zip(passages, starts, starts[1:], strict=False):
        passage.source = text[start:end].strip()
    return passages


def find_passages(lines: Sequence[Line], wrapping: Wrapping) -> list[Passage]:
    groups: list[tuple[Line | None, list[Line]]] = [(None, [])]
    for line in lines:
        if line.kind == "heading":
            groups.append((line, []))
        else:
            groups[-1][1].append(line)
    headed = [Passage(heading, join_lines(body, wrapping)) for heading, body in groups]
    alone = sum(bool(passage.heading and passage.blocks) for passage in headed) == 1
    passages = [part for passage in headed for part in _split(passage, alone=alone)]
    _set_levels(passages)
    _nest(passages)
    return passages


def _split(passage: Passage, *, alone: bool) -> Iterator[Passage]:
    """Finds the moves that have no heading: a fresh trigger with a roll of its own opens one."""
    runs: list[list[Block]] = [[]]
    for block in passage.blocks:
        if not block.is_item and OPENS_TRIGGER.match(fold(plain(block.markdown[:60]))):
            runs.append([])
        runs[-1].append(block)
    opening, *triggered = (Passage(None, run) for run in runs)
    rolled = opening.rolls + sum(run.rolls for run in triggered)
    name = fold(passage.name)
    is_section = _USUAL_SECTION.fullmatch(name) or _OWN_MOVES.fullmatch(name)
    holds_moves = (is_section and rolled) or (alone and rolled > 1 and not opening.rolls)
    if holds_moves or not passage.heading:
        if passage.heading or opening.blocks:
            yield Passage(passage.heading, opening.blocks)
        yield from triggered
        return
    moves, has_roll = [Passage(passage.heading, list(opening.blocks))], opening.rolls
    for run in triggered:
        if has_roll and run.rolls and find_rolls(run.flow):
            moves.append(Passage(None, []))
        moves[-1].blocks += run.blocks
        has_roll = has_roll or run.rolls
    yield from moves


def _set_levels(passages: list[Passage]) -> None:
    """Unmarked headings rank as a title, then a section, then a move."""
    for place, (passage, following) in enumerate(zip_longest(passages, passages[1:])):
        passage.level = passage.heading.depth if passage.heading else UNMARKED
        if not passage.heading or passage.level != UNMARKED or passage.rolls:
            continue
        is_foreword = not (place or passage.triggers) and _ABOUT_THE_BOOK.search(fold(passage.flow))
        if _is_section(passage):
            passage.level = UNMARKED - 1
        elif following and _is_section(following) and not (passage.blocks and place):
            passage.level = UNMARKED if passage.triggers else UNMARKED - 2
        elif following and is_foreword:
            passage.level = UNMARKED - 2
        elif not passage.blocks:
            passage.level = UNMARKED - 1 if place else UNMARKED - 2


def _is_section(passage: Passage) -> bool:
    name = fold(passage.name)
    named_so = SECTION.fullmatch(name) or _SHEET.fullmatch(name)
    return bool(_OWN_MOVES.fullmatch(name) or (named_so and not passage.triggers))


def _is_example(passage: Passage) -> bool:
    return topic_of(passage.name) == "example" and not passage.triggers


def _nest(passages: list[Passage]) -> None:
    open_sections: list[Passage] = []
    for passage, following in zip_longest(passages, passages[1:]):
        while open_sections and open_sections[-1].level >= passage.level:
            open_sections.pop()
        passage.parents = list(open_sections)
        has_children = following is not None and following.level > passage.level
        has_children = has_children and not (following.first.quoted or _is_example(following))
        passage.is_move = _is_move(passage, has_children=has_children)
        if passage.heading and not passage.is_move:
            if open_sections and _OWN_MOVES.fullmatch(fold(passage.name)):
                parent = open_sections[-1]
                parent.is_playbook = not SECTION.fullmatch(fold(parent.name[:100]))
            open_sections.append(passage)


def _is_move(passage: Passage, *, has_children: bool) -> bool:
    if not passage.blocks or _is_example(passage):
        return False
    if passage.rolls:
        return True
    if not passage.heading:
        return passage.triggers or bool(find_rolls(passage.flow))
    if has_children or _is_section(passage):
        return False
    under = [parent.name for parent in passage.parents[-1:] if parent.level < UNMARKED - 1]
    on_sheet = any(_SHEET.fullmatch(fold(name[:20])) for name in under)
    return passage.triggers or not on_sheet
