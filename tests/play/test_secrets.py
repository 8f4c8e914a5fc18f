"""A secret changes no byte of what anyone else can fetch or is sent, but for the version."""

import re

import pytest

from campaigns.broadcasts import Update

from .cast import stored
from .routes import ROUTES

WORD = "Zanzibar"
AT_THE_TABLE = [
    route.name
    for route in ROUTES
    if route.method == "get" and not route.args and route.statuses[3] == 404
]
CHANGES_ANYWAY = re.compile(
    r'(data-(?:update|version|csrf)="|name="(?:csrfmiddlewaretoken|once)" value=")[\w-]+'
)


def everything_open_to(person, cast):
    keys = [each.key for each in cast.table.characters.all()]
    requests = [
        *((name,) for name in AT_THE_TABLE),
        *((name, key) for name in ("sheet", "printable") for key in keys),
        ("recap-file", 1),
        (f"{person.url('log')}?character={cast.actor.key}",),
        (f"{person.url('log')}?move=sneak-past",),
    ]
    if person.key:
        requests.append(("move-form", person.key, "sneak-past"))
    return {
        request: CHANGES_ANYWAY.sub(r"\1", person.get(*request, expect=None).html)
        for request in requests
    }


def heard(person, sent):
    return [Update(each["fragments"], each["audiences"]).html_for(person.audience) for each in sent]


def a_roll_with_a_ruling(cast, dice):
    dice.load(3, 3)
    cast.actor.start("sneak-past", secret="on", words=WORD)
    cast.gm.answer(picks="suspicious", words=WORD)


def a_miss(cast, dice):
    dice.load(1, 1)
    cast.actor.start("sneak-past", secret="on", words=WORD)


def an_open_prompt(cast, _dice):
    cast.actor.start("cast-a-spell", secret="on", words=WORD, target=cast.other.key)


def a_modifier_for_the_table(cast, dice):
    dice.load(6, 6)
    cast.actor.start("spout-lore", secret="on", chose="on", words=WORD)


def a_roll_that_is_amended_and_undone(cast, dice):
    a_miss(cast, dice)
    cast.gm.post("amend", cast.number, act=0, quality="success")
    cast.gm.post("undo", cast.number)


def free_rolls(cast, dice):
    dice.load(7, 8)
    for person in (cast.gm, cast.actor):
        person.post("free-roll", formula="d20", secret="on", words=WORD)


def a_clock(cast, _dice):
    cast.gm.post("add-clock", name=WORD, size=4, secret="on")
    cast.gm.post("change-clock", cast.table.clocks.get().pk, change=1)


def notes(cast, _dice):
    for character in cast.table.characters.all():
        cast.gm.post("secret-notes", character.key, key="secret", words=WORD)


@pytest.mark.parametrize(
    ("secret", "actor_knows"),
    [
        (a_roll_with_a_ruling, True),
        (a_miss, True),
        (an_open_prompt, True),
        (a_modifier_for_the_table, True),
        (a_roll_that_is_amended_and_undone, True),
        (free_rolls, True),
        (a_clock, False),
        (notes, False),
    ],
)
def test_a_secret_changes_nothing_for_anyone_else(cast, dice, sent, secret, actor_knows):
    cast.gm.post("add-npc", name="Ogre")
    others = [cast.other, cast.tv, *([] if actor_knows else [cast.actor])]
    before = [everything_open_to(person, cast) for person in others]
    sent.clear()
    secret(cast, dice)
    assert WORD in cast.gm.get("snapshot").html + cast.gm.get("sheet", cast.actor.key).html
    assert (WORD in cast.actor.get("log").html) == actor_knows
    for person, pages in zip(others, before, strict=True):
        assert set(heard(person, sent)) == {""}
        assert everything_open_to(person, cast) == pages


def test_a_whisper_reaches_only_the_one_who_asked(cast, dice, sent):
    others = [cast.other, cast.tv]
    dice.load(4, 4)
    cast.actor.start("spout-lore", chose="on", words="Where?")
    cast.gm.answer(words=WORD, whisper="on")
    assert WORD in heard(cast.actor, sent)[-1]
    for person in others:
        assert WORD not in "".join(
            [*heard(person, sent), *everything_open_to(person, cast).values()]
        )
    assert WORD not in cast.gm.get("recap-file", 1).html


def test_a_secret_play_answers_like_one_that_never_was(cast, dice):
    an_open_prompt(cast, dice)
    number, token = cast.gm.prompt()
    before = stored()
    for route, *args in (("answer", token), ("take-back",)):
        replies = [cast.other.post(route, n, *args, expect=404).html for n in (number, 999)]
        assert replies[0] == replies[1]
    assert stored() == before


def test_effects_wait_for_the_reveal_and_land_once(cast, dice):
    a_miss(cast, dice)
    assert not cast.actor.sheet.tracks.get("xp")
    cast.gm.post("reveal", cast.number)
    cast.gm.post("reveal", cast.number, expect=409)
    assert cast.actor.sheet.tracks["xp"] == 1
    assert WORD in cast.tv.card()
    assert WORD in cast.other.get("recap-file", 1).html


def test_secrets_follow_a_character_that_changes_hands(cast, dice, sent):
    an_open_prompt(cast, dice)
    cast.gm.post("assign", cast.actor.key, seat=cast.other.seat.pk)
    assert sent[-1] == {"type": "table.beat", "version": cast.version}
    sent.clear()
    dice.load(1, 1)
    cast.gm.answer(number=0)
    assert heard(cast.actor, sent) == [""]
    assert WORD not in "".join(everything_open_to(cast.actor, cast).values())
    assert WORD in cast.other.card()


def test_a_clock_is_shown_and_hidden_again(cast, dice, sent):
    a_clock(cast, dice)
    key = cast.table.clocks.get().pk
    cast.gm.post("change-clock", key, change="reveal")
    assert WORD in heard(cast.other, sent)[-1]
    cast.gm.post("change-clock", key, change="hide")
    assert f'<div id="clock-{key}" data-gone></div>' in heard(cast.other, sent)[-1]
    assert "is out of sight" in cast.other.card()
    cast.gm.post("change-clock", key, change=1)
    assert heard(cast.other, sent)[-1] == ""


@pytest.mark.parametrize(
    ("route", "form"),
    [
        ("pause", {"on": "on"}),
        ("write-note", {"key": "lines", "words": "Spiders"}),
        ("write-note", {"key": "veils", "words": "Torture"}),
    ],
)
def test_safety_tools_leave_no_row_that_names_a_seat(cast, route, form):
    before = stored()
    cast.actor.post(route, **form)
    after = stored()
    assert {name for name in after if after[name] != before[name]} == {"Table", "Receipt"}
    assert [entry["seat_id"] for entry in after["Receipt"]] == [None]


def test_a_pause_looks_the_same_on_every_screen(cast, sent):
    everyone = [*cast.seated, cast.tv]
    cast.actor.post("pause", on="on")
    (shown,) = {heard(person, sent)[0] for person in everyone}
    assert "the-pause" in shown
    assert cast.actor.seat.name not in shown
    cast.other.post("pause")
    assert "the-pause" not in cast.tv.screen()
