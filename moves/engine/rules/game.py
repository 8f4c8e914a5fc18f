"""A game's rules: the immutable data that a revision stores and the engine runs."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar, cast

from pydantic import Field, model_validator

from ..base import Format, Frozen, Key, RefusalError
from ..dice import Notation, NotationOrBlank
from ..wording import _
from .parameters import Form
from .steps import Run, Step

if TYPE_CHECKING:
    from ..kinds import Roll

Quality = Literal["critical", "success", "mixed", "miss"]
Holders = Literal["pcs", "npcs", "everyone"]
Effect = Literal["bonus", "adv", "dis", "token", "note"]
JUDGEMENTS = ("above", "equal", "below")
MOVE_RUNS = ("start", *JUDGEMENTS, "hit")
"""The runs of steps that every move has, whatever its outcomes and options."""
GAME_FORMAT = Format()


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


K = TypeVar("K", bound=Keyed)


def find(items: Iterable[K], key: str) -> K | None:
    return next((item for item in items if item.key == key), None)


def part_key(part: Any) -> str:
    """A margin has no key, and goes by its number."""
    return str(part.key if hasattr(part, "key") else part.least)


def name_of(part: Any) -> str:
    return str(next(getattr(part, n) for n in ("label", "name", "title") if hasattr(part, n)))


def label_of(parts: Iterable[Keyed], key: str) -> str:
    part = find(parts, key)
    return name_of(part) if part else key


def outcome_run(key: str, when: str) -> str:
    """Each form of a move can have a `mixed` of its own: `mixed:plain` and `mixed:variant`."""
    return key if when == "always" else f"{key}:{when}"


def option_run(list_key: str, key: str) -> str:
    return f"{list_key}/{key}"


class Stat(Frozen):
    key: Key
    label: str
    hint: str = ""
    least: int = -3
    most: int = 3


class Track(Frozen):
    """A counter that never goes below 0."""

    key: Key
    label: str
    holders: Holders = "pcs"
    start: int = Field(0, ge=0)
    most: int | None = Field(None, ge=1)
    own_most: bool = False
    """Each character has a maximum of their own, `most` at first."""
    pips: int = Field(0, ge=0, le=20)
    """Draw this many pips, or as many as the maximum. 0 shows a number."""
    at_a_glance: bool = True
    damage: Literal["", "lowers", "raises"] = ""
    when_full: str = ""
    """A move that opens when the track reaches its maximum."""
    when_restored: str = ""
    """A move that opens when the track rises from 0."""
    house: str = ""
    """Here and below: what the source game left open and was chosen, for the rulebook page."""


class Condition(Frozen):
    key: Key
    label: str
    hint: str = ""
    dis_on: str = ""
    """A stat whose rolls this Condition gives dis."""
    amount: int = 0
    """A number that it adds to rolls."""
    moves: tuple[str, ...] = ()
    """The number applies only to these moves. Empty means all."""


class Playbook(Frozen):
    key: Key
    label: str
    text: str = ""


class Entry(Frozen):
    """One item of a sheet's list, such as a source of magic or a power."""

    name: str
    stat: str
    cost: str = ""


class SheetField(Frozen):
    key: Key
    label: str
    kind: Literal["text", "long", "number", "choice", "entries", "damage", "armour"] = "text"
    holders: Holders = "pcs"
    hint: str = ""
    start: str = ""
    at_a_glance: bool = False
    """Shown beside the name in the party."""
    choices: tuple[str, ...] = ()
    """For `choice`. Blank is always allowed, and `hint` names it."""
    stat_label: str = ""
    """For `entries`: what an entry's stat is called."""
    cost_label: str = ""
    """For `entries`: what an entry's cost is called. Blank if entries have none."""
    presets: tuple[Entry, ...] = ()


