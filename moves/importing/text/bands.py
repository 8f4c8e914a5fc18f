"""Settles which totals each mark covers, and how good they are."""

from collections.abc import Sequence
from dataclasses import dataclass

from moves.engine import Quality

from .ranges import DIE, Label, Mark, Span

_SUMMED: dict[Label, Span] = {
    "critical": (12, None),
    "success": (10, None),
    "mixed": (7, 9),
    "miss": (None, 6),
    "hit": (7, None),
}
_POOL: dict[Label, Span] = {"success": (6, 6), "mixed": (4, 5), "miss": (1, 3), "hit": (4, None)}
_USUAL: dict[Span, Label] = {span: label for label, span in (*_SUMMED.items(), *_POOL.items())} | {
    (10, 11): "success",
    (10, 12): "success",
    (4, 6): "hit",
}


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
    usual = _POOL if is_pool(spans) else _SUMMED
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
        own.append(Band(span, label) if span and label and label != "hit" else None)
    covered = list(dict.fromkeys(band for band in own if band and band.quality != "miss"))
    qualities: tuple[Quality, ...] = ("success", "mixed")
    for quality in qualities:
        if all(band.quality != quality for band in covered):
            covered.append(Band(usual[quality], quality))
    return [covered if place in hits else [band] if band else [] for place, band in enumerate(own)]


def _label(span: Span, top: int, *, odd: bool) -> Label:
    low, high = span
    if span in _USUAL and not odd:
        return _USUAL[span]
    if low is None or low <= 1:
        return "miss"
    if low == top and (high is None or low in {DIE, high} or high > DIE * 2):
        return "success" if odd else "critical"
    return "mixed"
