"""Queries that the ORM compiles only once. For a roll, compiling took longer than running them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db.models import Expression, Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)


class Blank(Expression):
    """Stands in a precompiled query for a number or a string that each run fills in."""

    def __init__(self, name: str) -> None:
        super().__init__(Field())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class Precompiled(Generic[Row]):
    def __init__(self, build: Callable[[], QuerySet[Row]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[type[Row], str, tuple[Any, ...]]:
        rows = self._build()
        return rows.model, *rows.query.sql_with_params()

    def __call__(self, **values: int | str) -> list[Row]:
        model, sql, parameters = self._compiled
        filled = [values[each.name] if isinstance(each, Blank) else each for each in parameters]
        return list(model._default_manager.raw(sql, filled))
