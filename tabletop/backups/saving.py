"""A site to a backup."""

from itertools import chain
from pathlib import Path

from django.core.management import CommandError
from django.db import DatabaseError

from campaigns.moments import one_moment

from . import archive, rows, schema, sign_ins


def back_up(path: Path) -> None:
    """It never migrates, so it is safe to run just before an upgrade, or just after."""
    try:
        with one_moment():
            write_site(path)
    except DatabaseError as error:
        raise CommandError(f"Can't read the database: {error}") from error


def write_site(path: Path) -> None:
    """The caller sees to it that the rows hold still."""
    migrations = schema.applied()
    sections = chain(rows.read(schema.models_at(migrations)), [sign_ins.read()])
    archive.write(path, migrations, sections)
