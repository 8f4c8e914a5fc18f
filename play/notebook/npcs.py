"""The game's ready NPCs."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext_lazy as _

from characters.models import NAME_LENGTH
from moves.engine import Game, Sheet, carrying, rules
from moves.names import as_read

from .sections import Entry, Section

_ROOM_FOR_A_NUMBER = 4


class Npcs(Section):
    key, noun, title = "npcs", "npc", _("NPCs")

    def read(self) -> Iterator[Entry]:
        for npc in self.view.game.npcs:
            words = (*npc.tags, npc.drive, *npc.moves, npc.text)
            yield Entry(npc.key, npc.name, npc.group, words, npc)

    def row(self, entry: Entry) -> dict[str, Any]:
        sheets = self.view.world.sheets.values()
        return {"present": [sheet.name for sheet in sheets if sheet.ready_npc == entry.key]}


def numbered(name: str, taken: Iterable[str]) -> str:
    """After the highest at the table, so that a newcomer is never taken for one who has left."""
    name = " ".join(name.split())[: NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()
    namesake = re.compile(rf"{re.escape(as_read(name))}([0-9]{{1,3}})?")
    numbers = [int(found[1] or 1) for each in taken if (found := namesake.fullmatch(as_read(each)))]
    return f"{name} {max(numbers) + 1}"[:NAME_LENGTH] if numbers else name


def sheet_for(game: Game, npc: rules.Npc, taken: Iterable[str]) -> Sheet:
    """Players can read any sheet, so its words stay in the notebook."""
    sheet = Sheet(id="", name=numbered(npc.name, taken), npc=True, ready_npc=npc.key)
    numbers = carrying.npc_numbers(game, npc)
    fields = {f.key: numbers[f.kind] for f in game.fields if numbers.get(f.kind) and sheet.has(f)}
    track = next((each for each in game.tracks if each.damage and sheet.has(each)), None)
    if track is None or npc.hp is None:
        return sheet.but(fields=fields)
    unhurt = npc.hp if track.damage == "lowers" else 0
    return sheet.but(fields=fields, maxima={track.key: npc.hp}, tracks={track.key: unhurt})
