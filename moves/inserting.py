"""`bulk_create` in two halves, since readying the values takes far longer than writing them."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


class Insertion:
    """Rows that are ready to write, but for the id of the `parent` that each belongs to."""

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
