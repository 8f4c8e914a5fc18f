"""All that a source holds beside its moves. Parts name each other as the source spells them."""

from typing import Literal

from pydantic import Field

from moves.engine import Frozen


class ReadStat(Frozen):
    key: str
    label: str
    least: int | None = None
    most: int | None = None


class ReadTrack(Frozen):
    key: str
    label: str
    most: int | None = None
    start: int = 0
    holders: Literal["pcs", "npcs", "everyone", "shared"] = "pcs"
    playbooks: tuple[str, ...] = ()
    """Only these have it. Empty means all."""
    section: str = ""


class ReadHindrance(Frozen):
    """What a Condition does to rolls."""

    condition: str
    text: str = ""
    amount: int = 0
    moves: tuple[str, ...] = ()
    stat: str = ""
    """The amount is for these moves, or for those that roll this stat. With neither, for all."""
    edge: bool = False
    """It gives dis, in place of a number."""


class ReadField(Frozen):
    """A part of the sheet that is neither a stat, a track nor a Condition."""

    key: str
    label: str
    kind: Literal["text", "long", "number", "choice", "damage", "armour"] = "text"
    holders: Literal["pcs", "npcs", "everyone", "shared"] = "pcs"
    hint: str = ""
    start: str = ""
    choices: tuple[str, ...] = ()
    playbooks: tuple[str, ...] = ()
    section: str = ""


class ReadThing(Frozen):
    """A piece of gear, or a spell."""

    id: str
    """The source's own, or else its name."""
    name: str
    shelf: str = ""
    """The list on the sheet where it goes, if that isn't the list of gear."""
    text: str = ""
    tags: tuple[str, ...] = ()
    uses: int = 0
    weight: int = 0
    armour: int = 0
    damage: str = ""
    piercing: bool = False
    pierces: int = 0
    """It ignores all armour, or so much of it."""


class ReadAnswer(Frozen):
    label: str
    text: str = ""
    moves: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    """What picking it gives: moves by their `handle`, and things by their `id`."""


class ReadQuestion(Frozen):
    """Put to a new character. With no answers to pick from, the player writes one."""

    text: str
    least: int = 1
    most: int = 1
    answers: tuple[ReadAnswer, ...] = ()


class ReadAdvance(Frozen):
    text: str
    times: int = 1
    least_level: int = 0
    least_advances: int = 0
    moves: tuple[str, ...] = ()
    """By `handle`: it teaches one of these. With none, its words say what it does."""


class ReadPlaybook(Frozen):
    """Its moves are those that name it."""

    name: str
    text: str = ""
    shared: bool = False
    stat_lines: tuple[dict[str, int], ...] = ()
    start_numbers: tuple[int, ...] = ()
    start_points: int = 0
    """As for a game's own playbook."""
    maxima: dict[str, int] = Field(default_factory=dict)
    damage: str = ""
    moves: tuple[str, ...] = ()
    """By `handle`: those that it starts with, and that aren't its alone."""
    learns: tuple[str, ...] = ()
    """By `handle`: those that it can pick or learn later, though they name another playbook."""
    things: tuple[str, ...] = ()
    questions: tuple[ReadQuestion, ...] = ()
    advances: tuple[ReadAdvance, ...] = ()


class ReadNpc(Frozen):
    name: str
    group: str = ""
    text: str = ""
    tags: tuple[str, ...] = ()
    hp: int | None = None
    armour: int = 0
    damage: str = ""
    drive: str = ""
    moves: tuple[str, ...] = ()
    """In words, for the GM."""


class ReadTable(Frozen):
    """A table to roll on."""

    name: str
    group: str = ""
    text: str = ""
    dice: str = ""
    rows: tuple[tuple[int, int, str], ...] = ()
    """The lowest and the highest total of each, and its words."""


class Skipped(Frozen):
    file: str
    why: str
