"""Three-way merges of rows: as a page was opened, as it is posted, and as they are saved now."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from .snapshots import Cells, Row

REMOVED = "DELETE"
"""Stands among a row's clashes when the post removes it, and the other edit changed it."""


@dataclass(eq=False)
class Merged:
    cells: Cells
    saved: Row | None = None
    """The row that it is saved over. With none, it is added."""
    removed: bool = False
    clashes: list[str] = field(default_factory=list)
    revived: bool = False
    """The post changes it, and the other edit removed it."""


def merge_row(base: Row, mine: Row, theirs: Row, sets: Collection[str] = ()) -> Merged:
    """Where both changed a field, it keeps what was typed. `sets` are lists of ticks."""
    if mine.removed:
        is_clash = theirs.cells != base.cells or REMOVED in base.disputed
        return Merged(theirs.cells, theirs, True, [REMOVED] if is_clash else [])
    merged = Merged({}, theirs)
    for name in mine.cells | theirs.cells:
        old, typed, saved = (row.cells.get(name, []) for row in (base, mine, theirs))
        if typed != saved and name in base.disputed:
            merged.clashes.append(name)
        elif typed == old:
            typed = saved
        elif name in sets:
            dropped = set(old) - (set(typed) & set(saved))
            typed = [each for each in dict.fromkeys(typed + saved) if each not in dropped]
        elif saved not in (old, typed):
            merged.clashes.append(name)
        merged.cells[name] = typed
    return merged


def merge_rows(
    base: Sequence[Row], mine: Sequence[Row], theirs: Sequence[Row], sets: Collection[str] = ()
) -> tuple[list[Merged], bool]:
    """The rows in order, and whether each edit gave them an order of its own."""
    opened = {row.id: row for row in base}
    became = _pair(base, theirs, (lambda row: row.id, *_LIKENESSES))
    added = [row for row in mine if row.id not in opened and not row.removed]
    arrived = _except(theirs, became.values())
    twins = _pair(added, arrived, (_key, _content, _name))

    typed: list[Merged] = []
    for row in mine:
        old = opened.get(row.id)
        saved = became.get(id(old)) if old else twins.get(id(row))
        if saved and not (old and _is_replaced(old, row, saved)):
            # A new row may leave its key to the server.
            cells = {name: saved.cells[name] for name in _KEYS if name in saved.cells} | row.cells
            typed.append(merge_row(old or Row(), Row("", cells, row.removed), saved, sets))
        elif not row.removed and (old is None or row.cells != old.cells):
            typed.append(Merged(row.cells, revived=old is not None))

    over = {id(each.saved): each for each in typed if each.saved}
    stored = [over.get(id(row)) or Merged(row.cells, row) for row in theirs]
    first = [over[key] for row in base if (key := id(became.get(id(row)))) in over]
    ordered: list[Merged] = []
    is_disputed = False
    # Steps are in order only within their run.
    for run in dict.fromkeys(map(_run, typed + stored)):
        was, ours, others = ([e for e in rows if _run(e) == run] for rows in (first, typed, stored))
        our_order, their_order = ([e for e in rows if e in was] for rows in (ours, others))
        is_disputed |= was != our_order != their_order != was
        ordered += _woven(others, ours) if our_order == was else _woven(ours, others)
    return ordered, is_disputed


_KEYS = ("key", "list_key")


def _run(row: Merged) -> str:
    return "".join(row.cells.get("hook", ()))


def _told_by(row: Row, *names: str) -> Hashable:
    """Nothing, if the row lacks the first of these fields."""
    return names[0] in row.cells and tuple(tuple(row.cells.get(name, ())) for name in names)


def _key(row: Row) -> Hashable:
    return _told_by(row, *_KEYS, "when")


def _content(row: Row) -> Hashable:
    return tuple((name, *row.cells[name]) for name in sorted(row.cells))


def _name(row: Row) -> Hashable:
    return _told_by(row, "label", "list_key") or _told_by(row, "title") or _told_by(row, "name")


_LIKENESSES: tuple[Callable[[Row], Hashable], ...] = (
    _key,
    lambda row: _told_by(row, *_KEYS),
    _content,
    lambda row: "key" not in row.cells and (_name(row) or _told_by(row, "hook", "kind")),
)
"""How to know a row that a paste or a restore has made anew, from the surest sign down."""


def _pair(
    rows: Sequence[Row], others: Sequence[Row], signs: Sequence[Callable[[Row], Hashable]]
) -> dict[int, Row]:
    """The other that each row is, by the row's `id()`."""
    pairs: dict[int, Row] = {}
    for sign in signs:
        free: dict[Hashable, list[Row]] = {}
        for other in _except(others, pairs.values()):
            free.setdefault(sign(other), []).append(other)
        for row in rows:
            if id(row) not in pairs and (told := sign(row)) and free.get(told):
                pairs[id(row)] = free[told].pop(0)
    return pairs


def _except(rows: Sequence[Row], taken: Collection[Row]) -> list[Row]:
    ids = set(map(id, taken))
    return [row for row in rows if id(row) not in ids]


def _is_replaced(base: Row, mine: Row, theirs: Row) -> bool:
    """The fields of two kinds of step can't be mixed, so then both steps are shown."""
    if mine.removed or "hook" not in base.cells or base.cells in (mine.cells, theirs.cells):
        return False
    return mine.cells.get("kind") != theirs.cells.get("kind")


def _woven(leading: list[Merged], other: list[Merged]) -> Iterator[Merged]:
    """The leading order, with each row that it lacks before the one that followed it."""
    known = set(leading)
    before: dict[Merged, list[Merged]] = {}
    waiting: list[Merged] = []
    for row in other:
        if row in known:
            before[row], waiting = waiting, []
        else:
            waiting.append(row)
    for row in leading:
        yield from before.get(row, ())
        yield row
    yield from waiting