class ModifierKind(Frozen):
    key: Key
    label: str
    effect: Effect = "bonus"
    """A `bonus` adds its amount to a total, or that many dice to a pool."""
    amount: int = 1
    opt_in: bool = False
    once: bool = True
    """Spent by the first roll that it bears on."""
    stacks: bool = True
    moves: tuple[str, ...] = ()
    """It bears only on these moves. Empty means all."""
    until: str = ""
    """The event that ends it: `scene`, `night`, or one that an `expire` step names."""
    while_needs: str = ""
    """A move. The modifier ends when its holder stops meeting that move's needs."""
    house: str = ""


class Guide(Frozen):
    key: Key
    title: str
    text: str = ""
    table: str = ""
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
    title: str
    text: str


class Margin(Frozen):
    """What an opposed roll means when it is won by at least this much."""

    least: int = Field(ge=1)
    label: str


class Option(Frozen):
    key: Key
    label: str
    price: str = ""
    """Shown beside the label. Blank shows what the steps do."""
    when: Form = "always"
    stat: str = ""
    """The stat that `rating: picked` then rolls."""
    needs_field: str = ""
    """Disabled unless this field of the sheet is filled in."""
    blank: str = ""
    """The label of optional words that the chooser may add."""
    steps: Run = ()


class Outcome(Frozen):
    key: Quality
    low: int | None = None
    high: int | None = None
    """With neither end given, the game's usual range for this key."""
    top_faces: int = Field(0, ge=0)
    """Instead of a range: at least this many dice show their highest face."""
    when: Form = "always"
    text: str = ""
    variant_text: str = ""
    usual_miss: bool = True
    """For a miss: the game's track and reminder apply too."""
    steps: Run = ()


class Move(Frozen):
    key: Key
    name: str
    trigger: str = ""
    """Begins "When you"."""
    how_to: str = ""
    variant_note: str = ""
    house: str = ""
    group: str = ""
    """A heading in the move list."""
    use: Literal["player", "offered", "opened", "gm", "help", "hook"] = "player"
    """`offered` moves appear when their needs are met. `opened` ones follow from other rules. A
    `hook` is a tick on another move's form: its `start` runs just before that move's roll, its
    `hit` after that move's own, and its options join that move's lists of the same key."""
    playbook: str = ""
    """Only characters of this playbook have the move."""
    hooks_onto: tuple[str, ...] = ()
    """For a hook. Empty means every move with a roll."""
    hook_stat: str = ""
    """For a hook: the stat that is rolled instead."""
    dice: NotationOrBlank = ""
    """Blank means the game's dice."""
    needs_field: str = ""
    """The move is made with one entry of this list on the sheet."""
    needs_track: str = ""
    needs_at_least: int | None = None
    needs_at_most: int | None = None
    once_a_night: Literal["", "character", "table"] = ""
    urgent: bool = False
    """For an offered move: the player is pressed and the GM told when its needs come to be met,
    and it can be made once until they lapse."""
    most_helpers: int = Field(0, ge=0)
    """For help: how often one roll can take it. 0 means no limit."""
    once_per_helper: bool = True
    shares_fallout: bool = False
    """For help: short of a success, the GM may bring on the helper what befell the roller."""
    start: Run = ()
    above: Run = ()
    equal: Run = ()
    below: Run = ()
    hit: Run = ()
    """Run after the steps of every outcome but a miss."""
    outcomes: tuple[Outcome, ...] = ()
    lists: dict[Key, tuple[Option, ...]] = Field(default_factory=dict)

    def runs(self) -> Iterator[tuple[str, Run]]:
        """Every run of steps, named by what it hangs on: `start`, `mixed`, `list/option`."""
        for name in MOVE_RUNS:
            yield name, getattr(self, name)
        for name, options in self.lists.items():
            for option in options:
                yield option_run(name, option.key), option.steps
        for outcome in self.outcomes:
            yield outcome_run(outcome.key, outcome.when), outcome.steps

    def every_step(self) -> Iterator[Step]:
        return (step for _name, steps in self.runs() for step in steps)

    def every_option(self) -> Iterator[Option]:
        return (option for options in self.lists.values() for option in options)

    def options_named(self, name: str) -> list[Option]:
        """`list/key` names one option, and a bare key that of any list."""
        return [
            option
            for list_key, options in self.lists.items()
            for option in options
            if name in (option.key, option_run(list_key, option.key))
        ]

    @cached_property
    def roll(self) -> "Roll | None":
        return cast("Roll | None", next((step for step in self.every_step() if step.rolls), None))


