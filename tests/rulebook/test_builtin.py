import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from django.contrib.auth.models import AnonymousUser

from campaigns import visitors
from characters.creation import ready_sheet
from moves import builtin
from moves.builtin import builtin_keys, load_builtin_games, read_builtin
from moves.engine import Play, Situation, World, carrying, rules
from moves.engine.queries.beginning import StatRule
from moves.files import read_yaml
from moves.models import Game
from moves.publishing import publish
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene
from moves.storing import store_game
from play.samples import prepared_table
from tests.keeping.sites import RELEASES

SCENES = Path(__file__).parents[1] / "scenes"


def test_loading_publishes_every_game_once(db, django_assert_num_queries):
    load_builtin_games()
    with django_assert_num_queries(1):
        load_builtin_games()
    loaded = {game.key: game.current.read() for game in Game.objects.all()}
    assert loaded == {key: read_builtin(key) for key in builtin_keys()}


def test_only_a_shipped_key_can_be_read():
    with pytest.raises(KeyError):
        read_builtin("../games/dungeon")


def moves(**names):
    return [{"key": key, "name": name} for key, name in names.items()]


@pytest.fixture
def release(db, tmp_path, monkeypatch, caplog):
    caplog.set_level("WARNING", builtin.logger.name)
    monkeypatch.setattr(builtin, "FOLDER", tmp_path)

    def ship(**changes):
        first = {
            "key": "tiny",
            "name": "Tiny",
            "stats": [{"key": "wit", "label": "Wit"}, {"key": "grit", "label": "Grit"}],
            "moves": moves(a="A", b="B", c="C"),
        }
        (tmp_path / "tiny.yaml").write_text(yaml.safe_dump(first | changes))
        load_builtin_games()
        return Game.objects.get(key="tiny")

    return ship


def names(game):
    return [move.name for move in game.current.read().moves]


def test_a_release_adds_updates_and_drops_moves(release):
    kept = release().moves.get(key="a").pk
    game = release(moves=moves(a="A2", new="New", b="B"))
    assert names(game) == ["A2", "New", "B"]
    assert game.moves.get(key="a").pk == kept


def test_edited_deleted_and_added_moves_outlast_every_release(release):
    game = release()
    game.moves.filter(key="a").update(name="Mine")
    game.moves.filter(key="b").delete()
    game.moves.create(key="own", name="Own", position=9)
    assert names(release(moves=moves(a="A2", b="B2", c="C2"))) == ["Mine", "C2", "Own"]
    assert names(release(moves=moves(b="B3", c="C3", own="Theirs"))) == ["C3", "Own", "Mine"]


def test_an_order_of_ones_own_is_kept(release):
    release().moves.filter(key="a").update(position=9)
    assert names(release(moves=moves(new="New", a="A2", b="B", c="C"))) == ["B", "C", "A2", "New"]


def test_settings_and_parts_merge_one_by_one(release):
    game = release(summary="Old", credit="Old")
    Game.objects.update(gm_word="Keeper", credit="")
    game.stats.filter(key="wit").update(label="Cunning")
    stats = [{"key": "wit", "label": "Wit 2"}, {"key": "grit", "label": "Grit 2"}]
    rules = release(summary="New", credit="New", gm_word="DM", stats=stats).current.read()
    assert (rules.summary, rules.credit, rules.gm_word) == ("New", "", "Keeper")
    assert [stat.label for stat in rules.stats] == ["Cunning", "Grit 2"]


def test_a_clashing_release_waits_until_the_clash_is_gone(release, caplog):
    game = release()
    game.stats.filter(key="wit").delete()
    good = publish(game)
    needs_wit = [{"key": "a", "name": "A2", "start": [{"kind": "stat", "stat": "wit"}]}]

    game = release(moves=needs_wit)
    assert game.current == good
    assert [move.name for move in game.moves.all()] == ["A", "B", "C"]
    assert "no stat “wit”" in caplog.text

    game.stats.create(key="wit", label="Wit")
    assert names(release(moves=needs_wit)) == ["A2"]


def test_a_game_of_ones_own_keeps_its_key_and_the_built_in_takes_the_next(release):
    mine = Game.objects.create(key="tiny", name="Mine")
    publish(mine)
    assert names(release()) == []
    assert names(Game.objects.get(key="tiny-2")) == ["A", "B", "C"]

    kept = release(moves=moves(a="A2", b="B", c="C"))
    assert (kept.name, names(kept), kept.revisions.count()) == ("Mine", [], 1)
    assert names(Game.objects.get(key="tiny-2")) == ["A2", "B", "C"]
    assert Game.objects.filter(key__startswith="tiny").count() == 2


def test_a_game_of_ones_own_is_not_taken_for_the_built_in_with_its_key(db, settings, admin_user):
    settings.VISITOR_SAMPLES = True
    mine = Game.objects.create(key="crew", name="Mine")
    publish(mine)
    load_builtin_games()
    offered = visitors.games_for(AnonymousUser())
    assert [game.key for game in offered] == ["dungeon", "heroes", "staff", "crew-2"]
    assert not prepared_table(Game.objects.get(key="crew"), admin_user).table.pages.exists()
    assert prepared_table(offered.last(), admin_user).table.pages.exists()


def test_files_in_a_games_folder_add_to_its_lists(release, tmp_path):
    release()
    (tmp_path / "tiny/more").mkdir(parents=True)
    (tmp_path / "tiny/more/last.yaml").write_text(yaml.safe_dump({"moves": moves(e="E")}))
    first = {"moves": moves(d="D"), "conditions": [{"key": "shy", "label": "Shy"}]}
    (tmp_path / "tiny/first.yaml").write_text(yaml.safe_dump(first))
    game = release()
    assert builtin_keys() == ["tiny"]
    assert names(game) == ["A", "B", "C", "D", "E"]
    assert game.conditions.get().label == "Shy"


