"""Two people typed into one field at once: keep what both of them wrote."""

from rapidfuzz.distance import Levenshtein

Edit = tuple[int, int, list[str]]


def _edits(base: list[str], changed: list[str]) -> list[Edit]:
    """Each run of changed lines, as where it starts and ends in the base, and what it became."""
    edits: list[Edit] = []
    start = first = 0
    for same in Levenshtein.editops(base, changed).as_matching_blocks():
        if (start, first) != (same.a, same.b):
            edits.append((start, same.a, changed[first : same.b]))
        start, first = same.a + same.size, same.b + same.size
    return edits


def merge(base: str, theirs: str, mine: str) -> str:
    """Line by line. Where both changed the same line, both versions stay, theirs first."""
    if theirs in (base, mine):
        return mine
    lines = base.splitlines()
    edits = _edits(lines, theirs.splitlines()) + _edits(lines, mine.splitlines())
    merged: list[str] = []
    position = 0
    last: Edit = (-1, -1, [])
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        told = set(last[2] if (start, end) == last[:2] else ())
        merged += lines[position:start] + [line for line in new if line not in told]
        last = (start, end, new)
        position = max(position, end)
    return "\n".join(merged + lines[position:])
