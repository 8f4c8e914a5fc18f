"""Many rows, a few at a time."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

ROWS_AT_ONCE = 100


def pages(rows: QuerySet[Any, Any]) -> Iterator[list[Any]]:
    """Unlike `iterator`, it leaves no cursor open when its reader stops early."""
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), ROWS_AT_ONCE):
        yield list(rows.filter(pk__in=ids[start : start + ROWS_AT_ONCE]))
