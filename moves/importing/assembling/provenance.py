"""What is remembered of an import, so that a newer version of its source can update it."""

from pydantic import Field

from moves.engine import Frozen

from .decisions import MoveDecision, PartDecision


class Provenance(Frozen):
    source: str = ""
    """The package's id, or else its title."""
    version: str = ""
    made_the_game: bool = False
    """Its dice and other settings are then the source's too."""
    keys: dict[str, str] = Field(default_factory=dict)
    """The key that each piece was given, by its collection and the source's name for it."""
    fingerprints: dict[str, dict[str, str]] = Field(default_factory=dict)
    """Of each piece as it was imported, by its collection and key."""
    moves: dict[str, MoveDecision] = Field(default_factory=dict)
    parts: dict[str, PartDecision] = Field(default_factory=dict)
