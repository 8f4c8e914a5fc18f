"""Finds the marks that open an outcome, such as "On a 7–9,", and the totals that each covers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from moves.engine import Quality

from .shapes import marks_by_shape
from .spelling import before
from .tokens import DIE, Label, Mark, Span, opened
from .tongues import is_foreign

_N = r"[0-9]{1,2}"
_RANGE = (
    rf"(?:{_N} ?(?:-{{1,2}}|to|/|or|~) ?{_N}(?![0-9+]|d[0-9]|-?[a-z]{{2}})"
    rf"|{_N} ?\+(?![0-9])"
    rf"|{_N},? (?:or|and) (?:more|higher|better|above|over|up|greater|less|lower|under|below|worse)"
    rf"|{_N} (?:up|plus)(?=[,:])"
    rf"|{_N}(?:-| -(?=[,:)])| minus)(?!\w)|(?:≥|≤|<=|>=) ?{_N}|{_N}(?![\w+]|-\w))"
)
_LABELS: dict[Label, str] = {
    "critical": r"critical(?: success| hit)?|crit",
    "mixed": r"(?:mixed|partial|weak)(?: success| hit| result)?",
    "success": r"(?:full|complete|total|strong) (?:success|hit)|success",
    "miss": r"miss|failure|fail|bad outcome",
    "hit": r"hit",
}
_LABEL = rf"(?:{'|'.join(_LABELS.values())})\b"
_MARK = re.compile(
    r"(?<![\w+/])(?P<lead>(?:on|with|if you (?:roll|get)) (?:an? |any )?"
    r"(?:(?:roll|result|total) of )?)?"
    rf"(?:(?P<label>{_LABEL})(?: ?\((?P<label_range>{_RANGE})\)| (?P<next_range>{_RANGE})(?=:))?"
    rf"|\(?(?P<range>{_RANGE})\)?(?: \((?P<range_label>{_LABEL})\)"
    rf"|:? (?P<next_label>{_LABEL})(?=:))?)"
    r"(?P<stop> ?(?:[,:…=→]|\.\.\.|-(?!\d)))? ?"
)
_OPENS_SENTENCE = re.compile(r"(?:^|\n|[.!?…][\"')]{0,2} )[^\w\n(]{0,3}$")
_OPENS_LINE = re.compile(r"(?:^|\n)(?:• )?$")
_OPENS_CLAUSE = re.compile(r"(?:[,;:-]|\band|\bbut) ?$")
_MENTION = re.compile(r"\b(?:even|as|like|than|except|levels?|from|the|of|choose|pick|hold) $")
# These need no colon after them, which "2-3 guards" would.
_UNMISTAKABLE = {(12, None), (10, None), (10, 11), (7, None), (7, 9), (None, 6), (4, 5)}
_NUMBERED = re.compile(r"\D{0,30}[0-9]")
_DOWNWARD = re.compile(r"-$|minus|less|lower|under|below|worse|≤|<")
SUMMED: dict[Label, Span] = {
    "critical": (12, None),
    "success": (10, None),
    "mixed": (7, 9),
    "miss": (None, 6),
    "hit": (7, None),
}
_SHORT_OF_SUCCESS = (None, 9)
_POOL: dict[Label, Span] = {"success": (6, 6), "mixed": (4, 5), "miss": (1, 3), "hit": (4, None)}
_USUAL: dict[Span, Label] = {span: label for label, span in (*SUMMED.items(), *_POOL.items())} | {
    (10, 11): "success",
    (10, 12): "success",
    (4, 6): "hit",
}


def find_marks(folded: str, *, foreign: bool | None = None) -> list[Mark]:
    if is_foreign(folded) if foreign is None else foreign:
        return marks_by_shape(folded)
    return [mark for match in _MARK.finditer(folded) if (mark := _mark(match))]


def opens_with_mark(folded: str) -> bool:
    if (match := _MARK.match(folded)) and _mark(match):
        return True
    marks = marks_by_shape(folded[:60]) if _NUMBERED.match(folded) else []
    return bool(marks) and marks[0].start == 0 and is_foreign(folded)


def _mark(match: re.Match[str]) -> Mark | None:
    written = match["range"] or match["label_range"] or match["next_range"]
    word = match["label"] or match["range_label"] or match["next_label"]
    span = _span(written) if written else None
    if span and span[0] is not None and span[1] is not None and span[0] > span[1]:
        return None
    earlier = before(match.string, match.start(), 12)
    opens = bool(_OPENS_SENTENCE.search(earlier))
    if _MENTION.search(earlier) or not _is_mark(match, span, earlier, opens=opens):
        return None
    label = next((key for key, words in _LABELS.items() if re.fullmatch(words, word or "")), None)
    if label == "success" and span is None and (match["lead"] or "").endswith("any "):
        label = "hit"
    return Mark(match.start(), match.end(), span, label, opens)


def _is_mark(match: re.Match[str], span: Span | None, earlier: str, *, opens: bool) -> bool:
    stop = (match["stop"] or "").strip()
    following = match.string[match.end() : match.end() + 1]
    is_range = span is not None and span[0] != span[1]
    if not stop and following in {".", ")", ";"}:
        return False
    if match["lead"]:
        if not match["lead"].startswith("on"):
            return opens and (is_range or bool(stop))
        return opens or is_range or bool(_OPENS_CLAUSE.search(earlier))
    if match["label_range"] or match["range_label"]:
        return opens or stop == ":"
    is_next = span in SUMMED.values() and earlier.endswith((", ", "; "))
    if (opens or is_next) and span in _UNMISTAKABLE and stop != ",":
        return True
    if _OPENS_LINE.search(earlier):
        return stop == ":" or (stop == "-" and (span is None or following != ""))
    return stop == ":" and (is_range or opens)


def _span(written: str) -> Span:
    first, *others = map(int, re.findall(_N, written))
    if others:
        return opened(first, others[0])
    if written.isdigit():
        return first, first
    return (None, first) if _DOWNWARD.search(written) else (first, None)


@dataclass(frozen=True)
class Band:
    span: Span
    quality: Quality


def is_pool(spans: Sequence[Span]) -> bool:
    """Whether these are the faces of one die, and not the sum of two."""
    faces = all(end is None or end <= DIE for span in spans for end in span)
    return faces and any(span not in {(None, DIE), (DIE, DIE)} for span in spans)


def bands_of(marks: Sequence[Mark]) -> list[list[Band]]:
    """For each mark, the bands it covers: several for any hit, none if no range can say it."""
    spans = [mark.span for mark in marks if mark.span]
    # With other dice, a 9- is just a miss.
    below = _SHORT_OF_SUCCESS if set(spans) <= {*_USUAL, _SHORT_OF_SUCCESS} else ()
    spans = [span for span in spans if span != below]
    usual = _POOL if is_pool(spans) else SUMMED
    top = max((low or 0 for low, _ in spans), default=0)
    odd = any(span not in _USUAL for span in spans)
    has_success = any(_USUAL.get(span) == "success" for span in spans)
    own: list[Band | None] = []
    hits = set()
    for place, mark in enumerate(marks):
        span = mark.span or (usual.get(mark.label) if mark.label else None)
        label = mark.label or (_label(span, top, odd=odd and not has_success) if span else None)
        if label == "success" and span == usual["hit"]:
            label = "hit"
        if label == "hit" and span == (10, None):
            label = "success"
        if label == "hit":
            hits.add(place)
        span = None if span == below else span
        own.append(Band(span, label) if span and label and label != "hit" else None)
    covered = list(dict.fromkeys(band for band in own if band and band.quality != "miss"))
    for plain in (Band(usual["success"], "success"), Band(usual["mixed"], "mixed")):
        if all(band.quality != plain.quality for band in covered):
            covered.append(plain)
    miss = next((b for b in own if b and b.quality == "miss"), Band(usual["miss"], "miss"))
    short = [*(band for band in covered if band.quality == "mixed"), miss]
    return [
        [band] if band else covered if place in hits else short * (mark.span == below)
        for place, (mark, band) in enumerate(zip(marks, own, strict=True))
    ]


def _label(span: Span, top: int, *, odd: bool) -> Label:
    low, high = span
    if span in _USUAL and not odd:
        return _USUAL[span]
    if low is None or low <= 1:
        return "miss"
    if low == top and (high is None or low in {DIE, high} or high > DIE * 2):
        return "success" if odd else "critical"
    return "mixed"
