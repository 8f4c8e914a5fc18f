"""Lists of named tracks that fill box by box, and the ranks that say how fast."""

from pydantic import Field

from ..base import Frozen, Key
from .parts import Holders
from .texts import ManyOffered, Words

MOST_BOXES = 20
MOST_TICKS = 4
LONGEST_PROGRESS_NAME = 120


class Rank(Frozen):
    key: Key
    label: Words
    boxes: int = Field(0, ge=0, le=MOST_BOXES)
    """0 means as many as its list says."""
    mark: int = Field(1, ge=1, le=MOST_BOXES * MOST_TICKS)
    """How many ticks one mark fills."""
    reward: int = Field(0, ge=0, le=99)


class ProgressList(Frozen):
    key: Key
    label: Words
    holders: Holders = "pcs"
    hint: Words = ""
    boxes: int = Field(10, ge=1, le=MOST_BOXES)
    ticks: int = Field(1, ge=1, le=MOST_TICKS)
    """How many fill one box."""
    least: int = Field(0, ge=-MOST_BOXES, le=0)
    """In boxes."""
    ranks: tuple[str, ...] = ()
    """They rise in the order of the game's own."""
    sharable: bool = False
    """One of its tracks can belong to every player's character at once."""
    always: ManyOffered = ()
    """The names of tracks that are there from the start, and never end."""
    closed: bool = False
    """It holds no others."""
    when_full: str = ""
    """A move that opens when one of its tracks fills."""
    track: str = ""
    earns: int = Field(0, ge=0, le=99)
    """Each box that is filled adds so much to that track of the sheet."""
    starts_over: bool = False
    """A full track is cleared and goes on, and scores as full from then on."""
    earns_again: int = Field(0, ge=0, le=99)
    """What a box earns after that."""
    at_a_glance: bool = True
    comes_with: tuple[str, ...] = ()
    section: Words = ""
