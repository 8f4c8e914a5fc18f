"""Adds up each table's log, in a process of its own, and prints as JSON where a sheet differs.

python -m tests.soak.sums
"""

import json
import sys
from collections import defaultdict, deque
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import get_args

import django

django.setup()

from campaigns.models import Table  # noqa: E402
from moves.engine import Play, Sheet, World  # noqa: E402
from moves.engine.state import changes, fields_of  # noqa: E402

from .history import records_of  # noqa: E402

# No card tells of a pin, nor of what people write on their own sheets.
UNLOGGED = {"pins", *get_args(changes.Written)}


def standing(play):
    """The changes that are on the sheets, by their places. A secret's wait until they are paid."""
    return {
        place: change.but(paid_by=None)
        for place, change in enumerate(play.changes)
        if not change.reversed and (not play.secret_with or change.paid_by is not None)
    }


class Sum:
    def __init__(self, game):
        self.game, self.world = game, World()
        self.cards = defaultdict(dict)
        self.changes = 0

    def add_write(self, records):
        taken_back, landed = [], []
        for _version, kind, key, state in records:
            if kind == "sheet":
                values = json.loads(state.pop("values"))
                self._add_sheet(Sheet(id=str(key), **state, **values))
                continue
            old, new = self.cards[key], standing(Play.model_validate(state))
            self.cards[key] = new
            gone = [change for place, change in old.items() if new.get(place) != change]
            taken_back.append([change.reverse() for change in reversed(gone)])
            landed.append([change for place, change in new.items() if old.get(place) != change])
        for change in (change for card in taken_back for change in card):
            self._apply(change)
        self._land([deque(card) for card in landed if card])

    def _add_sheet(self, sheet):
        self.world = replace(self.world, sheets={**self.world.sheets, sheet.id: sheet})

    def _land(self, cards):
        """A write doesn't say which of its cards came first, so take one whose change fits."""
        while cards := [card for card in cards if card]:
            self._apply(next((card for card in cards if self._fits(card[0])), cards[0]).popleft())

    def _fits(self, change):
        return changes.apply(self.game, self.world, change)[1] == change

    def _apply(self, change):
        self.world = changes.apply(self.game, self.world, change)[0]
        self.changes += 1


def differences(character, summed):
    stored = character.read()
    for part in fields_of(Sheet).keys() - UNLOGGED:
        if (has := getattr(stored, part)) != (due := getattr(summed, part)):
            yield f"{stored.name} ({stored.id}) has the {part} {has}, and its log gives {due}."


def main():
    found, sheets, added = [], 0, 0
    for table in Table.objects.all():
        total = Sum(table.rules)
        for _version, records in groupby(records_of(table), attrgetter("version")):
            total.add_write(records)
        added += total.changes
        for character in table.characters.all():
            sheets += 1
            summed = total.world.sheets[character.key]
            found += (f"Table {table.pk}: {each}" for each in differences(character, summed))
    json.dump({"found": found, "sheets": sheets, "changes": added}, sys.stdout)


if __name__ == "__main__":
    main()
