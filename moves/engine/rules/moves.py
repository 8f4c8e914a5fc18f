"""A move, and what other moves make of it."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Literal, cast

from pydantic import Field

from ..base import Frozen, Key
from ..dice import NotationOrBlank
from .parameters import Form
from .parts import MOST_ARMOUR
from .steps import Run, Step
from .texts import EventName, Offered, Words

if TYPE_CHECKING:
    from ..kinds import Roll

Quality = Literal["critical", "success", "mixed", "miss"]
Use = Literal["player", "offered", "opened", "gm", "help", "hook", "trait", "advance", "creation"]
JUDGEMENTS = ("above", "equal", "below")
MOVE_RUNS = ("start", *JUDGEMENTS, "hit")
"""The runs of steps that every move has, whatever its outcomes and options."""


def outcome_run(key: str, when: str) -> str:
    """Each form of a move can have a `mixed` of its own: `mixed:plain` and `mixed:variant`."""
    return key if when == "always" else f"{key}:{when}"


def option_run(list_key: str, key: str) -> str:
    return f"{list_key}/{key}"


class Option(Frozen):
    key: Key
    label: Words
    price: Words = ""
    """Shown beside the label. Blank shows what the steps do."""
    when: Form = "always"
    stat: str = ""
    """The stat that `rating: picked` then rolls."""
    needs_field: str = ""
    """Disabled unless this field of the sheet is filled in."""
    blank: Words = ""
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
    text: Words = ""
    variant_text: Words = ""
    usual_miss: bool = True
    """For a miss: the game's track and reminder apply too."""
    instead: bool = False
    """In a hook: it takes the place of the other move's outcome, and doesn't add to it."""
    steps: Run = ()


class Move(Frozen):
    key: Key
    name: Words
    trigger: Words = ""
    """Begins "When you"."""
    how_to: Words = ""
    variant_note: Words = ""
    house: Words = ""
    group: Words = ""
    """A heading in the move list."""
    use: Use = "player"
    """`offered` moves appear when their needs are met. `opened` ones follow from other rules. A
    `hook` changes other moves: its `start` runs just before their roll, its `hit` and its outcomes'
    steps after their own, and its options join their lists of the same key. A `trait` is always
    on, and its `start` runs once, when it is gained. An `advance` is picked at an `advance` step.
    A `creation` move's steps are the questions that a new character answers."""
    playbook: str = ""
    """Only characters of this playbook start with the move."""
    taken: bool = False
    """Nobody starts with it: it has to be learned or given."""
    comes_with: tuple[str, ...] = ()
    """With `taken`: it is part of these moves or playbooks. It comes and goes with them."""
    requires: str = ""
    least_level: int = Field(0, ge=0)
    least_advances: int = Field(0, ge=0)
    """What it takes to learn this move or pick this advance: a move, a level, earlier advances."""
    most_times: int = Field(0, ge=0)
    """For an advance. 0 means no limit."""
    replaces: str = ""
    """A move that whoever takes this one no longer has."""
    armour: int = Field(0, ge=0, le=MOST_ARMOUR)
    damage: str = ""
    """These two count for whoever has the move while its needs are met, as an item's would."""
    hooks_onto: tuple[str, ...] = ()
    """For a hook. Empty means every move with a roll."""
    always: bool = False
    """For a hook: it applies by itself, and is not a tick on the form."""
    early: bool = False
    """For a hook: its `start` runs before anything else, and so can ask for a pick."""
    hook_entry: Offered = ""
    """For a hook that always applies: only when the move is made with the entry of this name."""
    hook_stat: str = ""
    hook_track: str = ""
    """For a hook: the stat or the track that is rolled instead."""
    extra_pick: str = ""
    """For a hook: one more option can be picked from the list with this key."""
    dice: NotationOrBlank = ""
    """Blank means the game's dice."""
    needs_field: str = ""
    """The move is made with one entry of this list on the sheet."""
    needs_track: str = ""
    needs_at_least: int | None = None
    needs_at_most: int | None = None
    needs_below_half: bool = False
    """The track must be under half its maximum."""
    uses: int = Field(0, ge=0, le=20)
    uses_return: EventName = ""
    """It can be made so many times until this event. 0 means no limit."""
    once_a_night: Literal["", "character", "table"] = ""
    urgent: bool = False
    """For an offered move: the player is pressed and the GM told when its needs come to be met,
    and it can be made once until they lapse."""
    helps: Literal["others", "self", "anyone"] = "others"
    """For help: whose rolls it can be used on."""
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

    def joins(self, host: "Move") -> bool:
        """For a hook."""
        return host.key in self.hooks_onto if self.hooks_onto else host.roll is not None

    @property
    def is_made(self) -> bool:
        """Whether it can be declared, offered or opened."""
        return self.use in ("player", "offered", "opened", "gm")

    @property
    def can_be_owned(self) -> bool:
        return self.use not in ("gm", "advance", "creation")

    @cached_property
    def roll(self) -> "Roll | None":
        return cast("Roll | None", next((step for step in self.every_step() if step.rolls), None))
