"""The game's ready NPCs, and how any NPC's numbers go onto a sheet."""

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
    key, noun, title = "npcs", "npc", _("Ready NPCs")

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


def stem(name: str) -> str:
    """Without a copy's number."""
    return re.sub(r" [0-9]{1,3}$", "", name)


def together(names: Iterable[str]) -> str:
    """Copies are counted, and one who is alone keeps their number."""
    crowds: dict[str, list[str]] = {}
    for name in names:
        crowds.setdefault(stem(name), []).append(name)
    return ", ".join(f"{kind} × {len(c)}" if len(c) > 1 else c[0] for kind, c in crowds.items())


def renamed(name: str, old: str, new: str) -> str:
    number = name.removeprefix(old)
    return new[: NAME_LENGTH - len(number)] + number


def health(game: Game, sheet: Sheet) -> rules.Track | None:
    return next((each for each in game.tracks if each.damage and sheet.has(each)), None)


def _harm(track: rules.Track, sheet: Sheet) -> int:
    value = sheet.value(track)
    return max((sheet.most(track) or 0) - value, 0) if track.damage == "lowers" else value


def _with_harm(track: rules.Track, sheet: Sheet, harm: int) -> Sheet:
    most = sheet.most(track)
    if most is None:
        return sheet
    value = max(most - harm, 0) if track.damage == "lowers" else min(harm, most)
    return sheet.but(tracks={**sheet.tracks, track.key: value})


def has_fallen(game: Game, sheet: Sheet) -> bool:
    track = health(game, sheet)
    return track is not None and _harm(track, sheet) == sheet.most(track)


def unhurt(game: Game, sheet: Sheet) -> Sheet:
    """Its things stay behind, since each has an id of its own."""
    fresh = sheet.but(id="", tracks={}, conditions={}, special=(), modifiers=(), things=())
    return _with_harm(track, fresh, 0) if (track := health(game, fresh)) else fresh


def with_numbers(game: Game, sheet: Sheet, npc: rules.Npc) -> Sheet:
    """It keeps the harm that it has taken."""
    numbers, track = carrying.npc_numbers(game, npc), health(game, sheet)
    harm = _harm(track, sheet) if track and track.key in sheet.tracks else 0
    fields = {f.key: numbers[f.kind] for f in game.fields if f.kind in numbers and sheet.has(f)}
    fields = {key: text for key, text in (sheet.fields | fields).items() if text}
    sheet = sheet.but(fields=fields, numbers=numbers, ready_npc="")
    if track is None or npc.hp is None:
        return sheet
    return _with_harm(track, sheet.but(maxima={**sheet.maxima, track.key: npc.hp}), harm)


def sheet_for(game: Game, npc: rules.Npc, taken: Iterable[str]) -> Sheet:
    """Players can read any sheet, so its words stay in the notebook."""
    sheet = with_numbers(game, Sheet(id="", name=numbered(npc.name, taken), npc=True), npc)
    return sheet.but(ready_npc=npc.key, numbers={})
