"""A game is checked outside the lock, so someone else may publish between check and save."""

import pytest

from moves import publishing
from moves.builtin import read_builtin
from moves.compiling import compile_game
from moves.creating import create_game
from moves.models import Game
from tests.rulebook.pages import Form, published, url


@pytest.fixture
def mine(gm):
    return create_game(read_builtin("dungeon"), gm.user)


@pytest.fixture
def meanwhile(monkeypatch):
    """Do this once, during the next check."""
    check = publishing.checks.require_sound

    def arrange(overtake):
        def check_slowly(rules):
            monkeypatch.setattr(publishing.checks, "require_sound", check)
            check(rules)
            overtake()

        monkeypatch.setattr(publishing.checks, "require_sound", check_slowly)

    return arrange


def test_two_saves_at_once_are_both_published(gm, mine, meanwhile):
    move, game = Form(gm.get(url(mine.moves.first()))), Form(gm.get(url(mine)))
    meanwhile(lambda: move.post(name="Renamed"))
    game.post(summary="Rewritten")
    rules = published(mine)
    assert (rules.summary, rules.moves[0].name) == ("Rewritten", "Renamed")
    assert rules == compile_game(Game.objects.get(pk=mine.pk))


def test_a_save_that_another_has_made_faulty_is_refused(gm, mine, meanwhile):
    mine.stats.create(key="luck", label="Luck", position=99)
    publishing.publish(mine)
    move = Form(gm.get(url(mine.moves.get(key="sneak-past"))))
    move.set(move.row("steps", kind="roll"), stat="luck")
    meanwhile(lambda: (mine.stats.filter(key="luck").delete(), publishing.publish(mine)))
    assert "no stat “luck”" in move.post().text
    assert published(mine) == compile_game(Game.objects.get(pk=mine.pk))


def test_rules_are_revised_afresh_after_another_save(gm, mine, meanwhile):
    move = Form(gm.get(url(mine.moves.first())))
    meanwhile(lambda: move.post(name="Renamed"))
    publishing.revise_rules(
        mine, lambda game: game.current.read().model_copy(update={"summary": "Revised"}), gm.user
    )
    rules = published(mine)
    assert (rules.summary, rules.moves[0].name) == ("Revised", "Renamed")
    assert rules == compile_game(mine)
