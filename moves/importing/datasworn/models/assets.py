"""A file's `assets`."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from .base import DictKey, Id, Label, Named, Node, Number, Words
from .moves import Move, Trigger


class FieldChoice(Node):
    label: Label
    stat: DictKey | None = None


class AssetField(Node):
    """An option, which is set when the asset is gained, or a control, which changes in play."""

    label: Label
    field_type: Literal[
        "text",
        "select_value",
        "select_enhancement",
        "condition_meter",
        "clock",
        "counter",
        "checkbox",
        "card_flip",
    ]
    min: Number = 0
    max: Number | None = None
    value: bool | Number | Words | None = None
    is_impact: bool = False
    disables_asset: bool = False
    choices: dict[DictKey, "FieldChoice | ChoiceGroup"] = Field(default_factory=dict)
    controls: dict[DictKey, "AssetField"] = Field(default_factory=dict)

    def every_choice(self) -> Iterator[FieldChoice]:
        for each in self.choices.values():
            yield from each.choices.values() if isinstance(each, ChoiceGroup) else [each]


class ChoiceGroup(Node):
    choices: dict[DictKey, FieldChoice]


class MoveEnhancement(Node):
    roll_type: Literal["no_roll", "action_roll", "progress_roll", "special_track"]
    enhances: tuple[Id, ...] | None = None
    """With none, every move of its `roll_type`."""
    trigger: Trigger | None = None


class MeterEnhancement(Node):
    max: Number | None = None


class AssetEnhancement(Node):
    controls: dict[DictKey, MeterEnhancement] = Field(default_factory=dict)


class HasFields(Node):
    id: Id = Field(alias="_id")
    options: dict[DictKey, AssetField] = Field(default_factory=dict)
    controls: dict[DictKey, AssetField] = Field(default_factory=dict)


class Ability(HasFields):
    name: Label | None = None
    enabled: bool
    text: Words
    moves: dict[DictKey, Move] = Field(default_factory=dict)
    enhance_moves: tuple[MoveEnhancement, ...] = ()
    enhance_asset: AssetEnhancement = AssetEnhancement()


class Attachments(Node):
    assets: tuple[Id, ...]


class Asset(Named, HasFields):
    category: Label
    requirement: Words = ""
    count_as_impact: bool = False
    attachments: Attachments | None = None
    abilities: tuple[Ability, ...]


class AssetCollection(Named):
    contents: dict[DictKey, Asset] = Field(default_factory=dict)
