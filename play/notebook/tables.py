"""The game's tables. A roll on one is a secret play, so showing it is revealing that."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django.db.models import TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _

from moves.engine import Play

from .sections import Entry, Section

ROLLS_RECALLED = 30


class Tables(Section):
    key, noun, title = "tables", "roll_table", _("Tables to roll on")

    def read(self) -> Iterator[Entry]:
        for table in self.view.game.tables:
            yield Entry(table.key, table.title, table.group, (table.text, table.rows), table)

    @cached_property
    def _latest(self) -> dict[str, tuple[int, Play]]:
        """Tonight's last roll on each table, with its number."""
        tonight = self.view.log.filter(night=self.view.table.night)
        rolls = tonight.alias(key=Cast(KT("state__drawn_from"), TextField())).filter(key__gt="")
        plays = [(row.number, row.read().play) for row in rolls[:ROLLS_RECALLED]]
        return {play.drawn_from: (number, play) for number, play in reversed(plays)}

    def row(self, entry: Entry) -> dict[str, Any]:
        number, play = self._latest.get(entry.key, (0, None))
        return {"number": number, "play": play} if play and not play.ended else {}
