"""Steps that were stored as a column for each parameter come through the migrations whole."""

import gzip
import json

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from moves.compiling import compile_game
from moves.models import Game, Step
from tests.browser.server import Server
from tests.keeping.make_fixtures import FIXTURES
from tests.keeping.sites import put_database

RELEASE = FIXTURES / "0.1.0"
AS_RELEASED = ("moves", "0002_empty_pool")
COMPARE = """
from moves.compiling import compile_game
print([compile_game(game) == game.current.read() for game in Game.objects.all()])
"""


def backed_up_rows():
    """Of the rulebook, with no users to own or to have written it."""
    with gzip.open(RELEASE / "site.backup") as file:
        for line in map(json.loads, file):
            if isinstance(line, dict):
                section = line
            elif section["section"].startswith("moves."):
                cells = dict(zip(section["columns"], line, strict=True))
                cells.pop("author_id", None)
                yield section["section"], cells


def migrate_back():
    executor = MigrationExecutor(connection)
    executor.migrate([AS_RELEASED])
    return executor.loader.project_state(AS_RELEASED).apps


@pytest.fixture
def released(transactional_db):
    try:
        yield migrate_back()
    finally:
        call_command("migrate", verbosity=0)


def test_every_cell_of_a_backup_is_kept_and_its_games_compile_as_they_did(released):
    with transaction.atomic():
        for model, cells in backed_up_rows():
            released.get_model(model).objects.create(**cells)
    old = released.get_model("moves.step").objects
    # Cells that the kind doesn't read, and noughts, which aren't blanks.
    unread = {"amount": 0, "least": 0, "one_die": True, "only": ["a", "ц"], "beyond": " \n"}
    old.filter(kind="note").update(**unread)
    before = list(old.order_by("pk").values())
    assert len(before) == 271

    call_command("migrate", verbosity=0)
    rows = Step.objects.order_by("pk")
    assert [{name: getattr(row, name) for name in before[0]} for row in rows] == before
    assert [compile_game(game) == game.current.read() for game in Game.objects.all()] == [True] * 3

    assert list(migrate_back().get_model("moves.step").objects.order_by("pk").values()) == before


def test_the_games_of_a_released_database_compile_as_they_did(tmp_path):
    site = Server(tmp_path, empty=True)
    put_database(RELEASE, site)
    site.run("migrate")
    assert site.run("shell", "-v0", "-c", COMPARE).stdout.strip() == str([True] * 3)
