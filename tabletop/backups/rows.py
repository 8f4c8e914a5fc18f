"""Rows out of either database and into either."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.db.models import BinaryField, Field, Model

from .archive import Section
from .schema import Models

BATCH = 200
BATCH_OF_FILES = 10
TABLES = "campaigns.table"
# Sockets belong to running processes. Sessions are signed, so they travel as sign-ins.
LEFT_OUT = {"campaigns.connection", "campaigns.process", "sessions.session"}


def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.fields}


def _batch_of(model: type[Model]) -> int:
    holds_files = any(isinstance(field, BinaryField) for field in model._meta.fields)
    return BATCH_OF_FILES if holds_files else BATCH


def _quoted(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


@contextmanager
def sole_writer(models: Models) -> Iterator[None]:
    """Writers wait, and readers see the old rows until the end."""
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # A write to a table locks its row first; the same order here avoids a deadlock.
            in_order = sorted(models, key=lambda name: name != TABLES)
            names = ", ".join(_quoted(models[name]) for name in in_order)
            cursor.execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
        yield


def read(models: Models) -> Iterator[Section]:
    for name, model in models.items():
        if name not in LEFT_OUT:
            columns = list(_fields(model))
            rows = model._base_manager.order_by("pk").values_list(*columns)
            yield Section(name, columns, rows.iterator(_batch_of(model)))


def clear(models: Models) -> None:
    with connection.cursor() as cursor:
        for model in models.values():
            cursor.execute(f"DELETE FROM {_quoted(model)}")  # noqa: S608 - a model's own name


def insert(model: type[Model], columns: list[str], rows: Iterable[list[Any]]) -> None:
    """Plain SQL, since the ORM would stamp today's date on some rows."""
    fields = [_fields(model)[column] for column in columns]
    names = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {_quoted(model)} ({names}) VALUES ({blanks})"  # noqa: S608
    prepared = (
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    )
    with connection.cursor() as cursor:
        while batch := list(islice(prepared, _batch_of(model))):
            cursor.executemany(statement, batch)


def last_id(model: type[Model]) -> int:
    """The highest that was ever given out, to a row that may since have gone."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT seq FROM sqlite_sequence WHERE name = %s", [model._meta.db_table]
            )
        else:
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))",
                [_quoted(model), model._meta.pk.column],
            )
        found = cursor.fetchone()
    return int(found[0] or 0) if found else 0


def advance_sequences(models: Models) -> None:
    """Never backwards: open pages and sockets still know the old ids. SQLite does this itself."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        for model in models.values():
            highest = model._base_manager.order_by("pk").values_list("pk", flat=True).last()
            if model._meta.auto_field and highest and highest > last_id(model):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [_quoted(model), model._meta.pk.column, highest],
                )
