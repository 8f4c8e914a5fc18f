import json

import pytest
from django.core.management import CommandError, call_command

from moves.management.games import published_games
from moves.models import Game

from .test_foundry import LIST, SHEET, item
from .test_native import EXAMPLE

pytestmark = pytest.mark.django_db
RESULTS = {"success": "Swim.", "partial": f"<p>Choose 2:</p>{LIST}"}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "salt" / "basic").mkdir(parents=True)
    move = item(results=RESULTS, rollType="GRIT")
    (tmp_path / "salt" / "basic" / "ford.json").write_text(json.dumps(move))
    return tmp_path / "salt"


def test_importing_twice_makes_two_site_games(folder, capsys):
    call_command("import", folder, "--name", "Salt Road")
    out = capsys.readouterr().out
    assert "Ford (+grit)" in out
    assert "mixed, player picks 2 of 3" in out
    assert out.endswith("Its key is salt-road\n")
    call_command("import", folder, "--name", "Salt Road")
    assert capsys.readouterr().out.endswith("Its key is salt-road-2\n")
    assert Game.objects.filter(name="Salt Road", owner=None).count() == 2
    assert published_games()["salt-road"]().moves[0].roll.stat == "grit"


def test_a_dry_run_prints_only_json_and_saves_nothing(folder, capsys):
    before = Game.objects.count()
    (folder / "sheet.toml").write_text(SHEET, encoding="utf-8")
    call_command("import", folder, folder / "basic", "--dry-run", "--json")
    out, err = capsys.readouterr()
    outcomes, choices = {"12-15": "success", "8-11": "mixed"}, {"8-11": ["player", 2, 3]}
    read = json.loads(out)
    assert read["moves"] == [
        {
            "name": "Ford",
            "stat": "grit",
            "outcomes": outcomes,
            "choices": choices,
            "warnings": [],
            "playbook": None,
            "effects": {},
        }
    ]
    assert list(read) == ["moves", "stats", "tracks", "conditions", "playbooks", "skipped"]
    assert read["conditions"] == ["Sunburnt", "Lost"]
    assert "totals of 16+" in err
    assert Game.objects.count() == before


@pytest.mark.parametrize(("name", "message"), [("bad.json", ":1: "), ("absent.txt", ": It can't")])
def test_a_bad_file_imports_nothing(folder, name, message):
    before = Game.objects.count()
    (folder.parent / "bad.json").write_text("{")
    with pytest.raises(CommandError, match=name + message):
        call_command("import", folder, folder.parent / name)
    assert Game.objects.count() == before


def test_a_dry_run_refuses_what_a_real_one_would(folder):
    (folder / "sheet.toml").write_text('rollFormula = "2d6"\nminMod = 3\nmaxMod = -3\n')
    with pytest.raises(CommandError, match="lowest value is above the highest"):
        call_command("import", *folder.iterdir(), "--dry-run")


def test_export_and_import_give_the_same_game(tmp_path, capsys):
    first, second = tmp_path / "first.yaml", tmp_path / "second.yaml"
    first.write_text(EXAMPLE)
    call_command("import", first, "--json")
    (move,) = json.loads(capsys.readouterr().out)["moves"]
    assert move["outcomes"] == {"10+": "success", "7-9": "mixed", "6-": "miss"}
    assert (move["stat"], move["choices"]) == ("grit", {"7-9": ["player", 1, 2]})

    call_command("export", "salt-road", "--output", second)
    call_command("export", "salt-road")
    assert capsys.readouterr().out == second.read_text()
    call_command("import", second)
    games = published_games()
    copy = games["salt-road-2"]().model_dump()
    assert copy == games["salt-road"]().model_dump() | {"key": "salt-road-2"}

    with pytest.raises(CommandError, match="can't be written"):
        call_command("export", "salt-road", "--output", tmp_path)


def test_exporting_an_unknown_game_says_so():
    with pytest.raises(CommandError, match="There is no game “nope”"):
        call_command("export", "nope")


def test_into_updates_the_game_that_a_source_made(folder, capsys):
    call_command("import", folder)
    assert capsys.readouterr().out.startswith("Found 1 move.\n")
    move = item(results=RESULTS | {"success": "Wade."}, rollType="GRIT")
    (folder / "basic" / "ford.json").write_text(json.dumps(move))
    call_command("import", folder, "--dry-run")
    assert "To update that: --into salt\n" in capsys.readouterr().out
    call_command("import", folder, "--into", "salt")
    assert "Moves: 1 updated." in capsys.readouterr().out
    [move] = published_games()["salt"]().moves
    assert move.outcomes[0].text == "Wade."
    with pytest.raises(CommandError, match="There is no game “nope”"):
        call_command("import", folder, "--into", "nope")
