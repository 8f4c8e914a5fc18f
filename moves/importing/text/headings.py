"""Finds the names in a source that has lost its heading marks."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from .blocks import FIELD, Wrapping, opens_list
from .lines import Line
from .opening import OPENS_TRIGGER, find_rolls
from .ranges import find_marks, opens_with_mark
from .spelling import DASHES, JOINING_WORDS, fold, plain

UNMARKED = 9
"""The level of a heading that has no mark to give it one."""
SECTION = re.compile(r"(?:.{0,60} )?(?:moves|actions|rules)(?: \(.{0,30}\))?")

_MOST_WORDS = 8
_MOST_LETTERS = 60
_BOLD = re.compile(r"(\*\*|__)[^*_]+\1:?")
_RUN_IN = re.compile(
    rf"(?:\*\*(?P<bold>[^*]{{2,60}})\*\*[:.]?(?: [{DASHES}])?"
    rf"|(?P<name>[^:.*]{{2,60}}?)(?::| [{DASHES}])) (?=\S)"
)
_NOT_NAMES = re.compile(
    r"trigger|notes?|examples?|special|effect|requires|replaces|roll|options?|tip|results?|outcomes?"
)
_CHECKBOXES = frozenset("❑☐□")


def mark_headings(lines: Sequence[Line], wrapping: Wrapping) -> list[Line]:
    has_marks = sum(line.kind == "heading" for line in lines) > 1
    marked: list[Line] = []
    in_list = False
    for line, following in zip_longest(lines, lines[1:]):
        previous = marked[-1] if marked else None
        if not in_list and (parts := run_in(previous, line)):
            marked += parts
        elif following and _is_heading(
            previous, line, following, wrapping, wary=in_list, has_marks=has_marks
        ):
            marked.append(replace(line, kind="heading", depth=UNMARKED))
            in_list = False
        else:
            marked.append(line)
            opens = opens_list(line.text) and "moves" not in line.folded
            in_list = opens or (in_list and not _ends_list(previous, line, following))
    return marked


def _ends_list(previous: Line | None, line: Line, following: Line | None) -> bool:
    if line.kind == "heading" or opens_with_mark(line.folded):
        return True
    if line.kind == "item":
        return following is not None and following.kind == "prose"
    if previous is None or previous.text.endswith(":"):
        return False
    return previous.kind == "item" or (line.after_blank and not previous.after_blank)


def could_be_name(text: str) -> bool:
    folded = fold(text)
    return (
        len(text) <= _MOST_LETTERS
        and len(text.split()) <= _MOST_WORDS
        and any(map(str.isalpha, text))
        and not re.search(r"[.,;:…(+-][\"')]?$|[.;?] |^[(\"]|^when(?:ever)? you", folded)
        and not _NOT_NAMES.fullmatch(folded)
        and not find_marks(f"{folded}: ")
        and not (find_rolls(text) and re.search(r"\+|\(roll|, roll", folded))
    )


def run_in(previous: Line | None, line: Line) -> list[Line]:
    """A name at the head of its own first line: "Name: When you…"."""
    if line.kind not in {"prose", "item"} or not (match := _RUN_IN.match(line.markdown)):
        return []
    if previous and not previous.closed and line.kind == "prose" and previous.kind != "item":
        return []
    name = plain(match["bold"] or match["name"]).rstrip(":.")
    body = replace(line, kind="prose", markdown=line.markdown[match.end() :], bullet="")
    is_move = OPENS_TRIGGER.match(body.folded) or line.bullet in _CHECKBOXES
    if not is_move or not could_be_name(name) or OPENS_TRIGGER.match(fold(name)):
        return []
    return [replace(line, kind="heading", markdown=name, depth=UNMARKED), body]


def _is_heading(
    previous: Line | None,
    line: Line,
    following: Line,
    wrapping: Wrapping,
    *,
    wary: bool,
    has_marks: bool,
) -> bool:
    bold = bool(_BOLD.fullmatch(line.markdown))
    triggers = bool(OPENS_TRIGGER.match(following.folded))
    name = line.text.removesuffix(":") if bold or triggers else line.text
    if line.kind != "prose" or not could_be_name(name):
        return False
    if FIELD.match(line.folded) and previous and previous.kind == "heading":
        return False
    if has_marks:
        if previous and previous.kind == "heading":
            return triggers and bool(SECTION.fullmatch(previous.folded))
        return triggers and previous is not None and (previous.closed or bold)
    if previous and previous.text.endswith(":") and not (triggers or "moves" in previous.folded):
        return False
    titled = wrapping.cased and _is_titled(name)
    if previous and not _stands_apart(previous, line, wrapping, sure=titled and triggers):
        return False
    if triggers and (titled or not wrapping.is_full(line, following)):
        return not line.closed or titled or not wrapping.cased or line.text.endswith(":")
    return not wary and _opens_passage(previous, line, following, wrapping, titled=titled)


def _stands_apart(previous: Line, line: Line, wrapping: Wrapping, *, sure: bool) -> bool:
    if previous.closed or (sure and line.after_blank):
        return True
    if wrapping.is_cut(previous, line) and (wrapping.width or wrapping.cased):
        return False
    if wrapping.cased and _is_titled(line.text) and " " in line.text:
        return True
    spaced = line.after_blank and not previous.after_blank
    return sure or spaced or not wrapping.is_full(previous, line)


def _opens_passage(
    previous: Line | None, line: Line, following: Line, wrapping: Wrapping, *, titled: bool
) -> bool:
    """With no trigger to follow it, a name needs more in its favour."""
    if wrapping.is_cut(line, following) or (line.closed and not titled):
        return False
    if previous and wrapping.cased and line.text[:1].islower():
        return False
    if following.kind == "item" and not titled and not SECTION.fullmatch(line.folded):
        return False
    return previous is None or not wrapping.is_full(line, following)


def _is_titled(text: str) -> bool:
    words = [word for word in text.split() if not JOINING_WORDS.fullmatch(word)]
    return not text[:1].islower() and not any(word[0].islower() for word in words)
