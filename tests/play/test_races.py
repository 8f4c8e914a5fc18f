"""Requests that arrive at once, each on a thread and a connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial
from threading import Barrier

import pytest
from django.contrib.auth.models import User
from django.db import connection

from campaigns.links import first_gm_path

from .cast import Person, player_of

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(requests):
    barrier = Barrier(len(requests))

    def run(request):
        barrier.wait(60)
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(run, requests))


def tabs(person, count):
    copies = [Person(person.table, person.seat) for _tab in range(count)]
    for copy in copies:
        copy.client.cookies, copy.key = deepcopy(person.client.cookies), person.key
    return copies


def test_twenty_copies_of_a_tap_roll_once(cast, dice, sent):
    dice.load(1, 2)
    version = cast.version
    replies = at_once(
        [partial(tab.start, "sneak-past", once="tap") for tab in tabs(cast.actor, 20)]
    )
    assert (dice.thrown, cast.version, len(sent)) == ([1, 2], version + 1, 1)
    assert cast.actor.sheet.tracks["xp"] == 1
    card = f"card-{cast.number}"
    assert all(reply.parts[card] == replies[0].parts[card] for reply in replies)


def test_separate_taps_all_count(cast, sent):
    version, form = cast.version, {"group": "tracks", "key": "xp", "by": 1}
    people = [*tabs(cast.actor, 6), *tabs(cast.gm, 6)]
    at_once([partial(each.post, "count", cast.actor.key, **form) for each in people])
    assert cast.actor.sheet.tracks["xp"] == 12
    assert sorted(message["version"] - version for message in sent) == list(range(1, 13))


def test_of_two_answers_to_one_prompt_one_wins(cast, dice):
    cast.actor.start("pull-strings")
    dice.load(6, 6)
    form = {"prompt": cast.actor.prompt(), "picks": "deceive", "expect": None}
    replies = at_once([partial(each.answer, **form) for each in (cast.actor, cast.gm)])
    assert sorted(reply.status for reply in replies) == [200, 409]


@pytest.mark.parametrize("field", ["claim", "ready"])
def test_of_two_players_who_want_one_character_one_gets_it(cast, field):
    wanted = cast.unclaimed[0]
    form = {field: wanted.key if field == "claim" else wanted.name, "expect": None}
    if field == "ready":
        wanted.delete()
    rivals = [cast.visitor().join(name) for name in ("One", "Two")]
    replies = at_once([partial(each.post, "pick-character", **form) for each in rivals])
    assert sorted(reply.status for reply in replies) == [200, 302]
    winner = [reply.status for reply in replies].index(302)
    assert cast.table.characters.get(name=wanted.name).player == rivals[winner].seat
    assert f"Someone else has just taken {wanted.name}" in replies[1 - winner].text


def test_a_double_tap_on_join_makes_one_seat(cast):
    code, visitor = cast.table.join_code, cast.visitor()
    visitor.get("join", code)
    at_once([partial(tab.post, "join", code, name="Twice", expect=302) for tab in tabs(visitor, 4)])
    assert cast.table.seats.filter(name="Twice").count() == 1


def test_the_first_gm_link_makes_one_admin():
    form = {"password1": "nine lanterns", "password2": "nine lanterns", "expect": None}
    path = first_gm_path()
    replies = at_once([partial(Person(None).post, path, username=n, **form) for n in "abcd"])
    assert sorted(reply.status for reply in replies) == [302, 404, 404, 404]
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("route", "key"), [("write-field", "notes"), ("write-note", "notes"), ("write-note", "lines")]
)
def test_two_people_typing_in_one_field_both_keep_their_words(cast, route, key):
    args = [cast.actor.key] if route == "write-field" else []
    cast.gm.post(route, *args, key=key, words="Rope")
    edits = {cast.gm: "Lamp\nRope", cast.actor: "Rope\nChalk"}
    at_once([partial(p.post, route, *args, key=key, was="Rope", words=w) for p, w in edits.items()])
    cast.table.refresh_from_db()
    kept = cast.actor.sheet.fields[key] if args else getattr(cast.table, key)
    assert kept == "Lamp\nRope\nChalk"


@pytest.mark.parametrize("game_key", ["staff"])
def test_the_second_of_two_helpers_sees_the_new_price_before_paying(cast, dice):
    helpers = [cast.other, player_of(cast.unclaimed[0], "Ravi")]
    cast.gm.post("switch", key="help_needs_approval")
    dice.load(1, 2, 6)
    cast.actor.start("survey")
    number, form = cast.number, {"act": 0, "place": 1, "expect": None}
    replies = at_once(
        [partial(p.post, "help", number, p.key, "twist-fate", **form) for p in helpers]
    )
    statuses = [reply.status for reply in replies]
    stress = [each.sheet.tracks.get("stress", 0) for each in helpers]
    assert sorted(zip(statuses, stress, strict=True)) == [(200, 1), (409, 0)]
    second = statuses.index(409)
    offer = replies[second].parts[f"help-{number}-0-{helpers[second].key}-twist-fate-2"]
    assert "2 Stress" in offer.text
    assert dice.thrown == [1, 2, 6]


def test_a_seat_moves_to_only_one_of_two_phones(cast):
    cast.gm.post("move-seat", cast.actor.seat.pk)
    path = cast.actor.seat.links.get().get_absolute_url()
    replies = at_once([partial(cast.visitor().post, path, expect=None) for _phone in range(2)])
    assert sorted(reply.status for reply in replies) == [302, 404]
    assert cast.actor.seat.devices.count() == 1
