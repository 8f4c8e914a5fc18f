"""`backup`, `restore` and start-up, as real processes."""

import gzip
import json
import re
import sqlite3
import stat
import threading
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tabletop.backups import archive as backups_file
from tests.browser.server import Server
from tests.once import made_once
from tests.play.photos import RED, colour_at, upload
from tests.services import Postgres

from .make_fixtures import SECRET_KEY
from .sites import NEWEST, RELEASES, ask, play_on, put_database, tables_of
from .whole_table import seat_whole_table, use_everything

LATER = {"DJANGO_SETTINGS_MODULE": "tests.keeping.later.settings"}
BACKUP = NEWEST / "site.backup"
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture(scope="module")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture
def backup():
    """The newest release's, restored on an empty site and backed up again."""

    def bring_up_to_date(folder):
        site = Server(folder, empty=True)
        site.run("restore", BACKUP)
        site.run("backup", "site.backup")

    return made_once("backup", bring_up_to_date) / "site.backup"


def rows_in(path):
    return {
        section.name: [dict(zip(section.columns, row, strict=True)) for row in section.rows]
        for section in backups_file.sections(path)
    }


def with_revisions_from_zero(rows):
    first = rows["moves.revision"][0]["id"]
    for name, column in [
        ("moves.revision", "id"),
        ("moves.game", "current_id"),
        ("play.play", "revision_id"),
    ]:
        for row in rows[name]:
            row[column] -= first
    return rows | {"sign-ins": sorted(rows["sign-ins"], key=lambda row: row["key"])}


def refusal(site, *arguments):
    result = site.run(*arguments, check=False)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


@every_release
def test_an_old_database_opens_and_plays_on(release, tmp_path):
    server = Server(tmp_path, TABLETOP_SECRET_KEY=SECRET_KEY)
    put_database(release, server)
    with server:
        play_on(server, release)


@every_release
def test_an_old_backup_is_migrated_on_its_way_in(release, tmp_path, database):
    with Server(tmp_path, **LATER, **database) as server:
        server.run("restore", release / "site.backup")
        play_on(server, release)
        assert ask(server, tables_of(release)["staff"], "gm").count("(migrated)") >= 1


def test_an_upgrade_keeps_a_copy_and_there_is_no_way_back(tmp_path):
    later = Server(tmp_path / "later", **LATER)
    put_database(NEWEST, later)
    later.demo()
    [copy] = (later.data_dir / "backups").iterdir()
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    with closing(sqlite3.connect(copy)) as old:
        names = [name for (name,) in old.execute("SELECT name FROM campaigns_table")]
    assert ["migrated" in name for name in names] == [False] * 3
    later.run("backup", tmp_path / "later.backup")
    assert "newer release" in refusal(Server(tmp_path), "restore", tmp_path / "later.backup")


def test_a_site_moves_to_postgresql_and_back_whole(tmp_path, postgres, backup):
    hosted = Server(tmp_path / "hosted", DATABASE_URL=postgres.new_database(empty=True))
    back, files = Server(tmp_path / "back"), [backup]
    for site in (hosted, back):
        site.run("restore", files[-1])
        files.append(site.folder / "site.backup")
        site.run("backup", files[-1])
    first, *others = (with_revisions_from_zero(rows_in(file)) for file in files)
    assert len(first["sign-ins"]) == len(first["auth.user_groups"]) == 3
    assert others == [first, first]
    assert stat.S_IMODE(files[-1].stat().st_mode) == 0o600
    assert (back.data_dir / "secret-key").read_bytes() not in gzip.decompress(
        files[-1].read_bytes()
    )
    # New rows of most kinds, which would collide if a sequence had been left behind.
    assert hosted.demo()


IMPORT = """
from play.transfer import files, importing
importing.import_table(files.unpack(open({file!r}, "rb")), User.objects.create_user("gm"))
"""
DESCRIBE = """
import json
from moves.compiling import compile_game
from play.transfer.exporting import export_table
table = Table.objects.get()
assert compile_game(table.game) == table.rules
print(json.dumps(export_table(table.pk).model_dump(mode="json")))
"""


def test_whole_characters_come_back_from_a_backup(tmp_path, postgres, db):
    gm, *players = seat_whole_table()
    use_everything(gm, *players)
    gm.post("save-face", players[0].key, colour="teal", emblem="key", picture=upload())
    (file := tmp_path / "table").write_bytes(gm.get("export-table").response.content)
    laptop = Server(tmp_path / "laptop")
    hosted = Server(tmp_path / "hosted", DATABASE_URL=postgres.new_database())
    laptop.run("shell", "-c", IMPORT.format(file=str(file)))
    laptop.run("backup", tmp_path / "site.backup")
    hosted.run("restore", tmp_path / "site.backup")
    hosted.run("backup", tmp_path / "hosted.backup")
    before, after = (
        json.loads(site.run("shell", "-v0", "-c", DESCRIBE).stdout) for site in (laptop, hosted)
    )
    assert after == before
    assert colour_at(b64decode(after["pictures"][0]["content"]), 0.2, 0.5) == RED
    laptop.run("restore", "--replace", tmp_path / "hosted.backup")
    back = json.loads(laptop.run("shell", "-v0", "-c", DESCRIBE).stdout)
    assert back["pictures"] == before["pictures"]
    assert after["characters"][0]["sheet"]["one_offs"]


