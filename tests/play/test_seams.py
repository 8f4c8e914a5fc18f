"""Where the notebook, consequences, talk, recaps and table files meet."""

import io
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from campaigns.models import Table
from play import pictures
from play.transfer import exporting, files, importing

from .cast import Person, holder_of
from .notebook_routes import a_picture, prepare
from .test_consequences import hp, miss
from .test_discord import discord, posted, send  # noqa: F401 - a fixture

HIDDEN = "Zugzwang"


def travelled(cast):
    """The GM and the actor, at a copy of the table that came through a file."""
    content = io.BytesIO(files.pack(exporting.export_table(cast.table.pk)))
    table = importing.import_table(files.unpack(content), cast.gm.seat.user)
    gm = Person(table)
    gm.client.force_login(cast.gm.seat.user)
    actor = holder_of(table.seats.get(name=cast.actor.seat.name))
    actor.key = actor.seat.characters.get().key
    return gm, actor


def a_miss_with_consequences(cast, dice):
    """A blow and words for all to see, a whisper to the roller, and a hidden clock's tick."""
    cast.gm.post("tick-page", prepare(cast, "threat", HIDDEN), by=1)
    number = miss(cast, dice)
    yield number
    cast.gm.post("consequence-harm", number, act=0, on=cast.actor.key, damage="5")
    cast.gm.post("consequence-tick", number, act=0, clock=cast.table.clocks.get().pk)
    cast.gm.post("consequence-narration", number, act=0, words="The rope parts")
    cast.gm.post("consequence-narration", number, act=0, words="Psst", whisper="on")
    yield number


def test_a_consequence_edits_its_message_on_discord(cast, discord, dice):  # noqa: F811
    for _number in a_miss_with_consequences(cast, dice):
        send()
    [text] = posted(discord)
    assert [each.method for each in discord.requests] == ["POST", "PATCH"]
    assert [words in text for words in ("The rope parts", "Psst", HIDDEN)] == [True, False, False]


def test_a_consequence_travels_in_a_file_and_can_be_undone_there(cast, dice):
    unhurt = hp(cast.actor)
    *_before, number = a_miss_with_consequences(cast, dice)
    gm, actor = travelled(cast)
    assert [gm.card(number), actor.card(number)] == [cast.gm.card(number), cast.actor.card(number)]
    assert (HIDDEN in gm.card(number), HIDDEN in actor.get("snapshot").html) == (True, False)
    assert (hp(actor) < unhurt, gm.table.clocks.get().filled) == (True, 2)
    gm.post("undo", number)
    assert (hp(actor), gm.table.clocks.get().filled) == (unhurt, 1)


def test_the_recap_leaves_out_what_an_amendment_took_back(cast, dice):
    cast.gm.post("show-page", prepare(cast, "threat", "Flood"))
    number = miss(cast, dice)
    cast.gm.post("consequence-condition", number, act=0, on=cast.actor.key, condition="angry")
    cast.gm.post("consequence-tick", number, act=0, clock=cast.table.clocks.get().pk)

    def told():
        html = cast.other.get("latest-recap").html
        return "marked Angry" in html, 'aria-label="1 of 6"' in html

    assert told() == (True, True)
    cast.gm.post("amend", number, act=0, quality="success")
    assert told() == (False, False)


def test_an_npc_who_is_brought_back_from_people_has_been_met(cast):
    key = prepare(cast, "npc", "Heron", show="on")
    cast.gm.post("undo", cast.number)
    cast.actor.get("page", key, expect=404)
    cast.gm.post("bring-back", cast.table.characters.get(name="Heron").pk)
    assert "Heron" in cast.actor.get("page", key).text


def test_a_forgotten_threat_that_an_undo_brings_into_view_has_been_met(cast):
    key = prepare(cast, "threat", "Flood", show="on")
    cast.gm.post("hide-page", key)
    cast.gm.post("forget-page", key)
    cast.gm.post("undo", cast.number)
    assert "Flood" in cast.actor.get("page", key).text


def test_deleting_a_forgotten_npcs_page_leaves_them_off_the_players_list(cast):
    key = prepare(cast, "npc", HIDDEN, show="on")
    for route in ("hide-page", "forget-page", "delete-page"):
        cast.gm.post(route, key)
    assert HIDDEN not in cast.actor.get("met").text


def test_an_npc_who_is_taken_off_the_table_stays_on_the_players_list(cast):
    cast.gm.post("add-npc", name="Ogre")
    cast.gm.post("retire", cast.table.characters.get(name="Ogre").key)
    assert "Ogre" in cast.actor.get("met").text


@pytest.mark.parametrize("words", ["2d", "9999d9999"])
def test_a_page_with_half_typed_dice_doesnt_spoil_a_table_file(cast, words):
    key = prepare(cast, "table", "Weather", lines="Rain\nHail")
    cast.gm.post("write-page", key, key="dice", words=words)
    gm, _actor = travelled(cast)
    assert gm.table.pages.values_list("lines", "dice").get() == ("Rain\nHail", "")


def test_a_null_character_in_a_tables_key_reaches_no_query(cast):
    """PostgreSQL refuses one."""

    def refuse_nulls(execute, sql, params, *rest):
        assert not any("\0" in each for each in params or () if isinstance(each, str))
        return execute(sql, params, *rest)

    with connection.execute_wrapper(refuse_nulls):
        cast.gm.post("roll-on", "a\0b", expect=409)


def test_a_visitors_picture_is_refused_before_it_is_decoded(cast, monkeypatch):
    Table.objects.update(expires=timezone.now() + timedelta(hours=1))
    monkeypatch.delattr(pictures, "prepared")
    reply = cast.gm.post("add-page", kind="place", name="Mill", picture=a_picture(), expect=409)
    assert "sample" in reply.notice
