"""Joins lines into paragraphs, across columns and pages, and writes them as Markdown."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from moves.importing.documents.looks import LARGER, Look, heading_levels, is_heading
from moves.importing.documents.notes import ASIDE

from .printed import Piece, Span, usual_look

_BULLET = re.compile(r"[•●▪◦‣○■►▶➤◆❖❍❑☐□☑☒]|[-–—*·] (?!\d)|[1-9][.)] (?=[A-Z])")
_CLOSED = re.compile(r"[.!?…:][\"'”’)\]]{0,2}$")
_FIELD = re.compile(r"\b(?:Requires|Required|Replaces): [^.,]{1,40}$")
_COMPOUND = re.compile(r"\b[^\W\d_]{1,30}-[^\W\d_]{1,30}")
_WORD = re.compile(r"[^\W\d_]{1,30}")
_SPACED = re.compile(r"(?:\S ){3,}\S")
_PARAGRAPH_GAP = 1.15
_INDENT = 0.6
_NARROWEST_EMS = 9
_JUSTIFIED = 0.8
_FEWEST_FLUSH = 10
_MOST_NAME = 60


class _Setting(NamedTuple):
    """How the body of the book is set."""

    body: Look
    leading: float
    is_justified: bool


@dataclass
class _Paragraph:
    spans: list[Span]
    text: str
    look: Look
    sidebar: int


def as_markdown(lines: list[Piece], body: Look) -> str:
    compounds = {word.lower() for line in lines for word in _COMPOUND.findall(line.text)}
    paragraphs = [_paragraph(each, compounds) for each in _grouped(lines, _setting(lines, body))]
    headings = set(map(id, _headings(paragraphs, body)))
    levels = heading_levels(each.look for each in paragraphs if id(each) in headings)
    written = []
    for sidebar, group in groupby(paragraphs, key=lambda each: each.sidebar):
        run = list(group)
        # A box with several headings is a panel of the page, and not an aside.
        is_aside = sidebar and not any(id(each) in headings for each in run[1:])
        parts = []
        for each in run:
            if id(each) in headings:
                mark = ASIDE if is_aside else "#" * levels[each.look] + " "
                parts.append(mark + _escaped(each.text))
            else:
                parts.append(("> " if is_aside else "") + _with_bold(_name_in_bold(each.spans)))
        written.append(("\n>\n" if is_aside else "\n\n").join(parts))
    return "\n\n".join(written)


def _headings(paragraphs: list[_Paragraph], body: Look) -> Iterator[_Paragraph]:
    """Moves may have a typeface or a colour of their own, which then marks no heading."""
    prose = Counter(each.look for each in paragraphs if len(each.text) > 2 * _MOST_NAME)
    for each in paragraphs:
        look = each.look
        is_prose = prose[look] > 1 and not look.bold and look.size < body.size * LARGER
        if is_heading(each.text, look, look if is_prose else body):
            yield each


def _setting(lines: list[Piece], body: Look) -> _Setting:
    wrapped = [
        (last, line)
        for last, line in pairwise(lines)
        if line.text[:1].islower() and 0 < line.bottom - last.bottom < 3 * line.size
    ]
    steps = Counter(round((line.bottom - last.bottom) / line.size, 1) for last, line in wrapped)
    leading = max(steps, key=steps.__getitem__, default=1.3) + 0.05
    flush = sum(last.edge - last.right < last.size / 4 for last, _line in wrapped)
    return _Setting(body, leading, flush > max(_FEWEST_FLUSH, len(wrapped) * _JUSTIFIED))


def _grouped(lines: list[Piece], setting: _Setting) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    latest: dict[int, list[Piece]] = {}
    for line in lines:
        group = latest.get(line.sidebar)
        if group and _carries_on(group, line, setting):
            group.append(line)
        else:
            groups.append([line])
            latest = {0: latest.get(0, []), line.sidebar: groups[-1]}
    return groups


def _carries_on(group: list[Piece], line: Piece, setting: _Setting) -> bool:
    body, leading, is_justified = setting
    first, last = group[0], group[-1]
    text, before = line.text, last.text
    if _BULLET.match(text) or max(line.size, last.size) > min(line.size, last.size) * LARGER:
        return False
    step = (line.bottom - last.bottom) / line.size
    is_below = step > 0 and line.left < last.right and last.left < line.right
    word = (line.right - line.left) * (len(text.split()[0]) + 2) / len(text) + line.size / 2
    slack = line.size if is_justified and not text[0].islower() else word
    is_full = last.right + slack > last.edge and last.right - last.left > last.size * _NARROWEST_EMS
    is_closed = bool(_CLOSED.search(before))
    is_cut = not is_closed and (text[0].islower() or before.endswith(("-", "–", ",", "+")))
    if line.size >= body.size * LARGER:
        return is_below and step < leading * _PARAGRAPH_GAP and (is_cut or line.size == last.size)
    if is_below and step > leading * _PARAGRAPH_GAP:
        return is_cut and is_full and text[0].islower()
    if is_cut:
        return is_full or not _BULLET.match(first.text) or _indent(line) > _indent(first)
    is_past_field = _FIELD.search(before) and text.startswith("When")
    if not is_full or is_past_field or _opens_with_name(last, line, closed=is_closed):
        return False
    shift = (line.left - last.left if is_below else _indent(line) - _indent(last)) / line.size
    if _BULLET.match(first.text):
        return shift > _INDENT if last is first else abs(shift) < _INDENT
    return shift < _INDENT and (not is_closed or (is_below and (last is first or shift > -_INDENT)))


def _indent(line: Piece) -> float:
    return line.left - line.margin


def _opens_with_name(last: Piece, line: Piece, *, closed: bool) -> bool:
    opening = line.spans[0]
    before = last.spans[-1].look
    if (opening.look.bold and not before.bold) or opening.look.colour != before.colour:
        return closed or opening.text.isupper() or opening.text.rstrip().endswith(":")
    return closed and bool(re.match(r"[^\Wa-z\d]{3}[^a-z.+]{0,40}(?:[:.]| When|$)", line.text))


def _paragraph(lines: list[Piece], compounds: set[str]) -> _Paragraph:
    spans: list[Span] = []
    for line in lines:
        fresh = [replace(span) for span in line.spans if span.text]
        if spans:
            spans[-1].text = _before_break(spans[-1].text, line.text, compounds)
        spans += fresh
    text = " ".join("".join(span.text for span in spans).split())
    inked = [span for span in spans if any(map(str.isalnum, span.text))]
    bold = all(span.look.bold for span in inked)
    capitals = text.isupper() or all(span.look.capitals for span in inked)
    look = usual_look(inked)._replace(bold=bold, capitals=capitals)
    text = text.replace(" ", "") if _SPACED.fullmatch(text) else text
    return _Paragraph(spans, text, look, lines[0].sidebar)


def _before_break(text: str, following: str, compounds: set[str]) -> str:
    """A hyphen stays only if the book spells the word with one elsewhere."""
    if not text.endswith(("-", "–", "—")) or text[-2:-1] == " ":
        return text + " "
    if text[-2:-1].isdigit():
        return text if following[0].isdigit() else text + " "
    head, tail = _WORD.findall(text[-31:]), _WORD.match(following)
    if text[-1] == "-" and head and tail and tail[0].islower():
        return text if f"{head[-1]}-{tail[0]}".lower() in compounds else text[:-1]
    return text


def _name_in_bold(spans: list[Span]) -> list[Span]:
    """A name at the head of its paragraph may stand out by its colour or its typeface alone."""
    start = next((place for place, span in enumerate(spans) if _WORD.search(span.text)), 0)
    name, rest = spans[start], spans[start + 1 :]
    if not rest or len(name.text) > _MOST_NAME or not name.look.differs_from(usual_look(rest)):
        return spans
    return [*spans[:start], replace(name, look=name.look._replace(bold=True)), *rest]


def _with_bold(spans: list[Span]) -> str:
    text = " ".join("".join(_runs(spans)).split())
    text = re.sub(r"^\*\*([•●▪◦■❑☐□☑☒]) ?", r"\1 **", text).replace("****", "")
    return re.sub(r"^[•●▪◦‣○►▶➤◆❖] ?|^\\\* ", "- ", re.sub(r"^[#>|]", r"\\\g<0>", text))


def _runs(spans: list[Span]) -> Iterator[str]:
    for bold, run in groupby(spans, key=lambda span: span.look.bold):
        text = _escaped("".join(span.text for span in run))
        words = text.strip()
        yield text.replace(words, f"**{words}**", 1) if bold and words else text


def _escaped(text: str) -> str:
    return text.replace("*", r"\*")
