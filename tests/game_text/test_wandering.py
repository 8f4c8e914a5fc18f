"""Two languages at one table, in every built-in game, played at random through its screens."""

import json
from random import Random

import pytest

from moves.builtin import builtin_keys
from tests.installing import installed
from tests.play.cast import Cast, stored
from tests.play.wandering import fill_in, panels_in, wander

from .marking import TRANSLATED, WRITTEN, around, marked, reading

pytestmark = pytest.mark.parametrize("game_key", builtin_keys())
ACTIONS = 40
PAGES = ("table", "log", "rulebook", "latest-recap")


@pytest.fixture
def cast(db, game_key, dice):
    random = Random(2)
    dice.fallback = lambda sides: random.randint(1, sides)
    return Cast(*installed(marked(game_key)))


def assert_nothing_stored_is_translated():
    rows = stored()
    # A notebook's page is its GM's own to edit, and is filled in in their language.
    del rows["Page"]
    assert around(TRANSLATED, json.dumps(rows, default=str, ensure_ascii=False)) == []


@pytest.mark.parametrize("readers", [("actor",), ("gm", "other")], ids="+".join)
def test_each_person_reads_only_their_own_language(cast, readers):
    random, seen = Random(len(readers)), {WRITTEN: [], TRANSLATED: []}
    translated = [reading(getattr(cast, role)) for role in (*readers, "tv")]

    def of(person):
        return seen[TRANSLATED if person in translated else WRITTEN]

    for _action in range(ACTIONS):
        person = random.choice(cast.seated)
        of(person).extend(r.html for r in wander(person, person.screen(), random, lambda: "mine"))
    for person in cast.seated:
        of(person).extend(person.get(page).html for page in PAGES)
    for person in (cast.actor, cast.other):
        of(person).append(person.get("printable", person.key).html)
    of(cast.tv).append(cast.tv.get("table").html)
    assert around(WRITTEN, "".join(seen[TRANSLATED])) == []
    assert around(TRANSLATED, "".join(seen[WRITTEN])) == []
    assert all(mark in "".join(pages) for mark, pages in seen.items())
    assert_nothing_stored_is_translated()


def test_every_panel_is_translated(cast):
    for person in (cast.gm, cast.actor):
        due, opened = panels_in(reading(person).screen().values()), {}
        while due and len(opened) < 60:
            if (panel := due.pop()) not in opened:
                opened[panel] = person.get(panel, expect=None)
                due[:0] = panels_in([opened[panel].root])
        assert around(WRITTEN, "".join(each.html for each in opened.values())) == []


def test_a_character_is_made_in_the_makers_language(cast):
    random, maker = Random(3), reading(cast.visitor()).join("Inés")
    reply, pages = maker.get("new-character", expect=None), []
    for _screen in range(60):
        while reply.location:
            at, reply = reply.location, maker.get(reply.location, expect=None)
        pages.append(reply.html)
        if maker.seat.characters.filter(retired=False) and not any(
            each.read().unfinished for each in maker.seat.characters.all()
        ):
            break
        at = reply.response.request["PATH_INFO"]
        forms = [f for f in reply.root.all("form") if "ready" not in f.attrs.get("class", "")]
        form = random.choice([f for f in forms if "discard" not in f.attrs.get("action", "")])
        data = fill_in(form, random, lambda: "mine")
        send = maker.post if form.attrs.get("method") == "post" else maker.get
        reply = send(form.attrs.get("action", at), expect=None, **data)
    assert around(WRITTEN, "".join(pages)) == []
    assert TRANSLATED in "".join(pages)
    assert_nothing_stored_is_translated()
