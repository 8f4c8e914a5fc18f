"""A file's `rules`: what is on every character's sheet."""

from pydantic import Field

from .base import DictKey, Label, Node, Number, Words


class StatRule(Node):
    label: Label
    description: Words = ""


class ConditionMeterRule(StatRule):
    min: Number
    max: Number
    value: Number
    shared: bool = False


class ImpactRule(StatRule):
    prevents_recovery: tuple[DictKey, ...] = ()
    permanent: bool = False
    shared: bool = False


class ImpactCategory(StatRule):
    contents: dict[DictKey, ImpactRule]


class SpecialTrackRule(StatRule):
    optional: bool = False
    shared: bool = False


class Rules(Node):
    stats: dict[DictKey, StatRule] = Field(default_factory=dict)
    condition_meters: dict[DictKey, ConditionMeterRule] = Field(default_factory=dict)
    impacts: dict[DictKey, ImpactCategory] = Field(default_factory=dict)
    special_tracks: dict[DictKey, SpecialTrackRule] = Field(default_factory=dict)
