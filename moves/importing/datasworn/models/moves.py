"""A file's `moves`."""

from functools import cached_property
from typing import Literal, Self

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from moves.engine import Quality

from .base import DictKey, Id, Label, Named, Node, Number, Words

Method = Literal[
    "player_choice", "highest", "lowest", "all", "progress_roll", "strong_hit", "weak_hit", "miss"
]
SURE: dict[str, Quality] = {"strong_hit": "success", "weak_hit": "mixed", "miss": "miss"}
"""The methods that give an outcome with no roll."""


class RollOption(Node):
    using: DictKey
    """Which of the fields below counts, or else `progress_track` or a special track's key."""
    stat: DictKey | None = None
    condition_meter: DictKey | None = None
    control: DictKey | None = None
    option: DictKey | None = None
    assets: tuple[Id, ...] | None = None
    label: Label | None = None
    value: Number | None = None


class TriggerBy(Node):
    player: bool = True
    ally: bool = False


class TriggerCondition(Node):
    method: Method | None = None
    roll_options: tuple[RollOption, ...] | None = None
    text: Words = ""
    by: TriggerBy | None = None


class Trigger(Node):
    text: Words = ""
    conditions: tuple[TriggerCondition, ...] | None = None


class MoveOutcome(Node):
    text: Words


class MoveOutcomes(Node):
    strong_hit: MoveOutcome
    weak_hit: MoveOutcome
    miss: MoveOutcome

    def by_quality(self) -> dict[Quality, str]:
        return {
            "success": self.strong_hit.text,
            "mixed": self.weak_hit.text,
            "miss": self.miss.text,
        }


class ProgressTrackTypeInfo(Node):
    category: Label


class Move(Named):
    roll_type: Literal["no_roll", "action_roll", "progress_roll", "special_track"]
    trigger: Trigger
    text: Words
    outcomes: MoveOutcomes | None = None
    tracks: ProgressTrackTypeInfo | None = None
    oracles: tuple[Id, ...] = ()
    replaces: Id | None = None

    @model_validator(mode="after")
    def _has_what_it_rolls_for(self) -> Self:
        if self.roll_type != "no_roll" and self.outcomes is None:
            raise ValueError(_("A move that is rolled needs “outcomes”."))
        if self.roll_type == "progress_roll" and self.tracks is None:
            raise ValueError(_("A progress move needs “tracks”."))
        return self


class MoveCategory(Named):
    summary: Words = ""
    description: Words = ""
    contents: dict[DictKey, Move] = Field(default_factory=dict)

    @cached_property
    def has_a_roll(self) -> bool:
        return any(move.outcomes for move in self.contents.values())
