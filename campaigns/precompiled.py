"""Queries that the ORM compiles only once. For a roll, compiling took longer than running them."""

from collections.abc import Callable
from functools import cache, cached_property
from types import NoneType
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)

_AS_THEY_ARE = {
    models.BooleanField: (bool,),
    models.CharField: (str,),
    models.ForeignKey: (int, NoneType),
    models.PositiveBigIntegerField: (int,),
    models.PositiveIntegerField: (int,),
}


def stored_row(model: type[Row], cells: dict[str, Any]) -> Row:
    """As `from_db` gives it, in a tenth of the time. A column that is left out is deferred."""
    row, state = object.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    cells["_state"], row.__dict__ = state, cells
    return row


@cache
def _defaults(model: type[Model]) -> list[tuple[str, Callable[[], Any]]]:
    return [(field.attname, field.get_default) for field in model._meta.concrete_fields]


def new_row(model: type[Row], **cells: Any) -> Row:
    """As its constructor gives it, for `insert`. Foreign keys are given as ids."""
    blank = {name: default() for name, default in _defaults(model) if name not in cells}
    row = stored_row(model, blank | cells)
    row._state.adding, row._state.db = True, None
    return row


class Blank(Expression):
    """Stands in a precompiled query for a number or a string that each run fills in."""

    def __init__(self, name: str) -> None:
        super().__init__(Field())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Compiled(NamedTuple):
    compiler: Any
    sql: str
    parameters: tuple[Any, ...]
    converters: Any
    names: list[str]


class Precompiled(Generic[Row]):
    """Of rows of one model, with any annotations."""

    def __init__(self, build: Callable[[], QuerySet[Row]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> _Compiled:
        compiler: Any = self._build().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns, annotations = [each[0] for each in compiler.select], [*compiler.annotation_col_map]
        names = [columns[place].target.attname for place in compiler.klass_info["select_fields"]]
        converters = compiler.get_converters(columns)
        return _Compiled(compiler, sql, parameters, converters, [*names, *annotations])

    def __call__(self, **values: int | str) -> list[Row]:
        compiler, sql, parameters, converters, names = self._compiled
        filled = [values[each.name] if isinstance(each, Blank) else each for each in parameters]
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, filled)
            found = cursor.fetchall()
        model, rows = compiler.query.model, []
        for cells in compiler.apply_converters(found, converters):
            rows.append(stored_row(model, dict(zip(names, cells, strict=True))))
        return rows


def _cells(row: Model, fields: list[Any], database: Any) -> list[Any]:
    """For a key, a number or a word, preparing takes longer than storing."""
    return [
        cell
        if type(cell := vars(row)[field.attname]) in _AS_THEY_ARE.get(type(field), ())
        else field.get_db_prep_save(cell, database)
        for field in fields
    ]


@cache
def _insertion(model: type[Model]) -> tuple[list["Field[Any, Any]"], str, str]:
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    start = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES "  # noqa: S608
    return fields, start, f"({', '.join(['%s'] * len(fields))})"


def insert(*rows: Model) -> None:
    """A few rows of one model, as `bulk_create` would: with no signals. A lone one gets its id."""
    if not rows:
        return
    database, (fields, start, blanks) = connections[DEFAULT_DB_ALIAS], _insertion(type(rows[0]))
    cells = [cell for row in rows for cell in _cells(row, fields, database)]
    returns = len(rows) == 1 and database.vendor == "postgresql"
    with database.cursor() as cursor:
        cursor.execute(start + ", ".join([blanks] * len(rows)) + " RETURNING id" * returns, cells)
        if len(rows) == 1:
            rows[0].pk = cursor.fetchone()[0] if returns else cursor.lastrowid
            rows[0]._state.adding, rows[0]._state.db = False, DEFAULT_DB_ALIAS


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> tuple[list[Any], str]:
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    cells = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    return fields, f"UPDATE {quote(model._meta.db_table)} SET {cells} WHERE id = %s"  # noqa: S608


def update(row: Model, *names: str) -> None:
    """As a queryset's `update` would: with no signals."""
    database, (fields, sql) = connections[DEFAULT_DB_ALIAS], _updating(type(row), names)
    with database.cursor() as cursor:
        cursor.execute(sql, [*_cells(row, fields, database), row.pk])
