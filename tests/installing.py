"""Games for a test's database. Copying their rows in is far quicker than publishing them."""

from django.apps import apps
from django.db import connection, transaction

from moves.builtin import read_builtin
from moves.models import Game
from moves.publishing import publish
from moves.storing import store_game

_rows = {}


def _dump():
    found = {}
    with connection.cursor() as cursor:
        for model in apps.get_app_config("moves").get_models(include_auto_created=True):
            table = connection.ops.quote_name(model._meta.db_table)
            cursor.execute(f"SELECT * FROM {table}")
            columns = [connection.ops.quote_name(column[0]) for column in cursor.description]
            blanks = ", ".join(["%s"] * len(columns))
            found[f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({blanks})"] = (
                cursor.fetchall()
            )
    return found


def built_in(key):
    """The site's own game with this key, published."""
    if Game.objects.exists():
        publish(store_game(read_builtin(key)))
    elif key in _rows:
        with transaction.atomic(), connection.cursor() as cursor:
            for insert, rows in _rows[key].items():
                cursor.executemany(insert, rows)
    else:
        publish(store_game(read_builtin(key)))
        _rows[key] = _dump()
    return Game.objects.get(key=key)
