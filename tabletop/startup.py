import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from moves.bringing.clearing import clear_old
from moves.builtin import load_builtin_games
from tabletop.data_folder import drafting, locked

ADVISORY_LOCK = int.from_bytes(b"tabletop", "big")


def prepare() -> None:
    """Bring the database up to date, silently, whether it is new, old or in use."""
    try:
        with locked(settings.DATA_DIR), turn_among_machines():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                    _keep_a_copy(len(executor.loader.applied_migrations))
                call_command("migrate", interactive=False, verbosity=0)
            load_builtin_games()
            clear_old()
    except (DatabaseError, sqlite3.Error) as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Can't use the database {name}: {error}") from error


def copies_folder() -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CommandError(f"Can't keep a copy in {folder}: {error.strerror}.") from error
    return folder


@contextmanager
def turn_among_machines() -> Iterator[None]:
    """They share no folder to lock. PostgreSQL frees this lock if its holder dies."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


def _keep_a_copy(migrations: int) -> None:
    # A server that keeps failing to upgrade rewrites one copy a day, and doesn't fill the disk.
    path = copies_folder() / f"before-upgrade-{timezone.now():%Y%m%d}-{migrations}.sqlite3"
    with drafting(path) as draft, closing(sqlite3.connect(draft)) as copy:
        # Copying the file itself would miss what is still in the write-ahead log.
        connection.connection.backup(copy)
