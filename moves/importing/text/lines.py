"""Cuts a source into lines, putting back the breaks that a paste has lost."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from .spelling import DASHES, fold, plain, tidy

Kind = Literal["prose", "item", "heading", "row", "columns"]

_BARS_IN_ROW = 3
_SPACE = r"[^\S\n]"
_LOST_BREAK = re.compile(
    rf"(?<=\s)(?=#{{2,6}}{_SPACE}|[•●▪◦‣❑☐□])|(?<=\|){_SPACE}{{1,3}}(?=\|)|<br ?/?>", re.IGNORECASE
)
_HEADING = re.compile(r"(#{1,6}) (.*)")
_BULLET = re.compile(
    rf"(?:[•●▪◦‣·○■►▶➤◆❖✴✷✦✱★❑☐□\uf0b7] ?|[{DASHES}*+] |[1-9][.)] )(?:\[[ xX]\] )?"
)
_QUOTE = re.compile(r"^(?:> ?)+")
_RULE = re.compile(rf"[{DASHES}=*_|: ]*")
_PAGE = re.compile(r"(?:page |p\. ?|- ?)?[0-9]{1,3}(?: of [0-9]{1,3}| -)?")
_WANTS_NUMBER = re.compile(r"\b(?:hold|choose|pick|ask|mark|take|on a)$")
_COLUMNS = re.compile(r"(?:roll|result|total|dice|2d6) ?\|[a-z |]{1,40}")
_CLOSED = re.compile(r"[.!?…:][\"')\]]{0,2}$")
_SENTENCE_CASE = re.compile(r"\b[A-Z][a-z]")


@dataclass(frozen=True)
class Line:
    start: int
    """Its place in the source."""
    number: int
    kind: Kind
    markdown: str
    """Without its bullet or heading mark."""
    depth: int = 0
    """A heading's level; otherwise the indent."""
    bullet: str = ""
    after_blank: bool = False

    @cached_property
    def text(self) -> str:
        return plain(self.markdown)

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @property
    def closed(self) -> bool:
        """Whether it ends a sentence, or can't be carried on."""
        return self.kind in {"heading", "columns"} or bool(_CLOSED.search(self.folded[-4:]))


def split_lines(text: str) -> list[Line]:
    """Blank lines, rules and page numbers are left out."""
    lines: list[Line] = []
    blank = False
    for start, number, raw in _pieces(text):
        words = _QUOTE.sub("", tidy(raw))
        if _RULE.fullmatch(words):
            if lines and not blank:
                lines[-1] = _underlined(lines[-1], words)
            blank = True
            continue
        indent = len(raw) - len(raw.lstrip())
        lines.append(_classify(Line(start, number, "prose", words, indent, after_blank=blank)))
        blank = False
    return [line for place, line in enumerate(lines) if not _is_page_number(lines, place)]


def has_case(text: str) -> bool:
    """Whether capitals mean anything here: they don't if all or none of it is in capitals."""
    return bool(_SENTENCE_CASE.search(text))


def _pieces(text: str) -> Iterator[tuple[int, int, str]]:
    offset = 0
    for number, whole in enumerate(text.splitlines(keepends=True), 1):
        start = 0
        for end, resume in [*(cut.span() for cut in _LOST_BREAK.finditer(whole)), (len(whole), 0)]:
            piece = whole[start:end]
            if resume and not piece.strip(" \t>") and end == resume:
                continue
            # A flattened table's first row is still stuck to the sentence before it.
            bar = piece.find("|")
            if bar > 0 and piece.count("|") >= _BARS_IN_ROW and piece.rstrip().endswith("|"):
                if piece[:bar].strip():
                    yield offset + start, number, piece[:bar]
                start, piece = start + bar, piece[bar:]
            yield offset + start, number, piece
            start = resume
        offset += len(whole)


def _underlined(line: Line, rule: str) -> Line:
    if line.kind == "row" and "|" in rule and not any(map(str.isdigit, line.text)):
        return replace(line, kind="columns")
    if line.kind == "prose" and rule.startswith("===") and not line.closed:
        return replace(line, kind="heading", depth=1)
    return line


def _classify(line: Line) -> Line:
    words = line.markdown
    if heading := _HEADING.fullmatch(words):
        return replace(
            line, kind="heading", markdown=heading[2].rstrip("# "), depth=len(heading[1])
        )
    if words.startswith("|"):
        cells = words.strip("| ")
        kind: Kind = "columns" if _COLUMNS.fullmatch(fold(plain(cells))) else "row"
        return replace(line, kind=kind, markdown=": ".join(map(str.strip, cells.split("|"))))
    words = words.rstrip("| ")
    if bullet := _BULLET.match(words):
        mark = "1" if words[0].isdigit() else fold(words[0])
        return replace(line, kind="item", markdown=words[bullet.end() :], bullet=mark)
    return replace(line, markdown=words)


def _is_page_number(lines: list[Line], place: int) -> bool:
    line = lines[place]
    if line.kind == "item" and line.bullet == "-":
        return bool(re.fullmatch(r"[0-9]{1,3} -", line.folded))
    if line.kind != "prose" or not _PAGE.fullmatch(line.folded):
        return False
    wanted = place and len(line.text) == 1 and _WANTS_NUMBER.search(lines[place - 1].folded[-10:])
    supplied = place + 1 < len(lines) and lines[place + 1].text[:1].isdigit()
    return not wanted or supplied
