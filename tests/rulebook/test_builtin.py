import pytest
import yaml

from moves import builtin
from moves.builtin import builtin_keys, load_builtin_games, read_builtin
from moves.models import Game
from moves.publishing import publish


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


def test_a_game_of_ones_own_with_the_same_key_is_left_alone(release, caplog):
    publish(Game.objects.create(key="tiny", name="Mine"))
    assert names(release()) == []
    assert "has its key" in caplog.text
