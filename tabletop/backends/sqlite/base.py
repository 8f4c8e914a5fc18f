"""SQLite's own writers wait by sleeping and trying again, so a busy one can starve the rest."""

import re
import sqlite3
from typing import Any

from django.db.backends.sqlite3 import base

from .turns import Turns

WRITES = re.compile(r"\s*(BEGIN (IMMEDIATE|EXCLUSIVE)|INSERT|UPDATE|DELETE|REPLACE)\b", re.I)

writers = Turns()


class Connection(sqlite3.Connection):
    """It has its turn from its first write until that is committed or rolled back."""

    has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._patience: float = kwargs["timeout"]

    def take_turn(self) -> None:
        self.has_turn = True
        if not writers.take(self, self._patience):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error

    def end_turn(self, *, closing: bool = False) -> None:
        if self.has_turn and (closing or not self.in_transaction):
            self.has_turn = False
            writers.leave(self)

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self.end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self.end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.end_turn(closing=True)


class Cursor(base.SQLiteCursorWrapper):
    connection: Connection
    _is_returning = False
    """A write that returns rows is committed only once they are read, or its cursor is closed."""

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        if param_names is None and "%%" not in query:
            # Django's regular expression takes as long as a small query does.
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)

    def _in_turn(self, run: Any, query: str, params: Any) -> Any:
        writes = not self.connection.has_turn and bool(WRITES.match(query))
        self._is_returning = False
        try:
            if writes:
                self.connection.take_turn()
            result = run(query, params)
            self._is_returning = writes and self.description is not None
            return result
        finally:
            if not self._is_returning:
                self.connection.end_turn()

    def execute(self, query: str, params: Any = None) -> Any:
        return self._in_turn(super().execute, query, params)

    def executemany(self, query: str, param_list: Any) -> Any:
        return self._in_turn(super().executemany, query, param_list)

    def close(self) -> None:
        try:
            super().close()
        finally:
            if self._is_returning:
                self.connection.end_turn()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_connection_params(self) -> dict[str, Any]:
        return super().get_connection_params() | {"factory": Connection}

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        return cursor
