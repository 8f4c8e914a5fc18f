"""The parts of a game that make up its sheets and its rulebook."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ..base import Frozen, Key
from .texts import OFFERED, EventName, ManyOffered, ManyWords, Offered, Readable, Words

Holders = Literal["pcs", "npcs", "everyone", "shared"]
Effect = Literal["bonus", "adv", "dis", "token", "note"]
MOST_ARMOUR = 99
_PRESET_OR_TYPED = Readable(is_offered=True, is_typed=True)


class Stat(Frozen):
    key: Key
    label: Words
    hint: Words = ""
    least: int = -3
    most: int = 3
    counts: tuple[str, ...] = ()
    """It is never set, but worked out: how many of these stats are above 0."""


class Track(Frozen):
    key: Key
    label: Words
    holders: Holders = "pcs"
    start: int = 0
    least: int = Field(0, le=0)
    most: int | None = Field(None, ge=1)
    own_most: bool = False
    """Each character has a maximum of their own, `most` at first."""
    pips: int = Field(0, ge=0, le=20)
    """Draw this many pips, or as many as the maximum. 0 shows a number."""
    at_a_glance: bool = True
    damage: Literal["", "lowers", "raises"] = ""
    when_full: str = ""
    """A move that opens when the track reaches its maximum."""
    rolls_over: bool = False
    """On reaching its maximum it starts again from 0, and keeps the excess."""
    dealt: bool = False
    """The GM can raise it as a consequence, which its player may answer."""
    when_restored: str = ""
    """A move that opens when the track rises from 0."""
    refills: str = ""
    """The event at which it goes back to where it started."""
    cancels: bool = False
    """Below zero, it cancels an action die that shows as much."""
    burns_to: int | None = None
    """Its value can be taken as the score against challenge dice, and it then resets to this."""
    lowered_by: tuple[str, ...] = ()
    """Conditions. Each that is marked takes 1 from its maximum, and from its reset down to 0."""
    stopped_by: tuple[str, ...] = ()
    """Conditions. No move raises it while one is marked."""
    comes_with: tuple[str, ...] = ()
    """Only those who have one of these playbooks or moves have it. Empty means all."""
    section: Words = ""
    """A heading on the sheet, shared with whatever else names it."""
    house: Words = ""
    """Here and below: what the source game left open and was chosen, for the rulebook page."""


class Condition(Frozen):
    key: Key
    label: Words
    hint: Words = ""
    dis_on: str = ""
    """A stat whose rolls this Condition gives dis."""
    amount: int = 0
    """A number that it adds to rolls."""
    moves: tuple[str, ...] = ()
    """The number applies only to these moves. Empty means all."""
    stat: str = ""
    """And only when they roll this stat. Blank means any."""
    comes_with: tuple[str, ...] = ()
    """Only those who have one of these playbooks or moves have it. Empty means all."""

    holders: ClassVar[Holders] = "everyone"


class Playbook(Frozen):
    """Its moves, advances and questions are the moves that name it."""

    key: Key
    label: Words
    text: Words = ""
    shared: bool = False
    """It is for a sheet that the table owns, such as a team's."""
    stat_lines: tuple[dict[str, int], ...] = ()
    """A new character picks one. It need not give every stat."""
    start_numbers: tuple[int, ...] = ()
    """Placed freely on the stats that the line leaves out."""
    start_points: int = Field(0, ge=0)
    """Or added freely to the line. With none of these three, the game's own rule holds."""
    maxima: dict[str, int] = Field(default_factory=dict)
    damage: str = ""


class TieKind(Frozen):
    """What one character can hold toward another."""

    key: Key
    label: Words
    form: Literal["count", "yes", "words"] = "count"
    most: int = Field(9, ge=1, le=999)
    hint: Words = ""
    bonus: int = 0
    """Added to the holder's rolls that name the other as their target."""
    moves: tuple[str, ...] = ()
    """The bonus applies only to these moves. Empty means all."""


class Item(Frozen):
    """One piece of gear or one spell in the game's catalogue."""

    key: Key
    label: Words
    field: str
    """The list of things on which it goes."""
    text: Words = ""
    tags: ManyWords = ()
    uses: int = Field(0, ge=0, le=99)
    """0 means that it is never used up."""
    uses_return: EventName = ""
    """The event at which they come back."""
    weight: int = Field(0, ge=0, le=999)
    armour: int = Field(0, ge=0, le=MOST_ARMOUR)
    damage: str = ""
    """Dice or a number replace the holder's damage die. A signed term such as `+1` joins it."""
    pierces: int = Field(0, ge=0, le=MOST_ARMOUR)
    """How much armour its blows ignore."""
    piercing: bool = False
    """They ignore all of it."""
    blocks: bool = False
    """A use cancels one blow, unless that ignores all armour."""
    slot: str = ""
    """Only one thing with the same slot is in use at a time."""
    needs_stat: str = ""
    needs_at_least: int = 0
    """What it takes to put it to use."""
    comes_with: tuple[str, ...] = ()
    """Only those who have one of these playbooks or moves can declare it. Empty means all."""

    holders: ClassVar[Holders] = "everyone"


