"""Rules to rows."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from . import models
from .engine import rules
from .engine.base import Frozen
from .mirror import PARTS, cell_names


@transaction.atomic
def store_game(game: rules.Game) -> models.Game:
    """Make the rows of the game with this key say exactly these rules. Nothing is published."""
    row, _created = models.Game.objects.update_or_create(key=game.key, defaults=_cells(game))
    for name, (_rule, model) in PARTS.items():
        if name != "moves":
            parts = getattr(game, name)
            _replace(getattr(row, name), (model(game=row, **_cells(part)) for part in parts))
    presets = (
        models.Preset(game=row, field=field.key, **_cells(entry))
        for field in game.fields
        for entry in field.presets
    )
    _replace(row.presets, presets)
    row.moves.exclude(key__in=game.moves_by_key).delete()
    for position, move in enumerate(game.moves):
        _store_move(row, move, position)
    return row


def _store_move(game: models.Game, move: rules.Move, position: int) -> None:
    # A move keeps its row, since it has an address and a history in the admin site.
    cells = _cells(move) | {"position": position}
    row, _created = game.moves.update_or_create(key=move.key, defaults=cells)
    outcomes = (models.Outcome(move=row, **_cells(outcome)) for outcome in move.outcomes)
    options = (
        models.Option(move=row, list_key=name, **_cells(option))
        for name, listed in move.lists.items()
        for option in listed
    )
    steps = (
        models.Step(owner=row, hook=hook, **_cells(step))
        for hook, run in move.hooks()
        for step in run
    )
    _replace(row.outcomes, outcomes)
    _replace(row.options, options)
    _replace(row.steps, steps)


def _cells(rule: Frozen) -> dict[str, Any]:
    return rule.model_dump(mode="json", include=set(cell_names(type(rule))))


def _replace(related: Any, unsaved: Iterable[Any]) -> None:
    rows = list(unsaved)
    for position, row in enumerate(rows):
        row.position = position
    related.all().delete()
    related.bulk_create(rows)
