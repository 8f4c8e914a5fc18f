"""Workshop saves that run at the same time, on threads with their own connections."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections
from django.test import Client

from moves import publishing
from moves.compiling import compile_game
from moves.creating import create_game
from moves.models import Game
from tests.rulebook.pages import Form, published, url
from tests.rulebook.small_game import KEY, SMALL_GAME

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def mine(gm):
    return create_game(SMALL_GAME, gm.user)


@pytest.fixture
def checked_together(monkeypatch):
    """Neither of two saves can end before both have read the rows and been checked."""
    both, release = Barrier(2, timeout=30), publishing.Release.__init__
    waiting = [True, True]

    def wait_once(self, *args, **kwargs):
        release(self, *args, **kwargs)
        if waiting and waiting.pop():
            both.wait()

    return lambda: monkeypatch.setattr(publishing.Release, "__init__", wait_once)


def at_once(gm, *posts):
    start = Barrier(len(posts), timeout=30)

    def send(post):
        form, cells = post
        client = Client()
        client.cookies["sessionid"] = gm.cookies["sessionid"].value
        start.wait()
        try:
            return client.post(form.url, form.values | cells)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(send, posts))


def test_edits_of_one_move_are_merged_or_shown_to_clash(gm, mine, checked_together):
    address = url(mine.moves.get(key=KEY))
    first, second, third, fourth = (Form(gm.get(address)) for _ in range(4))
    first.add("options", label="First", list_key="price")
    second.add("options", label="Second", list_key="price")
    checked_together()
    answers = at_once(gm, (first, {"name": "Renamed"}), (second, {"how_to": "Reworded"}))
    assert [answer.status_code for answer in answers] == [302, 302]

    answers = at_once(gm, (third, {"trigger": "When A"}), (fourth, {"trigger": "When B"}))
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, 302]
    assert "also changed elsewhere" in answers[statuses.index(200)].text

    rules = published(mine)
    move = rules.moves_by_key[KEY]
    assert (move.name, move.how_to) == ("Renamed", "Reworded")
    assert move.trigger == ["When A", "When B"][statuses.index(302)]
    assert {option.label for option in move.lists["price"][-2:]} == {"First", "Second"}
    assert rules == compile_game(Game.objects.get(pk=mine.pk))


def test_a_double_click_adds_one_move(gm, mine):
    form = Form(gm.get(f"/admin/moves/move/add/?game={mine.pk}"))
    form.add("steps", kind="note", hook="start", text="Done")
    answers = at_once(gm, *[(form, {"name": "Clicked"})] * 3)
    assert len({answer.url for answer in answers}) == 1
    assert all("messages" in answer.cookies for answer in answers)
    assert mine.moves.filter(name="Clicked").count() == 1
