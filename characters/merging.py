"""Two people typed into one field at once: keep what both of them wrote."""

from difflib import SequenceMatcher

Edit = tuple[int, int, list[str]]


def _edits(base: list[str], changed: list[str]) -> list[Edit]:
    opcodes = SequenceMatcher(None, base, changed, autojunk=False).get_opcodes()
    return [(start, end, changed[a:b]) for tag, start, end, a, b in opcodes if tag != "equal"]


def merge(base: str, theirs: str, mine: str) -> str:
    """Line by line. Where both changed the same line, both versions stay, theirs first."""
    if theirs in (base, mine):
        return mine
    lines = base.splitlines()
    edits = _edits(lines, theirs.splitlines())
    edits += [edit for edit in _edits(lines, mine.splitlines()) if edit not in edits]
    merged: list[str] = []
    position = 0
    last: Edit = (-1, -1, [])
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        told = last[2] if (start, end) == last[:2] else []
        merged += lines[position:start] + [line for line in new if line not in told]
        last = (start, end, new)
        position = max(position, end)
    return "\n".join(merged + lines[position:])
