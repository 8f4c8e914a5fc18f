"""Which rows stand for which rules. Fields pair up by name, so a new one needs no entry here."""

from typing import Any

from django.db.models import Manager, Model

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
    "ranks": (rules.Rank, models.Rank),
    "progress_lists": (rules.ProgressList, models.ProgressList),
    "items": (rules.Item, models.Item),
    "moves": (rules.Move, models.Move),
    "npcs": (rules.Npc, models.Npc),
    "tables": (rules.RollTable, models.RollTable),
}
"""By the name that a game's rules give to the collection. `rows_of` finds its rows."""

KEY_LISTS: dict[str, tuple[str, ...]] = {
    "moves": ("moves",),
    "ranks": ("ranks",),
    "hooks_onto": ("moves",),
    "counts": ("stats",),
    "of": ("stats", "tracks"),
    "lowered_by": ("conditions",),
    "stopped_by": ("conditions",),
    "comes_with": ("playbooks", "moves"),
}
"""A cell or a parameter with this name holds keys from these collections."""

_NOT_CELLS: dict[type[Frozen], set[str]] = {
    rules.Game: {"format", "translations", *PARTS},
    rules.SheetField: {"presets"},
    rules.Move: {"outcomes", "lists", *rules.MOVE_RUNS},
    rules.Outcome: {"steps"},
    rules.Option: {"steps"},
}


def cell_names(rule: type[Frozen]) -> list[str]:
    """The fields that a rule keeps in its own row."""
    return [name for name in rule.model_fields if name not in _NOT_CELLS.get(rule, ())]


def relation_of(part: str) -> str:
    """What a game's row calls the collection."""
    link: Any = PARTS[part][1]._meta.get_field("game") if part in PARTS else None
    return str(link.remote_field.related_name) if link else part


def rows_of(game: models.Game, part: str) -> "Manager[Any]":
    rows: Manager[Any] = getattr(game, relation_of(part))
    return rows


def part_of(model: type[Model]) -> str:
    return next(name for name, (_rule, each) in PARTS.items() if each is model)


def keys_in(owner: type, cell: str) -> tuple[str, ...]:
    """The collections whose keys a rule's or a row's list holds. An NPC's moves are only words."""
    return () if owner in PARTS["npcs"] else KEY_LISTS.get(cell, ())