def test_backup_and_restore_while_a_table_plays(tmp_path, database, backup):
    table, file = tables_of(NEWEST)["dungeon"], tmp_path / "live.backup"
    done = threading.Event()

    def roll(server):
        for _roll in range(2000):
            ask(server, table, "gm", "dice/roll/", {"formula": "d6"})
            if done.wait(0.1):
                return

    def version(server):
        return int(re.search(r'data-version="(\d+)"', ask(server, table, "gm"))[1])

    with Server(tmp_path, **database) as server, ThreadPoolExecutor() as pool:
        server.run("restore", backup)
        rolling = pool.submit(roll, server)
        try:
            server.run("backup", file)
            ask(server, table, "gm", "dice/roll/", {"formula": "d6", "words": "Too late"})
            assert "--replace" in refusal(server, "restore", file)
            server.run("restore", file, "--replace")
        finally:
            done.set()
        rolling.result()
        assert "Too late" not in ask(server, table, "gm", "log/")

        rows = rows_in(file)
        [saved] = [row for row in rows["campaigns.table"] if row["slug"] == table["slug"]]
        for name, column in [("campaigns.receipt", "version"), ("play.play", "number")]:
            own = [row[column] for row in rows[name] if row["table_id"] == saved["id"]]
            assert max(own) == saved["version"]
        [kept] = (server.data_dir / "backups").iterdir()
        replaced = rows_in(kept)
        assert "Too late" in json.dumps(replaced["play.play"])
        assert version(server) > max(row["version"] for row in replaced["campaigns.table"])

        # The same revision ids with other rules, of which the server has cached the first.
        edited = tmp_path / "edited.backup"
        text = gzip.decompress(file.read_bytes()).replace(b"Sneak Past", b"Tiptoe By")
        edited.write_bytes(gzip.compress(text))
        assert "Sneak Past" in ask(server, table, "gm", "rulebook/")
        server.run("restore", edited, "--replace")
        assert "Tiptoe By" in ask(server, table, "gm", "rulebook/")
        play_on(server, NEWEST)


def without_a_seat(path):
    lines = gzip.decompress(path.read_bytes()).splitlines(keepends=True)
    seats = next(n for n, line in enumerate(lines) if b'"section":"campaigns.seat"' in line)
    return gzip.compress(b"".join(lines[: seats + 1] + lines[seats + 2 :]))


def test_an_old_backup_that_cannot_be_migrated_is_refused(tmp_path):
    (tmp_path / "bad").write_bytes(without_a_seat(BACKUP))
    assert "nothing was changed" in refusal(Server(tmp_path), "restore", "bad")


def test_a_bad_file_changes_nothing(tmp_path, database, backup):
    site, file = Server(tmp_path, **database), tmp_path / "bad"
    site.demo()
    site.run("backup", "before")
    assert "already exists" in refusal(site, "backup", "before")
    assert "Can't write" in refusal(site, "backup", "nowhere/file")
    packed = backup.read_bytes()
    lines = gzip.decompress(packed).splitlines(keepends=True)
    for content, cause in [
        (packed[:-5], "damaged"),
        (packed[:9000] + b"oops" + packed[9004:], "damaged"),
        (gzip.compress(b"".join(lines[:-1])), "cut short"),
        (without_a_seat(backup), "nothing was changed"),
        ((NEWEST / "staff.tabletop").read_bytes(), "not a backup"),
    ]:
        file.write_bytes(content)
        assert cause in refusal(site, "restore", file, "--replace")
    site.run("backup", "after")
    assert rows_in(tmp_path / "after") == rows_in(tmp_path / "before")


def test_machines_that_start_at_once_take_turns(tmp_path, postgres):
    url = postgres.new_database(empty=True)
    machines = [Server(tmp_path / name, DATABASE_URL=url) for name in "abc"]
    with ThreadPoolExecutor() as pool:
        printed = set(pool.map(lambda each: each.run("export", "staff").stdout, machines))
    assert len(printed) == 1
    assert "twist-fate" in printed.pop()


def test_a_table_with_no_gm_comes_back_with_its_hosts_seat(tmp_path):
    old, new = (Server(tmp_path / name, empty=name == "new") for name in ("old", "new"))
    names = "from campaigns.accounts import *; "
    opening = "open_table('Alone', Game.objects.first(), sample_account(), no_gm=True)"
    old.demo()
    old.run("shell", "-c", names + opening)
    old.run("backup", tmp_path / "site.backup")
    new.run("restore", tmp_path / "site.backup")
    seats = "Seat.objects.filter(table__no_gm=True, held_by__role='gm')"
    assert "held: 1" in new.run("shell", "-c", f"{names}print('held:', {seats}.count())").stdout
