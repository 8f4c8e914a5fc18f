"""Finds the names in a source that has lost its heading marks."""

import re
from collections.abc import Iterator, Sequence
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
    r"trigger|notes?|examples?|special|effect|require[sd]|replaces|roll|options?|tip"
    r"|results?|outcomes?"
)
_CHECKBOXES = frozenset("❍❑❏❒☐□☑☒")
_CAPITALS = re.compile(r"(?P<name>[A-Z][A-Z'’!&, -]{2,50}[A-Z!])\.? (?=When(?:ever)? )")
_PREREQUISITE = re.compile(r"\(?(?:require[sd]|replaces)\b")
_INSTRUCTS = re.compile(r"^(?:choose|pick|ask|spend|hold|you|also|then|or|and|if|for)\b")
_LABELLED_LIST = re.compile(r"[^:]+: [^,]+,[^,]+,")
_FEW = 3
_SPEAKERS = frozenset({"gm", "mc", "dm", "keeper", "player"})
_PART_OF_MOVE = re.compile(r"trigger|roll|results?|outcomes?|options")


def mark_headings(lines: Sequence[Line], wrapping: Wrapping) -> list[Line]:
    lines = [_unless_part_of_move(line) for line in lines]
    return list(_with_their_like(_with_sure_names(lines, wrapping)))


def _unless_part_of_move(line: Line) -> Line:
    if line.kind != "heading" or line.depth == 1:
        return line
    label = line.folded.removesuffix(":")
    marks = find_marks(f"{label}: ")
    is_range = marks and not marks[0].start and marks[0].end >= len(label) and marks[0].span
    if is_range or _PART_OF_MOVE.fullmatch(label):
        return replace(line, kind="prose", markdown=f"{line.text.removesuffix(':')}:", depth=0)
    return line


def _with_their_like(lines: list[Line]) -> Iterator[Line]:
    """A name with no trigger after it is known by being set like those of its section that have."""
    sections: list[list[Line]] = [[]]
    for line in lines:
        if line.kind == "heading" and line.depth != UNMARKED:
            sections.append([])
        sections[-1].append(line)
    for section in filter(None, sections):
        forms = {line.form for line in section if line.form}
        if section[0].kind == "heading" and section[0].folded.endswith("moves"):
            forms |= set() if forms else {"prose **", "item **"}
        has_bare_names = sum(_is_bare(line) for line in section) >= _FEW
        lines_around = zip([None, *section], section, [*section[1:], None], strict=False)
        for previous, line, following in lines_around:
            if (
                has_bare_names
                and previous
                and following
                and _stands_alone(previous, line, following)
            ):
                yield replace(line, kind="heading", depth=UNMARKED)
                continue
            is_fresh = not previous or previous.closed or previous.kind == "item"
            is_body = previous is not None and previous.kind == "heading" and previous.form
            if is_body or not (is_fresh or line.after_blank) or not (parts := _named(line)):
                yield line
            elif parts[0].form in forms and not _is_subject(line, parts):
                yield from parts
            else:
                yield line


def _is_bare(line: Line) -> bool:
    """A name on a line of its own, with no mark at all."""
    return line.kind == "heading" and line.depth == UNMARKED and line.after_blank and not line.form


def _stands_alone(previous: Line, line: Line, following: Line) -> bool:
    is_spaced = (
        line.after_blank and following.after_blank and line.kind == following.kind == "prose"
    )
    return (
        is_spaced
        and (previous.closed or previous.kind == "item")
        and _is_titled(line.text)
        and could_be_name(line.text)
        and ":" not in line.text
        and not could_be_name(following.text)
    )


def _is_subject(line: Line, parts: list[Line]) -> bool:
    """Bold words may just open a sentence."""
    return parts[-1].text[:1].islower() and line.text[len(parts[0].text) :][:2].strip().isalpha()


def _with_sure_names(lines: Sequence[Line], wrapping: Wrapping) -> list[Line]:
    has_marks = sum(line.kind == "heading" for line in lines) > 1
    marked: list[Line] = []
    in_list = False
    for line, following in zip_longest(lines, lines[1:]):
        previous = marked[-1] if marked else None
        is_past_list = line.kind == "prose" and previous is not None and previous.kind == "item"
        if (not in_list or is_past_list) and (parts := run_in(previous, line)):
            marked += parts
            in_list = opens_list(parts[1].text)
        elif following and _is_heading(
            previous, line, following, wrapping, wary=in_list, has_marks=has_marks
        ):
            form = "alone" if _BOLD.fullmatch(line.markdown) else ""
            marked.append(replace(line, kind="heading", depth=UNMARKED, form=form))
            in_list = False
        else:
            marked.append(line)
            heading = previous.folded if previous and previous.kind == "heading" else ""
            opens = opens_list(line.text) and "moves" not in f"{heading} {line.folded}"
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
        and not (_PREREQUISITE.match(folded) and ":" in text)
        and not find_marks(f"{folded}: ")
        and not (find_rolls(text) and re.search(r"\+|\(roll|, roll", folded))
    )


def run_in(previous: Line | None, line: Line) -> list[Line]:
    """A name at the head of its own first line: "Name: When you…"."""
    if not (parts := _named(line))[1:]:
        return []
    is_apart = line.after_blank and (line.markdown.startswith("**") or line.text[:3].isupper())
    follows_on = previous and not previous.closed and previous.kind != "item"
    if follows_on and line.kind == "prose" and not is_apart:
        return []
    opens = OPENS_TRIGGER.match(parts[1].folded) or _PREREQUISITE.match(parts[1].folded)
    return parts if opens or line.bullet in _CHECKBOXES else []


def _named(line: Line) -> list[Line]:
    """The line as a name and any words after it, if it could be that."""
    if line.kind not in {"prose", "item"}:
        return []
    if line.kind == "prose" and _BOLD.fullmatch(line.markdown) and could_be_name(line.text):
        return [replace(line, kind="heading", depth=UNMARKED, form="alone")]
    if not (match := _CAPITALS.match(line.markdown) or _RUN_IN.match(line.markdown)):
        return []
    name = plain(match["name"] or match["bold"]).rstrip(":.")
    if not could_be_name(name) or OPENS_TRIGGER.match(fold(name)) or fold(name) in _SPEAKERS:
        return []
    is_plausible = not _INSTRUCTS.search(fold(name)) and (
        _is_titled(name) or name.count(" ") < _FEW
    )
    style = "**" if not match["name"] else "capitals" if name.isupper() else "plain"
    form = f"{line.kind} {style}" if is_plausible or style != "plain" else name
    body = replace(line, kind="prose", markdown=line.markdown[match.end() :], bullet="")
    return [replace(line, kind="heading", markdown=name, depth=UNMARKED, form=form), body]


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
    if line.kind != "prose" or not could_be_name(name) or _LABELLED_LIST.match(name):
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
