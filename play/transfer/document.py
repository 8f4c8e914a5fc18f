"""What an exported table holds. Its ids mean something only within the file."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Annotated, Final, Literal, TypeVar

from django.utils.translation import gettext as _
from pydantic import AfterValidator, AwareDatetime, Field, PlainSerializer

from campaigns import limits
from characters import faces
from moves.engine import Frozen, Modifier, Sheet, checks, rules, state

from ..notebook import limits as notebook_limits
from ..pictures import Kind
from ..pictures import limits as picture_limits
from .upgrading import TABLE_FORMAT

FORMAT: Final = "tabletop-table"
VERSION = TABLE_FORMAT.newest

MOST_REVISIONS = 500
MOST_PLAYS = 20_000
"""Only the first release applies these two. A file is now limited by its size: see `limits`."""
MOST_NIGHTS = 10_000
"""A table that has more also has the plays that ended them."""
MOST_SEGMENTS = 100

EARLIEST, END = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
"""Far from the calendar's ends, where a change of time zone or an added second overflows."""


def _in_utc(moment: datetime) -> datetime:
    """PostgreSQL takes fewer offsets than Python does."""
    if not EARLIEST <= moment < END:
        message = _("the year must be from %(first)d to %(last)d.")
        raise ValueError(message % {"first": EARLIEST.year, "last": END.year - 1})
    return moment.astimezone(UTC)


def _one_of(choices: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value and value not in choices:
            raise ValueError(_("it must be one of: %s.") % ", ".join(choices))
        return value

    return AfterValidator(check)


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Night = Annotated[int, Field(ge=1)]
PictureKey = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{0,32}$")]
Record = TypeVar("Record")
Listed = Annotated[Sequence[Record], PlainSerializer(lambda records: [*records])]
"""A list, or a `Packed`."""


class TableRecord(Frozen):
    name: str
    version: int = Field(le=checks.LARGEST_NUMBER)
    modifiers: tuple[Modifier, ...]
    endings: tuple[str, ...] = ()
    night: Night
    scene: str = ""
    scene_picture: PictureKey = ""
    no_gm: bool = False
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
    is_founders: bool = False
    """The GM who opened the table plays here. Whoever imports it does so in their stead."""


class CharacterRecord(Frozen):
    sheet: Sheet
    player: int | None
    picked_up: Moment
    retired: bool
    secret_notes: str
    colour: Annotated[str, _one_of(faces.COLOUR_NAMES)] = ""
    emblem: Annotated[str, _one_of(faces.EMBLEM_NAMES)] = ""
    portrait: PictureKey = ""


class ClockRecord(Frozen):
    id: int | None = None
    """For the plays that changed it."""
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
    created: Moment
    night: Night
    ends_night: bool
    state: state.Play
    appearances: tuple[AppearanceRecord, ...]


class PageRecord(Frozen):
    key: str
    kind: str
    name: str
    group: str
    position: int = Field(ge=-checks.LARGEST_NUMBER, le=checks.LARGEST_NUMBER)
    text: str
    secret: str
    picture: PictureKey
    lines: str
    links: tuple[str, ...] = Field(max_length=notebook_limits.MOST_LINKS)
    open_links: tuple[str, ...]
    """Both hold pages' keys."""
    shown: bool
    met: bool
    hp: int | None
    armour: int
    damage: str
    drive: str
    count: int = Field(ge=1, le=notebook_limits.MOST_COPIES)
    cast: tuple[str, ...]
    """Characters' ids."""
    size: int = Field(ge=1, le=MOST_SEGMENTS)
    clock: int | None
    dice: str
    on_a_miss: bool


class PictureRecord(Frozen):
    key: PictureKey
    kind: Kind
    content: str
    """In base64."""


class RecapRecord(Frozen):
    night: Night
    text: str


class Document(Frozen):
    format: Literal["tabletop-table"]
    version: int = Field(ge=1, le=VERSION)
    table: TableRecord
    revisions: Listed[rules.Game] = Field(min_length=1)
    """The rules that plays began under. The table now plays the last."""
    seats: Listed[SeatRecord]
    characters: Listed[CharacterRecord]
    clocks: Listed[ClockRecord]
    plays: Listed[PlayRecord]
    pages: Listed[PageRecord] = ()
    recaps: Listed[RecapRecord] = ()
    pictures: Listed[PictureRecord] = ()


LISTS: dict[str, type[Frozen]] = {
    "revisions": rules.Game,
    "seats": SeatRecord,
    "characters": CharacterRecord,
    "clocks": ClockRecord,
    "plays": PlayRecord,
    "pages": PageRecord,
    "recaps": RecapRecord,
    "pictures": PictureRecord,
}
MOST_RECORDS = {
    "seats": limits.MOST_SEATS - 1,
    "characters": limits.MOST_CHARACTERS_WITH_RETIRED,
    "clocks": limits.MOST_CLOCKS,
    "pages": notebook_limits.MOST_PAGES,
    "pictures": picture_limits.MOST_OF_A_TABLE,
}
"""A live table has the same limits, and one of its seats is a GM's."""
