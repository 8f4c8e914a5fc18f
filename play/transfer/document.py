"""What an exported table holds. Its ids mean something only within the file."""

from typing import Annotated, Final, Literal

from pydantic import AwareDatetime, Field

from campaigns import limits
from moves.engine import rules, state
from moves.engine.base import Frozen
from moves.engine.sheets import Modifier, Sheet

FORMAT: Final = "tabletop-table"
VERSION: Final = 1

MOST_REVISIONS = 500
MOST_PLAYS = 20_000
MOST_NIGHTS = 10_000
MOST_SEGMENTS = 100

Night = Annotated[int, Field(ge=1, le=MOST_NIGHTS)]


class TableRecord(Frozen):
    name: str
    version: int
    modifiers: tuple[Modifier, ...]
    night: Night
    help_needs_approval: bool
    players_enter_rulings: bool
    real_dice: bool
    open_to_newcomers: bool
    archived: bool
    paused: bool
    notes: str
    lines: str
    veils: str


class SeatRecord(Frozen):
    id: int
    name: str


class CharacterRecord(Frozen):
    sheet: Sheet
    player: int | None
    picked_up: AwareDatetime
    retired: bool
    secret_notes: str


class ClockRecord(Frozen):
    name: str
    size: int = Field(ge=1, le=MOST_SEGMENTS)
    filled: int
    secret: bool


class AppearanceRecord(Frozen):
    character: str
    move: str = Field(max_length=64)


class PlayRecord(Frozen):
    number: int = Field(ge=0)
    revision: int
    """A place in the document's `revisions`."""
    by: str
    created: AwareDatetime
    night: Night
    ends_night: bool
    state: state.Play
    appearances: tuple[AppearanceRecord, ...]


class Document(Frozen):
    format: Literal["tabletop-table"]
    version: Literal[1]
    table: TableRecord
    revisions: list[rules.Game] = Field(min_length=1, max_length=MOST_REVISIONS)
    """The rules that plays began under. The table now plays the last."""
    seats: list[SeatRecord] = Field(max_length=limits.MOST_SEATS - 1)
    characters: list[CharacterRecord] = Field(max_length=limits.MOST_CHARACTERS_WITH_RETIRED)
    clocks: list[ClockRecord] = Field(max_length=limits.MOST_CLOCKS)
    plays: list[PlayRecord] = Field(max_length=MOST_PLAYS)
