"""Foundry VTT items: which of them are moves, and where each belongs."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from moves.files import FileError
from moves.importing.html import TooDeepError
from moves.importing.transcripts import ReadMove, Transcript

from .move import read_item_move
from .parsing import Fields, Records
from .sheet_config import SheetConfig

_PLAYBOOK_TYPES = {"playbook", "class"}
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Item:
    fields: Fields
    file: str
    line: int

    @property
    def id(self) -> str:
        return self.fields.text("_id")

    @property
    def name(self) -> str:
        return " ".join(self.fields.text("name").split())

    @property
    def kind(self) -> str:
        # A folder's type is the kind of thing that it holds.
        kind = self.fields.text("type").lower()
        return "folder" if kind == "item" else kind

    @property
    def system(self) -> Fields:
        return Fields(self.fields.get("system") or self.fields.get("data"))

    @property
    def directory(self) -> PurePosixPath:
        return PurePosixPath(self.file.replace("\\", "/")).parent

    def error(self, message: str) -> FileError:
        return FileError(self.file, message, self.line)


def items_in(records: Records, name: str) -> list[Item]:
    """NeDB appends each change, so the last record with an id is the one that counts."""
    items: dict[str | int, Item] = {}
    for place, (value, line) in enumerate(records):
        item = Item(Fields(value), name, line)
        if item.fields.get("$$deleted"):
            items.pop(item.id, None)
        elif item.kind or item.system.given:
            items[item.id or place] = item
        # An actor or a compendium export holds items of its own.
        for number, held in enumerate(item.fields.parts("items")):
            items[f"{place}/{number}"] = Item(held, name, line)
    return list(items.values())


def is_move(item: Item) -> bool:
    if item.kind:
        return item.kind == "move"
    return any(item.system.get(key) is not None for key in ("rollType", "moveResults"))


def read_items(items: Sequence[Item], config: SheetConfig) -> Transcript:
    moves = [item for item in items if is_move(item)]
    shelves = _Shelves(items, moves, config)
    names = {item.id: item.name for item in items if item.id}
    read = [shelves.file(item, _read(item, names, config)) for item in moves]
    return Transcript(moves=read, warnings=tuple(_skipped(items)))


def _read(item: Item, names: dict[str, str], config: SheetConfig) -> ReadMove:
    if not item.name:
        raise item.error(_("This move has no “name”."))
    if not isinstance(item.fields.get("system") or item.fields.get("data"), dict):
        raise item.error(_("“%s” has no “system” or “data” with its rules.") % item.name)
    try:
        move = read_item_move(item.name, item.system, names, config)
    except TooDeepError as error:
        raise item.error(_("The HTML of “%s” is nested too deeply.") % item.name) from error
    except OverflowError as error:
        raise item.error(f"{item.name}: {error}") from error
    return move.but(place=f"{item.file}:{item.line}")


def _skipped(items: Iterable[Item]) -> Iterator[str]:
    message = _("Items of type “%(kind)s” aren't moves, and were skipped (%(count)d): %(names)s")
    names: dict[str, list[str]] = {}
    for item in items:
        if not is_move(item) and item.kind != "folder":
            names.setdefault(item.kind or "?", []).append(item.name or item.file)
    for kind, all_names in names.items():
        shown = ", ".join(all_names[:_NAMES_SHOWN]) + (", …" if all_names[_NAMES_SHOWN:] else "")
        yield message % {"kind": kind, "count": len(all_names), "names": shown}


class _Shelves:
    """Works out each move's group and playbook from the items around it."""

    def __init__(self, items: Sequence[Item], moves: Sequence[Item], config: SheetConfig) -> None:
        self.groups = config.groups
        self.folders = {item.id: item.name for item in items if item.kind == "folder" and item.id}
        self.by_directory = len({move.directory for move in moves}) > 1
        grants = {
            (choice.text("uuid").rpartition(".")[2], item.name)
            for item in items
            if item.kind in _PLAYBOOK_TYPES
            for choices in item.system.parts("choiceSets")
            for choice in choices.parts("choices")
        }
        # A move that several playbooks grant belongs to none of them alone.
        holders = Counter(move for move, _playbook in grants)
        self.playbooks = {move: name for move, name in grants if move and holders[move] == 1}

    def file(self, item: Item, move: ReadMove) -> ReadMove:
        kind = item.system.text("moveType")
        group = self.groups.get(kind.lower()) or _label(kind)
        folder = self.folders.get(item.fields.text("folder"), "")
        if not folder and self.by_directory:
            folder = _label(item.directory.name)
        playbook = ""
        if kind.lower() != "basic":
            named = item.system.text("class") or item.system.text("playbook")
            playbook = self.playbooks.get(item.id) or _label(named)
        if not playbook and kind.lower() in _PLAYBOOK_TYPES:
            playbook = "" if kind.lower() in folder.lower() else folder
        if folder and not playbook and (not kind or kind.lower() not in folder.lower()):
            group = f"{folder}: {group}" if group else folder
        return move.but(group=group, playbook=playbook)


def _label(key: str) -> str:
    return re.sub(r"[-_]+", " ", key).strip().capitalize() if key == key.lower() else key