class Sample(Frozen):
    """A ready character for the sample table."""

    name: str
    playbook: str = ""
    stats: dict[str, int] = Field(default_factory=dict)
    maxima: dict[str, int] = Field(default_factory=dict)
    fields: dict[str, str] = Field(default_factory=dict)
    entries: dict[str, tuple[Entry, ...]] = Field(default_factory=dict)


class Game(Frozen):
    format: Literal[1] = 1
    key: Key
    name: str
    summary: str = ""
    how_to: str = ""
    credit: str = ""
    accent: Literal["amber", "teal", "rose", "blue", "green", "violet"] = "amber"
    gm_word: str = "GM"
    character_word: str = "character"
    stat_word: str = "Stats"

    dice: Notation = "2d6"
    most_dice: int = Field(10, ge=2, le=12)
    empty_pool: int = Field(2, ge=1, le=6)
    """A pool of no dice rolls this many, and reads the lowest."""
    success_from: int = 10
    mixed_from: int = 7
    bonus_least: int | None = None
    bonus_most: int | None = None
    """Caps on the total modifier: the stat and every bonus together."""
    miss_track: str = ""
    """A track that every miss marks."""
    miss_reminder: str = ""

    start_numbers: tuple[int, ...] = ()
    """Numbers that a new character spreads over the stats."""
    start_points: int = Field(0, ge=0)
    """Or points to spend, with `start_most` on any one stat."""
    start_most: int | None = None
    conditions_full: str = ""
    """A move that opens when the last clear Condition is filled."""
    special_label: str = ""
    """What Conditions named by the GM are called. Blank if the game has none."""
    piercing_word: str = "piercing"
    """Damage that says this word ignores armour."""
    bond_most: int = Field(0, ge=0)
    variant_label: str = ""
    variant_field: str = ""
    """Any move can be made with an entry of this list, and then rolls that entry's stat."""

    opposed: bool = False
    opposed_fallback: str = ""
    """The move of a defender with no fitting action."""
    fallback_compares: bool = False
    ties: Literal["gm", "challenger", "defender"] = "gm"
    helpers_take_sides: bool = True
    margins: tuple[Margin, ...] = ()
    ill_suited: str = ""
    """What the card says of a roll that the GM flags. Blank if the game has no such rule."""

    stats: tuple[Stat, ...] = ()
    tracks: tuple[Track, ...] = ()
    conditions: tuple[Condition, ...] = ()
    fields: tuple[SheetField, ...] = ()
    modifiers: tuple[ModifierKind, ...] = ()
    guides: tuple[Guide, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    playbooks: tuple[Playbook, ...] = ()
    moves: tuple[Move, ...] = ()
    sample_table: str = ""
    samples: tuple[Sample, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, data: Any) -> Any:
        return GAME_FORMAT.current(data)

    def __hash__(self) -> int:
        """Enough to key a cache, where equality does the rest."""
        return hash((self.key, len(self.moves)))

    @cached_property
    def moves_by_key(self) -> dict[str, Move]:
        return {move.key: move for move in self.moves}

    @cached_property
    def help_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.use == "help")

    @cached_property
    def urgent_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.urgent and move.use == "offered")

    def hooks_onto(self, move: Move) -> list[Move]:
        return [
            hook
            for hook in self.moves
            if hook.use == "hook"
            and (move.key in hook.hooks_onto if hook.hooks_onto else move.roll)
        ]

    def require_move(self, key: str) -> Move:
        if key not in self.moves_by_key:
            raise RefusalError(_("This game has no move “%s”.") % key)
        return self.moves_by_key[key]

    def stat_label(self, key: str) -> str:
        return label_of(self.stats, key)

    def condition_label(self, key: str) -> str:
        return label_of(self.conditions, key)
