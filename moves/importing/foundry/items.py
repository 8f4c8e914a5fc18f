"""Foundry VTT documents, from a package or loose, as all that they add to a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from moves.importing.progress import Progress, silent
from moves.importing.transcripts import ReadPlaybook, ReadStat, ReadThing, Skipped, Transcript

from .guides import explains_moves, read_guides
from .item import Item, label_of, parts
from .library import Library
from .markup import bare
from .npcs import read_npc
from .owners import Owner
from .package import Pack
from .parsing import Fields, Records
from .playbooks import PlaybookReader
from .roster import Roster
from .sheet_config import SheetConfig
from .tables import read_table
from .things import read_thing

__all__ = ["Item", "is_move", "items_in", "read_items"]

_NAMES_SHOWN = 5
# An adventure, or an export of a compendium, is a document that holds others.
_CONTENTS = ("items", "actors", "tables", "folders", "journal", "scenes")


def items_in(records: Records, name: str, pack: Pack | None = None) -> list[Item]:
    """NeDB appends each change, so the last record with an id is the one that counts."""
    items: dict[str | int, Item] = {}
    for place, (value, line) in enumerate(records):
        item = Item(Fields(value), name, line, pack)
        if item.fields.get("$$deleted"):
            items.pop(item.id, None)
        else:
            items[item.id or place] = item
    return [found for item in items.values() for found in _opened(item)]


def _opened(item: Item) -> Iterator[Item]:
    if item.role in {"character", "npc"}:
        yield item
        for held in parts(item.fields.get("items")):
            yield replace(item, fields=held, holder=item)
    elif item.role in {"other", "folder"} and (
        contents := [held for key in _CONTENTS for held in parts(item.fields.get(key))]
    ):
        for held in contents:
            yield from _opened(replace(item, fields=held))
    elif item.role != "other" or item.kind or item.system.given or not item.is_loose:
        yield item


def is_move(item: Item) -> bool:
    return item.role == "move" and (item.holder is None or item.holder.role == "character")


def read_items(
    items: Sequence[Item],
    config: SheetConfig,
    labels: Mapping[str, str] | None = None,
    progress: Progress = silent,
) -> Transcript:
    """`labels` is the language file. The transcript has stats only if `config` has none."""
    stats = () if config.transcript.stats else _stats_on_sheets(items, labels or {})
    if stats:
        config = replace(config, transcript=config.transcript.but(stats=stats))
    library = Library(list(_in_folders(items)), config, labels or {})
    roster = Roster(library, progress)
    progress(_("Reading playbooks, gear and NPCs"), 0, 1)
    offered = {i.kind for each in roster.owners.all for offer in each.offers for i in offer.items}
    handed_out = [item for item in library.all("item") if item.kind in offered]
    things = _things([*library.all("thing"), *handed_out], library)
    playbooks = list(_playbooks(roster, things))
    others = [item for item in library.all("item") if item.kind not in offered]
    told = dict.fromkeys(item for item in others if explains_moves(item, library))
    for_gm = [
        *library.all("gm move"),
        *(m for m in library.all("move") if m not in roster.original),
    ]
    guides = list(read_guides(library, [*told, *for_gm]))
    npcs = dict(library.read(library.all("npc"), lambda item: read_npc(item, library)))
    tables = dict(library.read(library.all("table"), lambda item: read_table(item, library)))

    def gave_moves(character: Item) -> bool:
        return any(item in roster.moves for item in library.held_by(character))

    unread = [
        *(i for i in others if i not in told),
        *library.all("other"),
        *(pc for pc in library.all("character") if not gave_moves(pc)),
    ]
    unread += [bond for bond in library.all("bond") if not roster.owners.home(bond)]
    return Transcript(
        stats=stats,
        moves=list(roster.moves.values()),
        playbooks=playbooks,
        things=list(dict.fromkeys(things.values())),
        npcs=list(dict.fromkeys(npcs.values())),
        tables=list(dict.fromkeys(tables.values())),
        guides=guides,
        skipped=[*library.skipped, *_skipped(unread)],
        warnings=list(dict.fromkeys(library.warnings)),
    )


def _stats_on_sheets(items: Iterable[Item], labels: Mapping[str, str]) -> tuple[ReadStat, ...]:
    """Playbooks and characters carry a copy of the sheet's stats."""
    stats: dict[str, ReadStat] = {}
    for item in items:
        if item.role in {"playbook", "character"}:
            for key, stat in item.system.part("stats").given.items():
                label = Fields(stat).text("label")
                label = labels.get(label, label) or label_of(key)
                if isinstance(stat, dict) and key not in {"", "ask", "prompt", "formula"}:
                    stats.setdefault(key, ReadStat(key=key, label=label))
    return tuple(stats.values())


def _in_folders(items: Sequence[Item]) -> Iterator[Item]:
    folders = {item.id: item for item in items if item.role == "folder" and item.id}
    placed: dict[Item, Item] = {}
    for item in items:
        holder = placed.get(item.holder) if item.holder else None
        placed[item] = replace(item, folders=_path(item, folders), holder=holder)
        yield placed[item]


def _path(item: Item, folders: Mapping[str, Item]) -> tuple[str, ...]:
    key = item.fields.text("folder")
    if item.pack and key in item.pack.folders:
        return item.pack.folders[key]
    names: dict[str, str] = {}
    while key in folders and key not in names and len(names) < _NAMES_SHOWN:
        names[key], key = folders[key].name, folders[key].fields.text("folder")
    older = item.fields.part("flags").part("cf").text("path").split("#/CF_SEP/")
    return tuple(filter(None, reversed(names.values()) if names else older))


def _things(items: Iterable[Item], library: Library) -> dict[Item, ReadThing]:
    """The copies of a thing all give the first."""
    alike: dict[ReadThing, ReadThing] = {}
    return {
        item: alike.setdefault(thing.but(id="", text=bare(thing.text)), thing)
        for item, thing in library.read(items, lambda item: read_thing(item, library))
    }


def _playbooks(roster: Roster, things: Mapping[Item, ReadThing]) -> Iterator[ReadPlaybook]:
    bonds: dict[Owner | None, list[Item]] = defaultdict(list)
    for bond in roster.library.all("bond"):
        bonds[roster.owners.home(bond)].append(bond)
    for owner in roster.owners.all:
        reader = PlaybookReader(owner, roster, things, bonds[owner])
        read = dict(roster.library.read([owner.item] if owner.item else [], reader.read))
        yield next(iter(read.values()), None) or reader.bare()


def _skipped(items: Iterable[Item]) -> Iterator[Skipped]:
    names: dict[tuple[str, str], list[str]] = defaultdict(list)
    for item in items:
        kind = item.fields.text("type") or (item.pack.kind if item.pack else "") or "?"
        names[item.file if item.is_loose else item.pack_label, kind].append(item.name or "?")
    for (where, kind), listed in names.items():
        message = ngettext(
            "%(count)d document of type “%(kind)s” isn't imported: %(names)s",
            "%(count)d documents of type “%(kind)s” aren't imported: %(names)s",
            len(listed),
        )
        if kind == "JournalEntry":
            message = _("Journals stay in Foundry, since their pages are for reading: %(names)s")
        shown = ", ".join(listed[:_NAMES_SHOWN]) + (", …" if listed[_NAMES_SHOWN:] else "")
        yield Skipped(
            file=where, why=message % {"count": len(listed), "kind": kind, "names": shown}
        )
