"""Rules to rows."""

from typing import Any

from django.db import transaction

from . import models
from .engine import Frozen, Step, rules
from .inserting import Insertion
from .mirror import PARTS, cell_names


def store_game(game: rules.Game) -> models.Game:
    """Make the rows of the game with this key say exactly these rules. Nothing is published."""
    rows = Rows(game)
    with transaction.atomic():
        row, _created = models.Game.objects.update_or_create(key=game.key, defaults=rows.settings)
        rows.write(row)
    return row


class Rows:
    """A game's rows, made ready before the transaction that writes them."""

    def __init__(self, game: rules.Game) -> None:
        self.settings = {name: cell for name, cell in _cells(game).items() if name != "key"}
        self._move_keys = set(game.moves_by_key)
        self._parts = {name: Insertion(model, "game") for name, (_rule, model) in PARTS.items()}
        for name, insertion in self._parts.items():
            insertion.add(map(_cells, getattr(game, name)))
        self._moves = self._parts.pop("moves")
        self._parts["presets"] = Insertion(models.Preset, "game")
        self._parts["presets"].add(
            _cells(entry, field=field.key) for field in game.fields for entry in field.presets
        )
        self._outcomes = Insertion(models.Outcome, "move")
        self._options = Insertion(models.Option, "move")
        self._steps = Insertion(models.Step, "owner")
        for move in game.moves:
            self._add_parts_of(move)

    def _add_parts_of(self, move: rules.Move) -> None:
        options = (
            _cells(option, list_key=name)
            for name, listed in move.lists.items()
            for option in listed
        )
        steps = (_step_cells(step, name) for name, run in move.runs() for step in run)
        self._outcomes.add(map(_cells, move.outcomes), move.key)
        self._options.add(options, move.key)
        self._steps.add(steps, move.key)

    def write(self, game: models.Game) -> None:
        """All but the game's own row, which takes `settings`."""
        for name, insertion in self._parts.items():
            getattr(game, name).all().delete()
            insertion.write({"": game.pk})
        # A move keeps its row, since it has an address and a history in the admin site.
        self._moves.write({"": game.pk}, unique="key")
        ids = dict(game.moves.values_list("key", "pk"))
        game.moves.filter(pk__in=[ids[key] for key in ids.keys() - self._move_keys]).delete()
        models.Outcome.objects.filter(move__game=game).delete()
        models.Option.objects.filter(move__game=game).delete()
        models.Step.objects.filter(owner__game=game).delete()
        for insertion in (self._outcomes, self._options, self._steps):
            insertion.write(ids)


def _cells(rule: Frozen, **more: str) -> dict[str, Any]:
    return rule.model_dump(mode="json", include=set(cell_names(type(rule)))) | more


def _step_cells(step: Step, run: str) -> dict[str, Any]:
    parameters = step.model_dump(mode="json", exclude={"kind"})
    return {"hook": run, "kind": step.kind, "parameters": parameters}