class Entry(Frozen):
    """One item of a sheet's list, such as a source of magic or a power."""

    name: Annotated[str, _PRESET_OR_TYPED]
    stat: str
    cost: Annotated[str, _PRESET_OR_TYPED] = ""


class Level(Frozen):
    """One row of a field of slots, and what it does while any of them is filled."""

    label: Words = Field(min_length=1)
    slots: int = Field(1, ge=1, le=6)
    amount: int = Field(0, ge=-9, le=9)
    """Added to rolls."""
    effect: int = Field(0, ge=-9, le=9)
    """Added to the effect of a roll that has one."""
    needs_help: bool = False
    """Such a roll needs help, or the option that its `weigh` step names as `despite`."""

    @property
    def hinders(self) -> bool:
        return bool(self.amount or self.effect or self.needs_help)


class SheetField(Frozen):
    key: Key
    label: Words
    kind: Literal[
        "text", "long", "number", "choice", "entries", "things", "slots", "damage", "armour"
    ] = "text"
    holders: Holders = "pcs"
    hint: Words = ""
    start: Offered = ""
    at_a_glance: bool = False
    """Shown beside the name in the party."""
    choices: ManyOffered = ()
    """For `choice`. Blank is always allowed, and `hint` names it."""
    stat_label: Words = ""
    """For `entries`: what an entry's stat is called."""
    cost_label: Words = ""
    """For `entries`: what an entry's cost is called. Blank if entries have none."""
    presets: tuple[Entry, ...] = ()
    use_label: Words = ""
    """For `things`: what one in use is called, such as "prepared"."""
    load_base: int | None = None
    load_stat: str = ""
    """For `things`: these two add up to the limit on their weight, if either is given."""
    levels: tuple[Level, ...] = Field((), max_length=9)
    """For `slots`, lowest first. An injury that finds its level full goes to the next."""
    moves: tuple[str, ...] = ()
    """For `slots`: injuries hinder only these moves. Empty means all."""
    when_full: str = ""
    """For `slots`: a move that opens when an injury goes past the last level."""
    track: str = ""
    """For `slots`: a track of progress toward healing, which a new injury empties."""
    comes_with: tuple[str, ...] = ()
    """Only those who have one of these playbooks or moves have it. Empty means all."""
    section: Words = ""
    """A heading on the sheet, shared with whatever else names it."""


class ModifierKind(Frozen):
    key: Key
    label: Words
    effect: Effect = "bonus"
    """A `bonus` adds its amount to a total, or that many dice to a pool."""
    amount: int = 1
    opt_in: bool = False
    once: bool = True
    """Spent by the first roll that it bears on."""
    stacks: bool = True
    moves: tuple[str, ...] = ()
    """It bears only on these moves. Empty means all."""
    stat: str = ""
    """And only when they roll this stat. Blank means any."""
    until: EventName = ""
    """The event that ends it: `scene`, `night`, or one that an `expire` step names."""
    while_needs: str = ""
    """A move. The modifier ends when its holder stops meeting that move's needs."""
    house: Words = ""


class Guide(Frozen):
    key: Key
    title: Words
    text: Words = ""
    table: Annotated[str, Readable(lambda guide: [cell for row in guide.rows for cell in row])] = ""
    """One row a line, cells parted by `|`. The first row and column are headings."""
    on_move_list: bool = False

    @property
    def rows(self) -> list[list[str]]:
        lines = (line for line in self.table.splitlines() if line.strip())
        rows = [[cell.strip() for cell in line.split("|")] for line in lines]
        width = max(map(len, rows), default=0)
        return [row + [""] * (width - len(row)) for row in rows]

    def cell(self, heading: str, column: int) -> str:
        """Columns count from 0, and the last stands for every higher number."""
        row = next((row for row in self.rows if row[0] == heading), [""])
        return row[min(column + 1, len(row) - 1)]


class HouseRule(Frozen):
    key: Key
    title: Words
    text: Words


class Margin(Frozen):
    """What an opposed roll means when it is won by at least this much."""

    least: int = Field(ge=1)
    label: Words


class Sample(Frozen):
    """A ready character for the sample table."""

    name: str
    """A name is the same for everyone at a table, so it isn't translated."""
    playbook: str = ""
    stats: dict[str, int] = Field(default_factory=dict)
    maxima: dict[str, int] = Field(default_factory=dict)
    fields: Annotated[dict[str, str], OFFERED] = Field(default_factory=dict)
    entries: dict[str, tuple[Entry, ...]] = Field(default_factory=dict)
    moves: tuple[str, ...] = ()
    """Besides those that its playbook starts with."""
    items: tuple[str, ...] = ()
