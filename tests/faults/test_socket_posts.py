"""A form that is posted over a socket meets the same checks as any other."""

import json
from itertools import count
from urllib.parse import urlencode
from uuid import uuid4

import pytest

from tabletop.middleware.socket_posts import MOST_TURNED_AWAY

from .client import assert_live, until, version_of

_ids = count()


def post(person, socket, path, *, headers=None, **form):
    """The answer's body, or None."""
    key, token = next(_ids), {"X-CSRFToken": person.http.cookies["csrftoken"]}
    body = urlencode({"once": uuid4().hex} | form)
    message = {"id": key, "path": path, "headers": headers or token, "body": body}
    socket.connection.send(json.dumps(message))
    [answer] = until(lambda: [m for m in socket.read() if m.get("answers") == key], "it answers")
    return answer.get("body")


def sneak(person):
    return f"{person.table}moves/{person.key}/sneak-past/start/"


def rolls(person):
    return person.select("version", "campaigns_entry", "action = 'start'")


@pytest.fixture
def wizard(server, sit):
    return sit(server, "Wizard")[1]


def test_a_roll_is_stored_answered_and_broadcast(server, sit):
    gm, wizard = sit(server, "Wizard")
    watching = gm.listen()
    body = post(wizard, wizard.listen(), sneak(wizard), words="Zoë & <b>")
    [(version,)] = rolls(wizard)
    assert f'data-update="{version}"' in body
    assert "Zoë &amp; &lt;b&gt;" in body
    until(lambda: version in watching.broadcasts(), "the GM hears of it")


def test_its_token_counts_once_whichever_way_it_comes(wizard):
    socket, once = wizard.listen(), uuid4().hex
    assert post(wizard, socket, sneak(wizard), once=once)
    assert post(wizard, socket, sneak(wizard), once=once) is None
    again = wizard.start("sneak-past", once=once)
    assert again.headers["Tabletop-Repeated"]
    assert rolls(wizard) == [(version_of(again),)]


def test_what_a_post_is_refused_it_is_refused(on_sqlite, sit):
    _gm, wizard, thief = sit(on_sqlite, "Wizard", "Thief")
    socket = wizard.listen()
    assert post(wizard, socket, sneak(wizard), headers={"X-CSRFToken": "x" * 32}) is None
    assert post(wizard, socket, sneak(thief)) is None
    assert post(wizard, socket, f"{wizard.table}end-night/") is None
    assert post(wizard, socket, "/tables/sample/") is None
    # A page can't put another browser's cookies in place of its socket's.
    cookies = "; ".join(f"{name}={value}" for name, value in thief.http.cookies.items())
    borrowed = {"Cookie": cookies, "X-CSRFToken": thief.http.cookies["csrftoken"]}
    assert post(wizard, socket, sneak(thief), headers=borrowed) is None
    assert rolls(wizard) == []


@pytest.mark.parametrize("nonsense", ["", "[]", '{"id": 1}', b"\xff"])
def test_nonsense_is_ignored_and_the_socket_goes_on(on_sqlite, sit, nonsense):
    _gm, wizard = sit(on_sqlite, "Wizard")
    socket = wizard.listen()
    socket.connection.send(nonsense)
    assert post(wizard, socket, sneak(wizard))


def test_a_socket_that_is_turned_away_again_and_again_is_no_longer_answered(on_sqlite, sit):
    _gm, wizard = sit(on_sqlite, "Wizard")
    socket = wizard.listen()
    for key in range(2 * MOST_TURNED_AWAY):
        socket.connection.send(json.dumps({"id": key, "path": "/", "headers": {}, "body": ""}))
    assert_live(wizard, socket)
    assert sum("answers" in message for message in socket.read()) == MOST_TURNED_AWAY
