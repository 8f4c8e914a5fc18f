"""A file's `oracles`, `truths` and `npcs`."""

from typing import Annotated

from pydantic import Field, StringConstraints

from .base import DictKey, Id, Label, Named, Node, Words

Dice = Annotated[str, StringConstraints(max_length=20)]
Total = Annotated[int, Field(ge=-99_999, le=99_999)]


class OracleRoll(Node):
    oracle: Id | None = None
    """`None` means the table that it is in."""
    dice: Dice | None = None
    auto: bool = False
    duplicates: Label = "reroll"
    number_of_rolls: int = Field(1, ge=1)


class Texts(Node):
    text: Words | None = None
    text2: Words | None = None
    text3: Words | None = None


class Row(Texts):
    min: Total | None = None
    max: Total | None = None
    """With neither, it is a heading that can't be rolled."""
    template: Texts | None = None
    embed_table: Id | None = None
    oracle_rolls: tuple[OracleRoll, ...] = ()


class Rows(Node):
    dice: Dice = "1d100"
    rows: tuple[Row, ...] = ()


class Match(Node):
    text: Words


class Oracle(Named, Rows):
    summary: Words = ""
    description: Words = ""
    match: Match | None = None
    replaces: Id | None = None


class OracleCollection(Named):
    summary: Words = ""
    contents: dict[DictKey, Oracle] = Field(default_factory=dict)
    collections: dict[DictKey, "OracleCollection"] = Field(default_factory=dict)


class TruthOption(Node):
    min: Total | None = None
    max: Total | None = None
    summary: Words = ""
    description: Words = ""
    quest_starter: Words = ""
    table: Rows | None = None


class Truth(Named):
    dice: Dice = "1d100"
    summary: Words = ""
    options: tuple[TruthOption, ...] = ()
    your_character: Words = ""


class NpcVariant(Named):
    rank: int = Field(1, ge=1, le=5)
    nature: Words = ""
    summary: Words = ""
    description: Words = ""


class Npc(NpcVariant):
    features: tuple[Words, ...] = ()
    drives: tuple[Words, ...] = ()
    tactics: tuple[Words, ...] = ()
    variants: dict[DictKey, NpcVariant] = Field(default_factory=dict)
    quest_starter: Words = ""
    your_truth: Words = ""


class NpcCollection(Named):
    contents: dict[DictKey, Npc] = Field(default_factory=dict)
