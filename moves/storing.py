"""Rules to rows."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model

from . import models
from .engine import Frozen, Step, rules
from .mirror import PARTS, cell_names, rows_of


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
        self._parts["translations"] = Insertion(models.Translation, "game")
        self._parts["translations"].add(
            {"language": language, "texts": texts} for language, texts in game.translations.items()
        )
        self._outcomes = Insertion(models.Outcome, "move")
        self._options = Insertion(models.Option, "move")
        self._steps = Insertion(models.Step, "owner")
        for move in game.moves:
            options = (_cells(each, list_key=key) for key in move.lists for each in move.lists[key])
            steps = (_step_cells(step, name) for name, run in move.runs() for step in run)
            self._outcomes.add(map(_cells, move.outcomes), move.key)
            self._options.add(options, move.key)
            self._steps.add(steps, move.key)

    def write(self, game: models.Game) -> None:
        """All but the game's own row, which takes `settings`."""
        playbook_ids = dict(game.playbooks.values_list("key", "pk"))
        for name, insertion in self._parts.items():
            rows_of(game, name).all().delete()
            insertion.write({"": game.pk})
        # A playbook or a move keeps its id, which is its address and history in the admin site.
        for key, pk in playbook_ids.items():
            game.playbooks.filter(key=key).update(id=pk)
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


class Insertion:
    """Rows that are ready to write, but for the id of the `parent` that each belongs to.

    It is `bulk_create` in two halves, since readying the values takes far longer than writing them.
    """

    def __init__(self, model: type[Model], parent: str) -> None:
        self.model = model
        self._database = connections[DEFAULT_DB_ALIAS]
        link, *self._fields = sorted(
            (field for field in model._meta.fields if not field.primary_key),
            key=lambda field: field.name != parent,
        )
        quote = self._database.ops.quote_name
        self._columns = [quote(str(field.column)) for field in (link, *self._fields)]
        self._rows: list[tuple[str, list[Any]]] = []

    def add(self, rows: Iterable[Mapping[str, Any]], parent_key: str = "") -> None:
        """One parent's rows, in order."""
        for position, cells in enumerate(rows):
            row = self.model(position=position, **cells)
            values = [
                field.get_db_prep_save(field.value_from_object(row), self._database)
                for field in self._fields
            ]
            self._rows.append((parent_key, values))

    def write(self, parent_ids: Mapping[str, int], unique: str = "") -> None:
        """A row with the parent and the `unique` column of a saved one takes its place and id."""
        operations, columns = self._database.ops, self._columns
        table = operations.quote_name(self.model._meta.db_table)
        start = f"INSERT INTO {table} ({', '.join(columns)}) VALUES "  # noqa: S608 - models' names
        blanks, end = f"({', '.join(['%s'] * len(columns))})", ""
        if unique:
            updates = ", ".join(f"{column} = EXCLUDED.{column}" for column in columns)
            clash = f"{columns[0]}, {operations.quote_name(unique)}"
            end = f" ON CONFLICT ({clash}) DO UPDATE SET {updates}"
        size = max((self._database.features.max_query_params or 10_000) // len(columns), 1)
        with self._database.cursor() as cursor:
            for first in range(0, len(self._rows), size):
                batch = self._rows[first : first + size]
                values = [each for key, row in batch for each in (parent_ids[key], *row)]
                cursor.execute(start + ", ".join([blanks] * len(batch)) + end, values)
