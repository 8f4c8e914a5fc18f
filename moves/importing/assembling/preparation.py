"""What the GM has ready, and the rulebook's sections: NPCs, tables and guides."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.importing.text.vocabulary import bare
from moves.importing.transcripts import ReadNpc, ReadTable, Transcript

from .additions import Additions
from .belongings import within
from .drafts import USUAL_HEALTH

T = TypeVar("T")


def add_preparation(parts: Additions, transcript: Transcript) -> None:
    for key, npc in _new(parts, "npcs", ((each.name, each) for each in transcript.npcs)):
        parts.add("npcs", _npc(key, npc))
    for key, table in _new(parts, "tables", _told_apart(transcript.tables)):
        parts.add("tables", _table(key, table))
    for key, (title, text) in _new(parts, "guides", ((g[0], g) for g in transcript.guides)):
        parts.add("guides", rules.Guide(key=key, title=title, text=text))


def _new(
    parts: Additions, collection: str, pieces: Iterable[tuple[str, T]]
) -> Iterator[tuple[str, T]]:
    """Each that the game doesn't have, with its key."""
    for label, piece in dict.fromkeys(pieces):
        name = parts.keys.distinct(collection, bare(label))
        if not parts.namesake(collection, label, name):
            yield parts.keys.of(collection, name, label), piece


def _told_apart(tables: Sequence[ReadTable]) -> Iterator[tuple[str, ReadTable]]:
    """Namesakes get their dice in their titles."""
    namesakes = Counter(name for name, _dice in {(each.name, each.dice) for each in tables})
    for table in tables:
        is_twin = namesakes[table.name] > 1 and table.dice
        name = f"{table.name} ({table.dice})" if is_twin else table.name
        yield name, table.but(name=name)


def _npc(key: str, read: ReadNpc) -> rules.Npc:
    cells = read.model_dump(include=set(rules.Npc.model_fields))
    cells["hp"] = within(read.hp or 0, rules.MOST_HP) or None
    for name in cells.keys() & {"armour", "pierces"}:
        cells[name] = within(cells[name], rules.MOST_ARMOUR)
    return rules.Npc(key=key, **cells)


def _table(key: str, read: ReadTable) -> rules.RollTable:
    highest = max((high for _low, high, _words in read.rows), default=0)
    counts_up = [low for low, *_rest in read.rows] == [1, *(r[1] + 1 for r in read.rows)][:-1]
    return rules.RollTable(
        key=key,
        title=read.name,
        group=read.group,
        text=read.text,
        dice=read.dice or ("" if counts_up else f"d{highest}"),
        rows=rules.RollTable.written(read.rows),
    )


def add_npc_harm(parts: Additions, *, is_new_game: bool) -> None:
    """So that a blow has somewhere to land."""
    theirs = (each for each in parts.every("tracks") if each.holders in ("npcs", "everyone"))
    have_hp = any(npc.hp for npc in parts.added["npcs"].values())
    if any(track.damage for track in theirs) or not (have_hp or is_new_game):
        return
    key = parts.keys.of("tracks", "+npc-harm", "npc-harm")
    track = rules.Track(key=key, label=_("Harm"), holders="npcs", damage="raises")
    if have_hp:
        health = {"start": USUAL_HEALTH, "most": USUAL_HEALTH, "own_most": True}
        track = track.but(label=_("HP"), damage="lowers", **health)
    parts.add("tracks", track)
