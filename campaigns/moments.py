"""Reading in several queries, with no write between them and no writer kept waiting."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.shortcuts import get_object_or_404

from . import writes
from .models import Table


@contextmanager
def one_moment() -> Iterator[None]:
    """Every read inside sees the database as it was at the start, and no writer waits."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            # `atomic` would begin IMMEDIATE, which takes the write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.rollback()
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


@contextmanager
def held_still(table_id: int) -> Iterator[Table]:
    """One version of a table. Nothing may be written inside."""
    if connection.in_atomic_block:
        yield writes.lock(table_id)
    else:
        with one_moment():
            yield get_object_or_404(Table, pk=table_id)
