"""Which migrations a database or a backup has had, and its models as those left them."""

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Migrations = set[tuple[str, str]]
Models = dict[str, type[Model]]


def known() -> Migrations:
    on_disk = MigrationLoader(None).disk_migrations
    return {*on_disk, *(old for each in on_disk.values() for old in each.replaces)}


def applied() -> Migrations:
    migrations = set(MigrationLoader(connection).applied_migrations)
    if not migrations:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"There is no site in {name}. Check TABLETOP_DATA_DIR and DATABASE_URL.")
    if not migrations <= known():
        raise CommandError("A newer release of Tabletop has used this database. Use that release.")
    return migrations


def latest_of(migrations: Migrations) -> list[tuple[str, str]]:
    """Each app's last. Asked for an earlier one as well, Django would migrate backwards."""
    graph = MigrationLoader(None).graph
    return sorted(
        key
        for key in migrations & graph.nodes.keys()
        if not any(
            child.key in migrations and child.key[0] == key[0]
            for child in graph.node_map[key].children
        )
    )


def models_at(migrations: Migrations) -> Models:
    apps = MigrationLoader(None).project_state(latest_of(migrations)).apps
    every = apps.get_models(include_auto_created=True)
    stored = (model for model in every if model._meta.managed and not model._meta.proxy)
    return {model._meta.label_lower: model for model in stored}
