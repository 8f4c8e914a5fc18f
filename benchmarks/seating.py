"""What a client needs to know to sit at a table."""

from dataclasses import dataclass, field

PLAYERS = 5


@dataclass(frozen=True)
class Order:
    """The tables that a trial wants."""

    tables: int = 1
    cards: int = 0
    """In each table's log."""
    moves: int = 0
    """In their game. With 0, it is the first built-in game as it ships."""
    open_plays: int = 0
    pages: int = 0
    """In each table's notebook."""


@dataclass
class Place:
    seat: int
    cookie: str
    rolls: list[str] = field(default_factory=list)
    """The paths that roll dice when posted to."""


@dataclass
class Seating:
    path: str
    places: list[Place]
    """The GM's comes first."""
    version: int = 0
    left_open: list[int] = field(default_factory=list)
    """The numbers of the plays that are meant to stay open."""
    name: str = ""
    note_path: str = ""
    note_key: str = ""
    """Where to post a long text field of the last player's sheet, and which."""
