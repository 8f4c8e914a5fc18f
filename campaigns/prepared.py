"""For the few queries that every write makes. The ORM takes longer to build one than to run it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class _Blank:
    place: int


def prepared(build: Callable[..., QuerySet[M]]) -> Callable[..., list[M]]:
    """Turn a function's queryset into SQL once, with a parameter for each of its arguments.

    The arguments must be numbers or text, and be used only as values to filter by.
    """

    @cache
    def compiled(arguments: int) -> tuple[type[M], str, tuple[Any, ...]]:
        rows = build(*(RawSQL("%s", [_Blank(place)]) for place in range(arguments)))
        return rows.model, *rows.query.sql_with_params()

    def run(*values: int | str) -> list[M]:
        model, sql, params = compiled(len(values))
        filled = [values[each.place] if isinstance(each, _Blank) else each for each in params]
        return list(model._default_manager.raw(sql, filled))

    return run
