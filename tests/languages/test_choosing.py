"""Which language a request is answered in, and which a seat's updates are sent in."""

import pytest
from channels.db import database_sync_to_async as in_thread
from django.urls import reverse
from django.utils import translation

from campaigns.models import Table
from tests.play.test_discord import discord, posted, send  # noqa: F401
from tests.play.test_socket import connect  # noqa: F401

from .pseudo import CIRCLED, WIDE, languages_in, spelt
from .test_mixed_table import speak


def language_of(reply):
    return reply.root.all("html")[0].attrs["lang"]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("ko-KR,ko;q=0.9,en;q=0.8", "ko"),
        ("es-419", "es"),
        ("fr, es;q=0.5, en;q=0.4", "es"),
        ("en-GB, ko;q=0.9", "en"),
        ("fr", "en"),
        ("../;;q=x" * 200, "en"),
    ],
    ids=lambda value: value[:20],
)
def test_a_stranger_gets_their_browsers_language(cast, accepted, language):
    speak(cast.stranger, accepted)
    reply = cast.stranger.get("home")
    assert language_of(reply) == language
    assert "Accept-Language" in reply.response["Vary"]
    assert translation.get_language() == "en"


@pytest.mark.parametrize("language", ["en", "es", "ko"])
def test_each_language_is_offered_in_its_own_name(cast, language):
    speak(cast.stranger, language)
    buttons = cast.stranger.get("home").root.all("button")
    names = [each.text for each in buttons if each.attrs.get("name") == "language"]
    assert names == ["English", "Español", "한국어"]


def test_a_choice_outranks_the_browser_and_an_open_page_outranks_both(cast):
    person, join = cast.stranger, reverse("join", args=[cast.table.join_code])
    speak(person, "es")
    assert person.post("set_language", language="ko", next=join, expect=302).location == join
    assert language_of(person.get(join)) == "ko"
    for stated, language in (("en", "en"), ("fr", "ko"), ("../x", "ko")):
        person.client.defaults["HTTP_TABLETOP_LANGUAGE"] = stated
        assert language_of(person.get(join)) == language


def test_a_site_with_a_language_of_its_own_starts_everyone_in_it(cast, settings):
    settings.LANGUAGE_FROM_BROWSER = False
    speak(cast.stranger, "ko")
    assert language_of(cast.stranger.get("home")) == "en"
    cast.stranger.post("set_language", language="es", expect=302)
    assert language_of(cast.stranger.get("home")) == "es"


def test_every_kind_of_screen_offers_the_choice(cast):
    pages = [
        cast.stranger.get("home"),
        cast.stranger.get("login"),
        cast.stranger.get("join", cast.table.join_code),
        cast.actor.get("table"),
        cast.tv.get("table"),
        cast.gm.get("tools"),
        cast.gm.get("/admin/"),
    ]
    for page in pages:
        names = [button.text for button in page.root.all("button", "lang")]
        assert names == ["English", "Español", "한국어"]


def test_a_new_seat_has_its_players_language(cast):
    speak(cast.stranger, "ko")
    assert cast.stranger.join("민수").seat.language == "ko"


@pytest.mark.parametrize("archived", [False, True])
def test_a_page_in_another_language_moves_its_seat_once_and_quietly(cast, sent, archived):
    Table.objects.update(archived=archived)
    version = cast.version
    speak(cast.actor, "ko")
    for _load in range(2):
        page = cast.actor.get("table").root.all(having="data-version")[0]
        assert int(page.attrs["data-version"]) == cast.version == version + 1
    [message] = sent
    assert message["fragments"] == []
    assert message["audiences"][cast.gm.audience] == []
    cast.actor.seat.refresh_from_db()
    assert cast.actor.seat.language == "ko"


@pytest.mark.usefixtures("pseudo_languages")
def test_an_action_is_answered_in_its_own_pages_language(cast):
    speak(cast.actor, WIDE)
    cast.actor.get("table")
    for language, is_whole in ((WIDE, False), (CIRCLED, True)):
        cast.actor.client.defaults["HTTP_TABLETOP_LANGUAGE"] = language
        reply = cast.actor.start("cast-a-spell")
        assert ("data-whole" in reply.update) == is_whole
        assert languages_in(reply.html) == {language}


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("pseudo_languages")
async def test_a_socket_hears_its_own_language_or_only_the_version(cast, connect):  # noqa: F811
    speak(cast.actor, WIDE)
    await in_thread(cast.actor.get)("table")
    wide, circled = [await connect(cast.actor, f"language={code}") for code in (WIDE, CIRCLED)]
    version = int((await in_thread(cast.other.start)("pull-strings")).update["data-update"])
    assert languages_in((await wide.hear("html"))["html"]) == {WIDE}
    assert await circled.hear("version") == {"version": version}


@pytest.mark.usefixtures("pseudo_languages")
def test_discord_is_told_in_the_language_of_the_gm_who_set_it_up(cast, discord):  # noqa: F811
    for person, language in ((cast.gm, WIDE), (cast.actor, CIRCLED)):
        speak(person, language)
        person.get("table")
    cast.actor.post("condition", cast.actor.key, key="angry", mark="marked")
    send()
    assert spelt("marks", WIDE) in posted(discord)[-1]
    assert languages_in("".join(posted(discord))) == {WIDE}
