"""Which rows stand for which rules. Fields pair up by name, so a new one needs no entry here."""

from django.db.models import Model

from . import models
from .engine import Frozen, rules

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
    "tie_kinds": (rules.TieKind, models.TieKind),
    "items": (rules.Item, models.Item),
    "moves": (rules.Move, models.Move),
}
"""By the name that a game's rules and its row both give to the collection."""

KEY_LISTS: dict[str, tuple[str, ...]] = {
    "moves": ("moves",),
    "hooks_onto": ("moves",),
    "comes_with": ("playbooks", "moves"),
}
"""A cell or a parameter with this name holds keys from these collections."""

_NOT_CELLS: dict[type[Frozen], set[str]] = {
    rules.Game: {"format", *PARTS},
    rules.SheetField: {"presets"},
    rules.Move: {"outcomes", "lists", *rules.MOVE_RUNS},
    rules.Outcome: {"steps"},
    rules.Option: {"steps"},
}


def cell_names(rule: type[Frozen]) -> list[str]:
    """The fields that a rule keeps in its own row."""
    return [name for name in rule.model_fields if name not in _NOT_CELLS.get(rule, ())]
