"""Joins a move's lines into paragraphs and list items, undoing any wrapping."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from .choices import find_cue
from .lines import WANTS_NUMBER, Line, split_lines
from .opening import OPENS_TRIGGER
from .ranges import opens_with_mark
from .spelling import JOINING_WORDS, fold, has_case, plain

BULLET = "• "
SUB_BULLET = "◦ "
"""It follows the bullet of an option that belongs to the one before."""
FIELD = re.compile(r"[^\W\d_]{3,15}: ")
"""The start of a line such as "Requires: …"."""
_BROKEN_WORD = re.compile(r"[^\W\d_]{2}[-\u2010\u2011]$")
_WIDTHS = range(20, 140)
_LONG = 0.7
_FULL = 0.92
_WRAPPED_SHARE = 0.4
_SHORTEST_WRAPPED = 45


@dataclass(frozen=True)
class Wrapping:
    """Tells a line that was wrapped from one that really ends."""

    cased: bool
    width: int | None
    """`None` if the source isn't hard-wrapped."""
    typed: bool = False
    """Each break was put in by someone, and is meant unless it plainly cuts a sentence."""
    spaced: bool = False
    """Blank lines come between most lines, and so don't end a paragraph."""

    @classmethod
    def of(cls, lines: Sequence[Line]) -> Self:
        sentences = (
            line for line in lines if line.closed or line.kind == "item" or ". " in line.text
        )
        cased = any(has_case(line.text) for line in sentences)
        lengths = sorted(map(_length, lines))
        width = lengths[len(lengths) * 97 // 100] if lengths else 0
        before_prose = (line for line, following in pairwise(lines) if following.kind == "prose")
        unfinished = [not line.closed for line in before_prose if _length(line) >= width * _LONG]
        wrapped = width in _WIDTHS and sum(unfinished) > len(unfinished) * _WRAPPED_SHARE
        is_spaced = sum(line.after_blank for line in lines[1:]) > len(lines) * _LONG
        return cls(cased, width if wrapped else None, spaced=is_spaced)

    def is_full(self, line: Line, following: Line) -> bool:
        """Whether the next word wouldn't have fitted."""
        needed = _length(line) + 1 + len(following.markdown.partition(" ")[0])
        return self.width is not None and needed > self.width * _FULL

    def is_cut(self, line: Line, following: Line) -> bool:
        """Whether the words themselves show that the sentence goes on."""
        return not line.closed and (
            (self.cased and following.text[:1].islower())
            or line.folded.endswith((",", "(", " +"))
            or bool(JOINING_WORDS.fullmatch(line.folded.rpartition(" ")[2]))
        )


def _length(line: Line) -> int:
    return len(line.markdown) + (line.depth + 2 if line.kind == "item" else 0)


@dataclass(frozen=True)
class Block:
    first: Line
    markdown: str
    is_item: bool
    is_nested: bool = False


def blocks_in(markdown: str) -> list[Block]:
    lines = split_lines(markdown)
    return join_lines(lines, Wrapping.of(lines))


def join_lines(lines: Sequence[Line], wrapping: Wrapping) -> list[Block]:
    groups: list[list[Line]] = []
    carries_on = _carries_on_as_typed if wrapping.typed else _carries_on
    for line in lines:
        if not (groups and carries_on(groups[-1], line, wrapping)):
            groups.append([])
        groups[-1].append(line)
    blocks: list[Block] = []
    outer: Line | None = None
    for group in groups:
        first = group[0]
        is_item = first.kind == "item" or (bool(blocks) and _is_bare_option(blocks[-1], first))
        outer = (outer or first) if is_item else None
        nested = outer is not None and (
            first.depth > outer.depth + 1 or (first.bullet == "-" and outer.bullet != "-")
        )
        blocks.append(Block(first, _join(group), is_item, nested))
    return blocks


def as_markdown(blocks: Sequence[Block]) -> str:
    parts = []
    for place, block in enumerate(blocks):
        parts.append("\n" if place and block.is_item and blocks[place - 1].is_item else "\n\n")
        bullet = "  - " if block.is_nested else "- " if block.is_item else ""
        parts.append(bullet + block.markdown)
    return "".join(parts).strip()


def as_flow(blocks: Sequence[Block]) -> str:
    """Plain text with one block to a line. Only options keep a bullet."""
    lines: list[list[str]] = []
    in_option = in_sublist = False
    for block in blocks:
        text = plain(block.markdown)
        if not text or block.first.kind == "columns":
            continue
        is_option = block.is_item and not opens_with_mark(fold(text))
        if is_option and block.is_nested and in_option and not lines[-1][0].endswith(":"):
            lines[-1].append(text)
        else:
            in_sublist = is_option and block.is_nested and (in_option or in_sublist)
            lines.append([BULLET + SUB_BULLET * in_sublist + text if is_option else text])
            in_option = is_option and not block.is_nested
    return "\n".join(map(" ".join, lines))


def opens_list(text: str) -> bool:
    return text.endswith(":") and find_cue(text[-120:]) is not None


def _is_bare_option(previous: Block, line: Line) -> bool:
    """A list copied from a web page often loses its bullets."""
    if line.kind != "prose" or opens_with_mark(line.folded) or OPENS_TRIGGER.match(line.folded):
        return False
    if previous.is_item and previous.first.kind == "prose":
        return previous.first.after_blank or not line.after_blank
    return opens_list(plain(previous.markdown))


def _carries_on_as_typed(group: list[Line], line: Line, _wrapping: Wrapping) -> bool:
    last = group[-1]
    is_fresh = opens_with_mark(line.folded) or line.folded.startswith(("spend ", "when "))
    goes_on = line.kind == "prose" and not last.closed and line.text[:1].islower() and not is_fresh
    return goes_on and (len(last.text) > _SHORTEST_WRAPPED or last.text.endswith(","))


def _carries_on(group: list[Line], line: Line, wrapping: Wrapping) -> bool:
    first, last = group[0], group[-1]
    if line.kind != "prose" or last.kind in {"heading", "columns"}:
        return False
    is_number = line.text[:1].isdigit() and WANTS_NUMBER.search(last.folded[-10:])
    if is_number or (line.text.startswith("+") and last.folded.endswith(("roll", "rolls", "2d6"))):
        return True
    cut = wrapping.is_cut(last, line)
    if opens_with_mark(line.folded) and not line.folded.startswith("on "):
        return cut and bool(re.search(r"\b(?:an?|on|the)$", last.folded[-5:]))
    if cut and (wrapping.width or first.kind == "item" or not line.after_blank):
        return True
    if line.after_blank and wrapping.cased and not wrapping.spaced:
        return False
    return _follows_a_whole_line(group, line, wrapping)


def _follows_a_whole_line(group: list[Line], line: Line, wrapping: Wrapping) -> bool:
    """Whether it carries on from a line that wasn't plainly cut short."""
    first, last = group[0], group[-1]
    full = wrapping.is_full(last, line)
    if last.closed:
        indented = first.kind == "item" and line.depth > first.depth
        return (full or indented) and not line.after_blank and not opens_list(last.text)
    if first.kind == "item":
        starts_afresh = opens_with_mark(line.folded) or bool(OPENS_TRIGGER.match(line.folded))
        starts_afresh = starts_afresh or (wrapping.cased and line.after_blank)
        return not starts_afresh and (full or line.depth > first.depth)
    if FIELD.match(first.folded) and OPENS_TRIGGER.match(line.folded):
        return False
    return full or _is_unfinished(last, line)


def _is_unfinished(last: Line, line: Line) -> bool:
    # Unlike a name or an option, such a line needs a full stop to be complete.
    unfinished = re.search(r"[.,] ", last.text) or OPENS_TRIGGER.match(last.folded)
    mid_sentence = unfinished and not line.after_blank and not OPENS_TRIGGER.match(line.folded)
    return bool(_BROKEN_WORD.search(last.text[-3:]) or mid_sentence)


def _join(lines: list[Line]) -> str:
    parts: list[str] = []
    for line in lines:
        if parts and _BROKEN_WORD.search(parts[-1][-3:]) and line.text[:1].isalpha():
            parts[-1] = parts[-1][:-1]
        elif parts:
            parts.append(" ")
        parts.append(line.markdown)
    return "".join(parts)
