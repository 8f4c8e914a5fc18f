"""A backup to a site, wholly or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.db.models.functions import Greatest
from django.db.utils import ConnectionHandler
from django.utils import timezone

from campaigns import broadcasts
from campaigns.models import Seat, Table
from moves.builtin import load_builtin_games
from moves.models import Game, Revision
from moves.revisions import rules_of
from tabletop.startup import copies_folder, prepare

from . import archive, rows, schema, sign_ins
from .saving import write_site

REVISIONS = Revision._meta.label_lower


def restore(path: Path, *, replace: bool) -> Path | None:
    """Return where the data that was replaced is kept, if there was any."""
    migrations = archive.migrations_in(path)
    if not migrations <= schema.known():
        raise archive.newer(path)
    archive.verify(path)
    try:
        with _up_to_date(path, migrations) as current:
            prepare()
            return _take_over(current, replace=replace)
    except (DatabaseError, LookupError, TypeError, ValueError, ValidationError) as error:
        raise CommandError(f"Can't restore {path}, so nothing was changed: {error!r}") from error


@contextmanager
def _up_to_date(path: Path, migrations: schema.Migrations) -> Iterator[Path]:
    """An older backup is loaded into a database of its own day, migrated, and backed up again."""
    if MigrationLoader(None).graph.nodes.keys() <= migrations:
        yield path
        return
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix="restoring-") as folder:
        upgraded = Path(folder, "upgraded.backup")
        with _scratch_database(Path(folder, "scratch.sqlite3")):
            MigrationExecutor(connections[DEFAULT_DB_ALIAS]).migrate(schema.latest_of(migrations))
            with transaction.atomic():
                _load(path, schema.models_at(migrations))
            call_command("migrate", interactive=False, verbosity=0)
            write_site(upgraded)
        yield upgraded


@contextmanager
def _scratch_database(path: Path) -> Iterator[None]:
    """It stands in as the default, so that no data migration can reach the real one."""
    real = connections[DEFAULT_DB_ALIAS]
    scratch = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler(scratch)[DEFAULT_DB_ALIAS]
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connection.close()
        connections[DEFAULT_DB_ALIAS] = real
        ContentType.objects.clear_cache()


def _take_over(path: Path, *, replace: bool) -> Path | None:
    models, kept = schema.models_at(schema.applied()), None
    with rows.sole_writer(models):
        own_games = Game.objects.filter(shipped_file="")
        if User.objects.exists() or Table.objects.exists() or own_games.exists():
            if not replace:
                raise CommandError(
                    "This site already has data, so nothing was changed. "
                    "Add --replace to keep a copy of it and restore over it."
                )
            kept = copies_folder() / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.backup"
            write_site(kept)
        versions = dict(Table.objects.values_list("slug", "version"))
        for seat in Seat.objects.filter(connections__isnull=False).distinct():
            broadcasts.evict(seat)
        _load(path, models)
        # No version may mean two states, or a page that slept would think itself up to date.
        for slug, version in versions.items():
            Table.objects.filter(slug=slug).update(version=Greatest("version", version) + 1)
        rules_of.cache_clear()
        load_builtin_games()
    return kept


def _load(path: Path, models: schema.Models) -> None:
    # Running processes cache rules by revision id, so restored revisions get ids never yet used.
    shift = rows.last_id(models[REVISIONS]) + 1 - _first_revision(path)
    rows.clear(models)
    for section in archive.sections(path):
        if section.name == sign_ins.SECTION:
            sign_ins.insert(section.rows)
        else:
            model = models[section.name]
            rows.insert(model, section.columns, _shifted(section, model, shift))
    connection.check_constraints()
    rows.advance_sequences(models)


def _first_revision(path: Path) -> int:
    for section in archive.sections(path):
        if section.name == REVISIONS:
            return int(next(iter(section.rows))[section.columns.index("id")])
    return 1


def _shifted(section: archive.Section, model: type[Model], shift: int) -> Iterator[list[Any]]:
    places = [
        section.columns.index(field.attname)
        for field in model._meta.fields
        if (named := model if field.primary_key else field.related_model)
        and named._meta.label_lower == REVISIONS
    ]
    for row in section.rows:
        for place in places:
            if row[place] is not None:
                row[place] += shift
        yield row
