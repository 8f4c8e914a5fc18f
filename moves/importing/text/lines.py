"""Cuts a source into lines, putting back the breaks that a paste has lost."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from .spelling import DASHES, JOINING_WORDS, fold, has_case, plain, tidy

Kind = Literal["prose", "item", "heading", "row", "columns"]

_BARS_IN_ROW = 3
_SPACE = r"[^\S\n]"
_LOST_BREAK = re.compile(
    rf"(?<=\s)(?=#{{2,6}}{_SPACE}|[•●▪◦‣❑☐□])|(?<=\|){_SPACE}{{1,3}}(?=\|)|<br ?/?>", re.IGNORECASE
)
_HEADING = re.compile(r"(#{1,6}(?= )|#{2,6}(?=[\w*])|#(?=[A-Z][a-z]+ [A-Za-z])) ?(.*)")
_BULLET = re.compile(
    rf"(?:[•●▪◦‣·○■►▶➤➢◆◇♦❖✴✷✦✱★❍❑❏❒☐□☑☒\ue000-\uf8ff] ?|[{DASHES}*+] |[1-9][.)] )"
    r"(?:\[(?P<tick>[ xX])\] |(?P<box>[❑❏❒☐□☑☒]) ?)?"
)
_TICKS = dict.fromkeys(" ❍❑❏❒☐□", False) | dict.fromkeys("xX☑☒", True)
_QUOTE = re.compile(r"^(?:> ?)+")
_RULE = re.compile(rf"[{DASHES}=*_|: ]*")
_PAGE = re.compile(r"(?:page |p\. ?|- ?)?[0-9]{1,3}(?: of [0-9]{1,3}| -)?")
WANTS_NUMBER = re.compile(r"\b(?:hold|choose|pick|ask|mark|take|on a)$")
_COLUMNS = re.compile(r"(?:roll|result|total|dice|2d6) ?\|[a-z |]{1,40}")
_CLOSED = re.compile(r"[.!?…:][\"')\]]{0,2}$")
_MOST_NAME_WORDS = 9
_OPENERS = re.compile(r"the|an?|you|your|if|on|at|while|after")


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
    guessed: bool = False
    """A heading that had to be parted from the text after it."""
    form: str = ""
    """How a name with no heading mark is set: in bold, say, at the head of a list item."""
    quoted: bool = False
    ticked: bool | None = None
    """`None` if it has no box to tick."""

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
        words, quotes = _QUOTE.subn("", tidy(raw))
        if _RULE.fullmatch(words):
            if lines and not blank:
                lines[-1] = _underlined(lines[-1], words)
            blank = True
            continue
        indent = len(raw) - len(raw.lstrip())
        line = Line(start, number, "prose", words, indent, after_blank=blank, quoted=bool(quotes))
        lines.append(line if lines and _ends_phrase(lines[-1], words) else _classify(line))
        blank = False
    kept = [line for place, line in enumerate(lines) if not _is_page_number(lines, place)]
    pieces = Counter(line.number for line in kept)
    parted = (_parted(line, flattened=pieces[line.number] > 1 or len(pieces) == 1) for line in kept)
    return [line for parts in parted for line in parts]


def count_lines(text: str) -> int:
    return len(text.splitlines()) + len(_LOST_BREAK.findall(text))


def _parted(line: Line, *, flattened: bool) -> Iterator[Line]:
    words = line.markdown.split()
    if line.kind == "heading" and flattened and (length := name_length(words)) < len(words):
        yield replace(line, markdown=" ".join(words[:length]), guessed=True)
        yield replace(line, markdown=" ".join(words[length:]), kind="prose", depth=0)
    else:
        yield line


def name_length(words: list[str]) -> int:
    """How many of these words are the heading. The rest begin its text."""
    head = [word.strip("*_") for word in words[: _MOST_NAME_WORDS + 1]]
    folded = [fold(word) for word in head]
    for place, word in enumerate(folded[1:], 1):
        if word in {"when", "whenever"} and (head[place][0].isupper() or not has_case(head[0])):
            return place
    if not re.search(r"[.:][\"')*]*$|[.!?] \w+ \w+ ", " ".join(words)):
        return len(words)
    last_capital = 0
    for place, word in enumerate(head if has_case(" ".join(words)) else []):
        if word[:1].isupper():
            last_capital = place
        elif not JOINING_WORDS.fullmatch(word):
            break
        if word.endswith((".", ",", ":")):
            break
    if not last_capital:
        return 3 if folded[1:2] and JOINING_WORDS.fullmatch(folded[1]) else 1
    previous = last_capital - 1
    opened = previous and head[previous][:1].isupper() and _OPENERS.fullmatch(folded[previous])
    return previous if opened else last_capital


def _ends_phrase(previous: Line, words: str) -> bool:
    """What looks like a bullet can be the wrapped end of "hold 1.", "7 - 9" or "roll + x"."""
    if words.startswith("+ "):
        return previous.folded.endswith(("roll", "rolls", "2d6"))
    if re.match(r"[1-9]\. ", words):
        return bool(WANTS_NUMBER.search(previous.folded[-10:]))
    return bool(re.match(rf"[{DASHES}] [0-9]", words) and re.search(r"\ba [0-9]$", previous.folded))


def _pieces(text: str) -> Iterator[tuple[int, int, str]]:
    offset = 0
    for number, whole in enumerate(text.splitlines(keepends=True), 1):
        start = 0
        for end, resume in [*(cut.span() for cut in _LOST_BREAK.finditer(whole)), (len(whole), 0)]:
            piece = whole[start:end]
            if resume and not piece.strip(" \t>-*") and end == resume:
                continue
            if start and whole.startswith("> #"):
                piece = f"> {piece}" if piece.startswith("#") else piece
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
        marks, name = heading.groups()
        return replace(line, kind="heading", markdown=name.rstrip("# "), depth=len(marks))
    if words.startswith("|"):
        cells = words.strip("| ")
        kind: Kind = "columns" if _COLUMNS.fullmatch(fold(plain(cells))) else "row"
        return replace(line, kind=kind, markdown=": ".join(map(str.strip, cells.split("|"))))
    words = words.rstrip("| ")
    if bullet := _BULLET.match(words):
        mark = "1" if words[0].isdigit() else fold(words[0])
        ticked = _TICKS.get(bullet["tick"] or bullet["box"] or mark)
        words = words[bullet.end() :]
        return replace(line, kind="item", markdown=words, bullet=mark, ticked=ticked)
    return replace(line, markdown=words)


def _is_page_number(lines: list[Line], place: int) -> bool:
    line = lines[place]
    if line.kind == "item" and line.bullet == "-":
        return bool(re.fullmatch(r"[0-9]{1,3} -", line.folded))
    if line.kind != "prose" or not _PAGE.fullmatch(line.folded):
        return False
    wanted = place and len(line.text) == 1 and WANTS_NUMBER.search(lines[place - 1].folded[-10:])
    supplied = place + 1 < len(lines) and lines[place + 1].text[:1].isdigit()
    return not wanted or supplied
