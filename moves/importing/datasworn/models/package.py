"""A whole file: a ruleset, or an expansion of one."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from .assets import AssetCollection
from .base import DictKey, Id, Source, Words
from .moves import Move, MoveCategory
from .oracles import NpcCollection, OracleCollection, Truth
from .sheet import Rules

VERSIONS = ("0.0.10",)


class Package(Source):
    id: Id = Field(alias="_id")
    type: Literal["ruleset", "expansion"]
    ruleset: Id | None = None
    date: Words = ""
    description: Words = ""
    rules: Rules = Rules()
    moves: dict[DictKey, MoveCategory] = Field(default_factory=dict)
    assets: dict[DictKey, AssetCollection] = Field(default_factory=dict)
    oracles: dict[DictKey, OracleCollection] = Field(default_factory=dict)
    truths: dict[DictKey, Truth] = Field(default_factory=dict)
    npcs: dict[DictKey, NpcCollection] = Field(default_factory=dict)

    def every_move(self) -> Iterator[tuple[MoveCategory, Move]]:
        for category in self.moves.values():
            for move in category.contents.values():
                yield category, move
