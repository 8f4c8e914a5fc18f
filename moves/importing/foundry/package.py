"""A Foundry module or system, as it was found in a download."""

from dataclasses import dataclass, field
from typing import Any

from moves.importing.transcripts import Skipped

from .sheet_config import SheetConfig


@dataclass(frozen=True)
class Document:
    data: dict[str, Any]
    """Whole, however the pack stored it: an actor holds its items, and a table its results."""
    file: str
    line: int = 0


@dataclass(frozen=True)
class Pack:
    name: str
    label: str
    kind: str
    """As the manifest has it: `Item`, `Actor`, `RollTable`, `JournalEntry`."""
    documents: tuple[Document, ...]
    folders: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By a folder's id: its name, after those of the folders around it."""
    shelf: tuple[str, ...] = ()
    """The folders in which the manifest puts the pack itself."""


@dataclass(frozen=True)
class Package:
    id: str
    title: str
    version: str = ""
    credit: str = ""
    config: SheetConfig = field(default_factory=SheetConfig)
    packs: tuple[Pack, ...] = ()
    labels: dict[str, str] = field(default_factory=dict)
    """Its language file, by dotted key."""
    skipped: tuple[Skipped, ...] = ()
