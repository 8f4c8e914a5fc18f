"""Work that is done while the disk takes a commit, since the interpreter would stand idle."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Lock, get_ident
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

Result = TypeVar("Result")

_committer = ThreadPoolExecutor(1, thread_name_prefix="commit")
_writers = set[int]()


@contextmanager
def writing() -> Iterator[None]:
    """Around all of a write, its wait for the lock too."""
    _writers.add(get_ident())
    try:
        yield
    finally:
        _writers.discard(get_ident())


def commit_during(work: Callable[[], Result]) -> Result | None:
    """The last thing in an `atomic` block. `None` means that the caller is to do it afterwards.

    That is so within another transaction, and while other writes keep the interpreter busy anyway.
    """
    database = connections[DEFAULT_DB_ALIAS]
    is_outermost = len(database.atomic_blocks) == 1 and database.commit_on_exit
    if not is_outermost or database.needs_rollback or len(_writers) > 1:
        return None
    begun = Lock()

    def commit() -> None:
        begun.release()
        database.connection.commit()

    def after_the_commit(execute: Callable[..., Any], *query: object) -> Any:
        wait([committed])
        return execute(*query)

    begun.acquire()
    try:
        committed = _committer.submit(commit)
    except RuntimeError:
        # The server is stopping.
        return None
    try:
        with begun, database.execute_wrapper(after_the_commit):
            return work()
    finally:
        # If it failed, the block is rolled back and the work is thrown away.
        with database.wrap_database_errors:
            committed.result()
