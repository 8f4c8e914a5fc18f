"""The `tabletop` command, as a real process."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import get_commands

from tests.browser.server import Server


def test_help_lists_the_commands_and_writes_nothing(tmp_path):
    site = Server(tmp_path, empty=True)
    listed = re.findall(r"^  ([\w-]+) ", site.run("--help").stdout, re.MULTILINE)
    ours = {name for name, app in get_commands().items() if app in ("tabletop", "moves")}
    assert set(listed) == ours
    assert not site.data_dir.exists()


def test_several_commands_can_be_the_first_at_once(tmp_path):
    site = Server(tmp_path, empty=True)
    odds = ("odds", "dungeon", "cast-a-spell", "--rating", "0", "--json")
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda line: site.run(*line), [odds, ("demo", "--json"), ("demo",)]))
    assert [run.stderr for run in runs] == ["", "", ""]
    assert json.loads(runs[0].stdout)["success"] == "1/6"
    assert len(json.loads(runs[1].stdout)["seats"]) == 4
    assert runs[2].stdout.count(":8000/") == 5
    assert "once you start `tabletop serve`" in runs[2].stdout


def test_demo_gives_paths_that_open(server, http):
    demo = server.demo()
    assert len({seat["character"] for seat in demo["seats"]}) == 4
    for path in [demo["gm"], *(seat["link"] for seat in demo["seats"])]:
        assert "Take seat" in http.get(server.url + path).text


def test_demo_prints_the_running_servers_address(server):
    assert server.run("demo").stdout.count(f" {server.url}/") == 5


def test_demo_lists_the_games_when_given_an_unknown_one(server):
    result = server.run("demo", "--game", "chess", "--json", check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert re.search(r"no game 'chess'. The games are: .*dungeon", result.stderr)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABLETOP_DATA_DIR", "a-file/data"),
        ("TABLETOP_URL", "games.test"),
        ("TABLETOP_URL", "http://[::1"),
        ("TABLETOP_LANGUAGE", "klingon"),
        ("DATABASE_URL", "nonsense"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(tmp_path, name, value):
    (tmp_path / "a-file").touch()
    result = Server(tmp_path, **{name: value}).run("demo", check=False)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert name in line


def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path):
    site = Server(tmp_path)
    site.data_dir.mkdir()
    database = site.data_dir / "tabletop.sqlite3"
    database.write_text("not a database " * 100)
    result = site.run("demo", check=False)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"Can't use the database {database}" in line
    assert database.read_text() == "not a database " * 100
