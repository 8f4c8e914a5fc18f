"""Rows for a test's database. Copying them in is far quicker than making them again."""

import pickle
from functools import cache

import yaml
from django.apps import apps
from django.db import connection, transaction

from moves import builtin
from moves.engine import rules
from moves.models import Game
from moves.publishing import publish
from moves.storing import store_game
from tabletop.backups.rows import last_id

_remembered = {}


def _tables():
    every = apps.get_models(include_auto_created=True)
    return dict(sorted({model._meta.db_table: model for model in every}.items()))


def _rows():
    with connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f"SELECT * FROM {table}")
            yield table, cursor.fetchall()


def _insert(table, rows):
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            blanks = ", ".join(["%s"] * len(rows[0]))
            cursor.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)


def _are_spoken_for(added):
    """PostgreSQL gives an id out once, unless a test of migrations has made its table again."""
    return connection.vendor != "postgresql" or all(
        max(row[0] for row in rows) <= last_id(model)
        for table, rows in added.items()
        if (model := _tables()[table])._meta.auto_field
    )


def remembered(name, make):
    """What `make` returns, with the rows that it adds. It runs once, and later calls get copies.

    The name must stand for every row that these refer to, or whose id they could take.
    """
    if name in _remembered and not _are_spoken_for(_remembered[name][0]):
        _remembered.clear()
    if name in _remembered:
        added, made = _remembered[name]
        with transaction.atomic():
            for table, rows in added.items():
                _insert(table, rows)
        return pickle.loads(made)
    before = {table: {row[0] for row in rows} for table, rows in _rows()}
    made = make()
    added = {table: [row for row in rows if row[0] not in before[table]] for table, rows in _rows()}
    _remembered[name] = {table: rows for table, rows in added.items() if rows}, pickle.dumps(made)
    return made


def installed(*games):
    """The site's own games with these rules, published."""

    def install():
        for game in games:
            publish(store_game(game))

    if Game.objects.exists():
        install()
    else:
        remembered(games, install)
    return [Game.objects.get(key=game.key) for game in games]


def built_in(key):
    [game] = installed(builtin.read_builtin(key))
    game.shipped_file = builtin.digest_of(key)
    game.save(update_fields=["shipped_file"])
    return game


@cache
def basic_dungeon():
    """With one bare class and no gear. The rest makes the editor's pages far longer."""
    data = yaml.safe_load((builtin.FOLDER / "dungeon.yaml").read_bytes())
    samples = [each | {"playbook": "", "items": []} for each in data["samples"]]
    bard = {"key": "bard", "label": "Bard", "stat_lines": [{"cha": 2}]}
    return rules.Game.model_validate(data | {"samples": samples, "playbooks": [bard]})