def test_only_the_new_parts_that_clash_are_held_back(release, caplog):
    release().moves.filter(key="a").delete()
    more = [
        *moves(a="A", b="B2", c="C", free="Free"),
        {"key": "hook", "name": "Hook", "use": "hook", "hooks_onto": ["a"]},
        {"key": "later", "name": "Later", "taken": True, "requires": "hook"},
    ]
    game = release(moves=more)
    assert names(game) == ["B2", "C", "Free"]
    assert "no move “a”" in caplog.text
    assert release(moves=more).current == game.current

    game.moves.create(key="a", name="Mine", position=0)
    assert {*names(release(moves=more))} == {"Mine", "B2", "C", "Free", "Hook", "Later"}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def old_games(request, db, tmp_path):
    """The built-in games as an earlier release left them."""
    path = tmp_path / "old.sqlite3"
    path.write_bytes(gzip.decompress((request.param / "site.sqlite3.gz").read_bytes()))
    query = """
        SELECT rules, shipped_file, shipped_parts FROM moves_game
        JOIN moves_revision ON game_id = moves_game.id AND number = 1 WHERE shipped_file != ''
    """
    with closing(sqlite3.connect(path)) as old:
        for document, digest, parts in old.execute(query):
            game = store_game(rules.Game.model_validate_json(document))
            game.shipped_file, game.shipped_parts = digest, json.loads(parts)
            game.save()
            publish(game)
    assert {game.key for game in Game.objects.all()} >= {"dungeon", "heroes", "staff"}


@pytest.mark.usefixtures("old_games")
def test_an_old_site_gets_all_that_is_new_and_keeps_its_edits():
    Game.objects.get(key="dungeon").moves.filter(key="sneak-past").update(name="Skulk")
    load_builtin_games()
    expected = {key: read_builtin(key) for key in builtin_keys()}
    edited = [
        m.but(name="Skulk") if m.key == "sneak-past" else m for m in expected["dungeon"].moves
    ]
    expected["dungeon"] = expected["dungeon"].but(moves=edited)
    assert {game.key: game.current.read() for game in Game.objects.all()} == expected


@pytest.mark.usefixtures("old_games")
def test_an_old_site_that_deleted_a_move_still_gets_the_classes():
    Game.objects.get(key="dungeon").moves.filter(key="aid-a-pc").delete()
    load_builtin_games()
    game, shipped = Game.objects.get(key="dungeon").current.read(), read_builtin("dungeon")
    assert game.playbooks == shipped.playbooks
    assert {*shipped.moves_by_key} - {*game.moves_by_key} == {"aid-a-pc", "drillmaster"}


def rehearsed(game, scene):
    """The moves that ran, and the traits with no steps that someone had."""
    referee = perform(game, Scene.model_validate(scene))
    for _game, play in referee.plays.values():
        for act in play.acts:
            yield from (act.move, *act.hooks)
    held = (game.moves_by_key[key] for each in referee.world.sheets.values() for key in each.moves)
    yield from (move.key for move in held if move.use == "trait" and not move.start)


@pytest.mark.parametrize("key", builtin_keys())
def test_every_move_is_in_a_scene(key):
    game, files = read_builtin(key), (read_yaml(path).data for path in SCENES.rglob("*.yaml"))
    scenes = (scene for file in files if file["game"] == key for scene in file["scenes"])
    seen = {move for scene in scenes for move in rehearsed(game, scene)}
    assert {*game.moves_by_key} - seen == set()


def test_every_class_has_moves_to_start_with_and_to_learn():
    game = read_builtin("dungeon")
    assert len(game.playbooks) == 9
    for playbook in game.playbooks:
        own = [m for m in game.moves if m.playbook == playbook.key and m.can_be_owned]
        starting = [move for move in own if not move.taken]
        assert len(starting) in (2, 3)
        assert len(own) - len(starting) >= 8
        # It would make every roll at the table wait to be kept.
        assert "help" not in {move.use for move in starting}


@pytest.mark.parametrize("key", builtin_keys())
def test_ready_characters_could_have_been_made_by_the_rules(key):
    game = read_builtin(key)
    for sample in game.samples:
        assert StatRule.of(game, sample.playbook).problem(sample.stats) == ""
        assert bool(rules.find(game.playbooks, sample.playbook)) == bool(game.playbooks)
        assert {*sample.items} <= {item.key for item in game.items}


def test_a_class_adds_nothing_to_a_ready_characters_damage_or_armour():
    game = read_builtin("dungeon")
    for sample in game.samples:
        sheet = ready_sheet(game, sample)
        table = Situation(game, Play(), World({sheet.id: sheet}))
        assert len(sheet.things) == len(sample.items) > 0
        assert carrying.damage_of(table, sheet) == (sample.fields["damage"], [])
        assert carrying.armour_of(table, sheet) == (int(sample.fields.get("armour", 0)), [])


@pytest.mark.parametrize("key", builtin_keys())
def test_a_game_reads_the_same_without_libyaml(key):
    """PyYAML's own parser is the stricter, as about a bare question mark between braces."""
    for path in (builtin.FOLDER / f"{key}.yaml", *(builtin.FOLDER / key).rglob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        assert yaml.safe_load(text) == yaml.load(text, builtin._LOADER), path
