"""One document of a Foundry pack, what kind of thing it is, and where it lies."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Literal

from moves.files import FileError
from moves.importing.text.spelling import fold

from .package import Pack
from .parsing import Fields

Role = Literal[
    "move", "gm move", "playbook", "thing", "tag", "bond", "character", "npc", "table", "folder",
    "item", "other",
]  # fmt: skip

_ROLES: dict[str, Role] = {
    **dict.fromkeys(["playbook", "class"], "playbook"),
    **dict.fromkeys(["equipment", "gear", "weapon", "armor", "armour", "spell"], "thing"),
    **dict.fromkeys(["npcmove", "gmmove", "monstermove"], "gm move"),
    **dict.fromkeys(["character", "pc", "player"], "character"),
    **dict.fromkeys(["npc", "monster", "threat"], "npc"),
    "move": "move",
    "tag": "tag",
    "bond": "bond",
    "folder": "folder",
}
# A folder's type is the kind of document that it holds.
_FOLDER_TYPES = {"Item", "Actor", "RollTable", "JournalEntry", "Scene", "Macro"}
# Before packs had folders, an add-on kept each as a document of this name.
_STAND_IN_FOLDER = "#[CF_tempEntity]"


@dataclass(frozen=True, eq=False)
class Item:
    fields: Fields
    file: str
    line: int
    pack: Pack | None = None
    folders: tuple[str, ...] = ()
    holder: "Item | None" = None
    """The actor that carries it."""

    @cached_property
    def id(self) -> str:
        return self.fields.text("_id")

    @cached_property
    def name(self) -> str:
        return " ".join(self.fields.text("name").split())

    @cached_property
    def names(self) -> tuple[str, ...]:
        """How others may name it. They go on using the name that it had before translation."""
        original = self.fields.part("flags").part("babele").text("originalName")
        spellings = (self.name, original, self.system.text("slug"))
        return tuple(dict.fromkeys(filter(None, map(name_key, spellings))))

    @cached_property
    def kind(self) -> str:
        """Its type, without the module's id that a type of the module's own begins with."""
        kind = self.fields.text("type")
        is_folder = kind in _FOLDER_TYPES and not self.system.given
        if is_folder or self.fields.text("_key").startswith("!folders!"):
            return "folder"
        return "folder" if self.name == _STAND_IN_FOLDER else kind.lower().rpartition(".")[2]

    @cached_property
    def system(self) -> Fields:
        return Fields(self.fields.get("system") or self.fields.get("data"))

    @cached_property
    def role(self) -> Role:
        packed = self.pack.kind if self.pack and not self.holder else ""
        if self.kind == "folder":
            return "folder"
        if packed not in {"", "Item", "Actor", "RollTable", "Adventure"}:
            return "other"
        if packed == "RollTable" or (self.fields.parts("results") and not self.kind):
            return "table"
        is_actor = packed == "Actor" or (self.kind and isinstance(self.fields.get("items"), list))
        if is_actor and self.kind != "move":
            return "character" if _ROLES.get(self.kind) == "character" else "npc"
        if self.kind == "playbook" and self.system.text("actorType") == "npc":
            return "item"
        if self.kind:
            return _ROLES.get(self.kind, "item" if self.system.given else "other")
        rolls = any(self.system.get(key) is not None for key in ("rollType", "moveResults"))
        return "move" if rolls else "other"

    @property
    def directory(self) -> PurePosixPath:
        return PurePosixPath(self.file.replace("\\", "/")).parent

    @cached_property
    def loose_pack(self) -> PurePosixPath:
        """With no manifest, a pack is a NeDB file or a directory of documents."""
        path = PurePosixPath(self.file.replace("\\", "/"))
        return path.parent / path.stem if path.suffix == ".db" else path.parent

    @property
    def is_loose(self) -> bool:
        """No manifest lists it."""
        return not (self.pack and self.pack.name)

    @property
    def pack_label(self) -> str:
        if self.pack and self.pack.name:
            return self.pack.label or label_of(self.pack.name)
        return label_of(self.loose_pack.name)

    @property
    def place(self) -> str:
        if self.is_loose:
            return f"{self.file}:{self.line}"
        inside = (self.holder.name,) if self.holder else self.folders
        return " › ".join(filter(None, (self.pack_label, *inside, self.name)))

    def error(self, message: str) -> FileError:
        return FileError(self.file, message, self.line)


def name_key(name: str) -> str:
    """The same for a name, its slug, and either without its article or its punctuation."""
    words = re.findall(r"[^\W_]+", fold(name).replace("'", ""))
    return " ".join(words[1:] if words[1:] and words[0] == "the" else words)


def label_of(key: str) -> str:
    """Words for a key such as `war-gear` or `warGear`. A label stays as it is."""
    if " " in key.strip() and key != key.lower():
        return key
    words = re.sub(r"[-_]+|(?<=[a-z])(?=[A-Z])", " ", key).strip()
    return key if words == key != key.lower() else words.capitalize()


def members(value: object) -> list[object]:
    """Foundry's forms save a list as an object whose keys count from 0."""
    if isinstance(value, dict):
        return list(value.values())
    return list(value) if isinstance(value, list) else []


def parts(value: object) -> list[Fields]:
    return [Fields(each) for each in members(value) if isinstance(each, dict)]


def count(fields: Fields, key: str) -> int:
    return max(fields.number(key) or 0, 0)
