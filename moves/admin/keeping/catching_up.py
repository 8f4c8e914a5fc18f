"""Rewrite a post as if its page had been opened just now, and the same edits made on it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from .clashes import Clash
from .merging import REMOVED, Merged, merge_row, merge_rows
from .once import RESTORE
from .snapshots import Fields, Row, Snapshot, holds_many, read_cells, row_fields, write_cells

OPENED = "opened"
"""The field in which a page carries its snapshot."""


class CatchUp:
    """`main` and `formsets` are the page's forms as they are now, unbound."""

    def __init__(self, post: QueryDict, opened: Snapshot, main: Any, formsets: list[Any]) -> None:
        self.data = post
        self.notes: list[str] = []
        """What must be seen before this can be saved."""
        self.is_merged = False
        self._post, self._opened = post, opened
        self._rows: dict[str, Merged] = {}
        if RESTORE not in post:
            for row in _every_row(opened):
                row.disputed = []

        self._is_gone = main.instance.pk is None
        if self._is_gone:
            now = Snapshot(opened.game, opened.key, Row(), {})
            if opened.main.id:
                message = _("This was deleted while you had it open. Save to make it again.")
                self.notes.append(message)
        else:
            now = Snapshot.of(opened.game, main, formsets)
        if now == opened:
            return

        self.data = post.copy()
        self.is_merged = _contents(now) != _contents(opened)
        self._merge_main(main, now)
        for formset in formsets:
            self._merge_rows(formset, now.rows.get(formset.prefix, []))
        self.data[OPENED] = now.signed()
        if any(row.clashes or row.revived for row in self._rows.values()):
            self.notes.append(
                _(
                    "Nothing is saved yet, because an edit made elsewhere clashes with yours."
                    " Choose what to keep where it is marked, and save again."
                )
            )

    def mark(self, forms: Iterable[Any]) -> None:
        """Show each clash on the bound form that it is in."""
        for form in forms:
            row = self._rows.get(form.add_prefix(""))
            if row is None:
                continue
            form.was_removed_elsewhere = row.revived
            form.was_changed_elsewhere = REMOVED in row.clashes
            for name in row.clashes:
                if row.saved and name != REMOVED:
                    clash = Clash(form[name], row.saved.cells.get(name, []))
                    form.add_error(name, clash.error())

    def _merge_main(self, main: Any, now: Snapshot) -> None:
        base = self._opened.main
        mine = Row("", read_cells(self._post, "", main.fields, main._meta.model, base.cells))
        if self._is_gone:
            merged = Merged(mine.cells)
            self.data["game"] = str(now.game)
        else:
            merged = merge_row(base, mine, now.main, _sets(main.fields))
        self._write("", main.fields, merged)

    def _merge_rows(self, formset: Any, theirs: list[Row]) -> None:
        prefix, fields = formset.prefix, row_fields(formset.empty_form)
        base = self._opened.rows.get(prefix, [])
        mine = self._posted_rows(formset, fields, base)
        rows, is_disputed = merge_rows([] if self._is_gone else base, mine, theirs, _sets(fields))
        if is_disputed:
            message = _("The %s were put in another order elsewhere. Save again to keep yours.")
            self.notes.append(message % formset.model._meta.verbose_name_plural)

        for name in [name for name in self.data if name.startswith(f"{prefix}-")]:
            del self.data[name]
        self.data[f"{prefix}-TOTAL_FORMS"] = str(len(rows))
        self.data[f"{prefix}-INITIAL_FORMS"] = str(len(theirs))
        # A formset wants its saved rows first, whatever their order.
        placed = sorted(enumerate(rows), key=lambda each: each[1].saved is None)
        for index, (position, row) in enumerate(placed):
            start = f"{prefix}-{index}-"
            self._write(start, fields, row)
            self.data[f"{start}position"] = str(position)
            self.data[f"{start}id"] = row.saved.id if row.saved else ""
            if row.removed:
                self.data[start + REMOVED] = "on"

    def _posted_rows(self, formset: Any, fields: Fields, base: list[Row]) -> list[Row]:
        opened = {row.id: row.cells for row in base}
        count = min(self._number(f"{formset.prefix}-TOTAL_FORMS"), formset.absolute_max)
        starts = [f"{formset.prefix}-{index}-" for index in range(count)]
        rows = []
        for start in sorted(starts, key=lambda start: self._number(f"{start}position")):
            pk = self._post.get(f"{start}id", "")
            # An id counts once, or two rows would be saved over one.
            was = opened.pop(pk, None)
            cells = read_cells(self._post, start, fields, formset.model, was or {})
            rows.append(
                Row("" if was is None else pk, cells, bool(self._post.get(start + REMOVED)))
            )
        return rows

    def _number(self, name: str) -> int:
        with suppress(ValueError):
            return int(self._post.get(name, ""))
        return 0

    def _write(self, prefix: str, fields: Fields, row: Merged) -> None:
        row.clashes = [name for name in row.clashes if name in fields or name == REMOVED]
        write_cells(self.data, prefix, fields, row.cells)
        self._rows[prefix] = row
        if row.saved:
            row.saved.disputed = row.clashes


def _sets(fields: Fields) -> set[str]:
    return {name for name, field in fields.items() if holds_many(field)}


def _every_row(snapshot: Snapshot) -> Iterator[Row]:
    yield snapshot.main
    for rows in snapshot.rows.values():
        yield from rows


def _contents(snapshot: Snapshot) -> list[object]:
    return [row.cells for row in _every_row(snapshot)]
