"""What a client needs to know to sit at a table."""

from dataclasses import dataclass, field

PLAYERS = 5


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
    name: str = ""
    note_path: str = ""
    note_key: str = ""
    """Where to post a long text field of the last player's sheet, and which."""
