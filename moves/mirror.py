"""Which rows stand for which rules. Fields pair up by name, so a new one needs no entry here."""

from typing import get_args

from django.db.models import Model

from . import models
from .engine import rules
from .engine.base import Frozen
from .engine.steps import AnyStep

PARTS: dict[str, tuple[type[Frozen], type[Model]]] = {
    "stats": (rules.Stat, models.Stat),
    "tracks": (rules.Track, models.Track),
    "conditions": (rules.Condition, models.Condition),
    "fields": (rules.SheetField, models.SheetField),
    "modifiers": (rules.ModifierKind, models.ModifierKind),
    "guides": (rules.Guide, models.Guide),
    "house_rules": (rules.HouseRule, models.HouseRule),
    "margins": (rules.Margin, models.Margin),
    "playbooks": (rules.Playbook, models.Playbook),
    "moves": (rules.Move, models.Move),
}
"""By the name that a game's rules and its row both give to the collection."""

STEP_KINDS: dict[str, type[Frozen]] = {
    get_args(kind.model_fields["kind"].annotation)[0]: kind for kind in get_args(AnyStep)
}
MOVE_HOOKS = tuple(name for name, _steps in rules.Move(key="any", name="").hooks())
"""The hooks that every move has, whatever its outcomes and options."""

_NOT_CELLS: dict[type[Frozen], set[str]] = {
    rules.Game: {"format", *PARTS},
    rules.SheetField: {"presets"},
    rules.Move: {"outcomes", "lists", *MOVE_HOOKS},
    rules.Outcome: {"steps"},
    rules.Option: {"steps"},
}


def cell_names(rule: type[Frozen]) -> list[str]:
    """The fields that a rule keeps in its own row."""
    return [name for name in rule.model_fields if name not in _NOT_CELLS.get(rule, ())]
