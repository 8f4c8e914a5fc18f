from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from moves.builtin import load_builtin_games
from tabletop.data_folder import locked


def prepare() -> None:
    """Bring the database up to date, silently, whether it is new, old or in use."""
    try:
        with locked(settings.DATA_DIR):
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
            load_builtin_games()
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Can't use the database {name}: {error}") from error
