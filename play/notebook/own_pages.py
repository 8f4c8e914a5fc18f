"""The table's own pages, as the notebook lists them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.utils.translation import gettext_lazy as _

from . import threats
from .models import Page
from .sections import Entry, Group, Section, in_parts, plain
from .tables import Tables


class OwnPages(Section):
    key, noun, title = "pages", "page", _("Your pages")

    @cached_property
    def _clocks(self) -> dict[str, threats.Countdown]:
        return {clock.leaf.key: clock for clock in threats.countdowns(self.view)}

    @cached_property
    def _in_play(self) -> set[str]:
        return {leaf.key for leaf in self.view.leaves if not leaf.table}

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self.view)

    def read(self) -> Iterator[Entry]:
        """Those in play are on the dashboard already, so only a search finds them."""
        if self.query:
            for page in self.view.pages.iterator():
                words = (page.get_kind_display(), page.text, page.secret, page.drive, page.lines)
                yield Entry(page.key, page.name, page.group, words, page)
            return
        for page in self.view.pages.defer("text", "secret").exclude(key__in=self._in_play):
            yield Entry(page.key, page.name, page.group, (), page)

    @property
    def groups(self) -> list[Group]:
        entries = self.entries
        if self.order in ("name", "kind"):
            entries = sorted(entries, key=lambda each: plain(each.name))
        headed: dict[str, list[Entry]] = {}
        for entry in entries:
            by_order = {"name": "", "kind": entry.subject.get_kind_display()}
            headed.setdefault(by_order.get(self.order, entry.group), []).append(entry)
        nameless = str(_("In no group")) if len(headed) > 1 else ""
        return [
            part._replace(key=f"{name}/{place}")
            for name in sorted(headed, key=plain)
            for place, part in enumerate(in_parts(name or nameless, headed[name]))
        ]

    def row(self, entry: Entry) -> dict[str, Any]:
        if entry.subject.kind == Page.Kind.TABLE:
            return self._tables.row(entry)
        clock = self._clocks.get(entry.key)
        in_scene = entry.key in self._in_play and not (clock and clock.hidden)
        return {"in_scene": in_scene, "filled": clock.filled if clock else 0}
