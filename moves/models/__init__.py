"""The rows that the admin site edits. All but a step mirror their rules, field for field."""

from .characters import Item, Playbook, TieKind
from .game import Game, Revision
from .move import Move, Option, Outcome
from .parts import (
    Condition,
    Guide,
    HouseRule,
    Margin,
    ModifierKind,
    Preset,
    SheetField,
    Stat,
    Track,
)
from .step import Step

__all__ = [
    "Condition",
    "Game",
    "Guide",
    "HouseRule",
    "Item",
    "Margin",
    "ModifierKind",
    "Move",
    "Option",
    "Outcome",
    "Playbook",
    "Preset",
    "Revision",
    "SheetField",
    "Stat",
    "Step",
    "TieKind",
    "Track",
]
