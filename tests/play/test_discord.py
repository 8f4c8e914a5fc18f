"""Everything here is sent to a stand-in on loopback. Discord's own addresses are only parsed."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.models import Table
from moves.engine import GM, RefusalError
from play.discord import client, dispatch, messages
from play.discord.addresses import Address
from play.discord.courier import courier
from play.discord.models import Delivery, Failure, Webhook
from play.transfer.exporting import export_table
from tests.discord_stand_in import HANG_UP, TOKEN, StandIn

from .cast import gm_of_a_sample

PATH = "/api/webhooks/12/a-B_c"


@pytest.fixture
def discord(cast, settings, monkeypatch):
    """The tests do the courier's rounds themselves, since its thread can't see their rows."""
    monkeypatch.setattr(courier, "wake", lambda: None)
    with StandIn() as stand_in:
        settings.WEBHOOK_ORIGINS = [stand_in.origin]
        cast.gm.post("set-webhook", address=f" {stand_in.address}\n")
        yield stand_in


def send():
    """All that may go now. It returns the seconds until more may, if any waits."""
    while (again := dispatch.send_round()) and again <= timezone.now():
        pass
    return again and (again - timezone.now()).total_seconds()


def send_later():
    Webhook.objects.update(not_before=timezone.now())
    return send()


def posted(discord):
    return list(discord.channel.values())


def say(cast, *lines):
    for words in lines:
        cast.gm.post("say", words=words)


def last_words(discord):
    return [text.split()[-1] for text in posted(discord)]


@pytest.mark.parametrize(
    ("text", "target"),
    [
        (f"https://discord.com{PATH}", "/api/v10/webhooks/12/a-B_c?wait=true"),
        (f"HTTPS://PTB.Discord.com{PATH}/", "/api/v10/webhooks/12/a-B_c?wait=true"),
        (
            "https://discordapp.com/api/v9/webhooks/12/a?thread_id=7&wait=false",
            "/api/v10/webhooks/12/a?wait=true&thread_id=7",
        ),
    ],
)
def test_discords_addresses_are_understood(text, target):
    assert Address.parse(text).target() == target


@pytest.mark.parametrize(
    "text",
    [
        f"http://discord.com{PATH}",
        f"https://discord.com:8443{PATH}",
        f"https://discord.com.example.org{PATH}",
        f"https://discord.com@example.org{PATH}",
        f"https://example.org/discord.com{PATH}",
        f"https://[discord.com{PATH}",
        f"https://discord.com{PATH}/../../users",
        f"https://discord.com{PATH}?thread_id=x",
        "https://discord.com/channels/1/2",
    ],
)
def test_other_addresses_are_refused_without_being_quoted(text):
    with pytest.raises(RefusalError) as refusal:
        Address.parse(text)
    assert "a-B_c" not in str(refusal.value)


def test_a_host_needs_the_admins_leave_when_it_is_set_and_when_it_is_used(cast, discord, settings):
    settings.WEBHOOK_ORIGINS = []
    assert "admin" in cast.gm.post("set-webhook", address=discord.address, expect=409).notice
    say(cast, "one")
    send()
    assert discord.requests == []
    assert str(Failure.FORBIDDEN.label) in cast.gm.get("webhook").text


def test_a_visitors_sample_table_gets_no_webhook(cast, discord):
    cast.gm.post("remove-webhook")
    Table.objects.update(expires=timezone.now() + timedelta(hours=1))
    assert "sample" in cast.gm.post("set-webhook", address=discord.address, expect=409).notice


def test_a_table_without_a_webhook_makes_no_query_for_one(cast, discord):
    say(cast, "one")
    cast.gm.post("remove-webhook")
    with CaptureQueriesContext(connection) as queries:
        say(cast, "two")
    assert not [each for each in queries if re.search("play_(webhook|delivery)", each["sql"])]
    assert (send(), discord.requests) == (None, [])


def test_a_card_goes_once_it_is_finished_and_later_changes_edit_it(cast, discord, dice):
    dice.fallback = lambda _sides: 4
    cast.actor.start("cast-a-spell", words="A *small* light")
    number = cast.number
    while holding := [prompt for prompt in cast.play.prompts if prompt.holds]:
        send()
        assert discord.requests == []
        [choice, *_rest] = cast.gm.screen()[f"prompt-{holding[0].token}"].all(
            "button", having="name"
        )
        cast.gm.answer((number, holding[0].token), **{choice.attrs["name"]: choice.attrs["value"]})
    assert discord.requests == []
    send()
    [text], total = posted(discord), cast.play.acts[0].roll.reading.total
    assert text.startswith(f"**{cast.actor.sheet.name} · Cast a Spell**\n“A \\*small\\* light”")
    assert "`4` `4`" in text
    assert f"= **{total}**" in text

    cast.gm.post("amend", number, act=0, quality="miss")
    send()
    [text] = posted(discord)
    assert "**Miss**" in text

    cast.gm.post("undo", number)
    send()
    assert posted(discord) == [f"~~{cast.actor.sheet.name} · Cast a Spell~~ Undone"]
    assert [each.method for each in discord.requests] == ["POST", "PATCH", "PATCH"]
    assert [each.payload["allowed_mentions"] for each in discord.requests] == [{"parse": []}] * 3


def test_a_card_that_reads_the_same_is_not_sent_again(cast, discord):
    say(cast, "one")
    send()
    Delivery.objects.update(due=cast.version)
    send()
    assert len(discord.requests) == 1


def test_a_secret_waits_for_its_reveal_and_a_whisper_never_goes(cast, discord, dice):
    dice.load(5)
    cast.gm.post("free-roll", formula="d6", secret="on")
    secret = cast.number
    cast.actor.post("say", words="Hush", whisper="on", hearer=GM)
    cast.gm.post("reveal", cast.number)
    send()
    assert discord.requests == []
    cast.gm.post("reveal", secret)
    send()
    assert posted(discord) == ["`5` d6 = 5\nRevealed"]


def test_a_private_line_is_left_out(cast, discord, dice):
    dice.load(5)
    cast.gm.post("free-roll", formula="d6")
    row = cast.table.plays.first()
    row.state["lines"].append({"text": "Hush", "private_to": cast.actor.key})
    row.save()
    send()
    assert posted(discord) == ["`5` d6 = 5"]


def test_removed_words_leave_discord_or_never_reach_it(cast, discord):
    say(cast, "one")
    send()
    cast.gm.post("unsay", cast.number)
    say(cast, "two")
    cast.gm.post("unsay", cast.number)
    send()
    assert posted(discord) == ["~~Sam (GM)~~ (removed)"]


def test_a_card_from_before_the_webhook_is_never_sent(cast, discord, dice):
    dice.load(5)
    cast.gm.post("free-roll", formula="d6", secret="on")
    cast.gm.post("set-webhook", address=discord.address)
    cast.gm.post("reveal", cast.number)
    assert (send(), discord.requests) == (None, [])


def test_a_message_deleted_on_discord_stays_deleted(cast, discord):
    say(cast, "one")
    send()
    discord.channel.clear()
    cast.gm.post("unsay", cast.number)
    say(cast, "two")
    send()
    assert (last_words(discord), Webhook.objects.get().failure) == (["two"], "")


def test_words_stay_text():
    typed = "@everyone <@&1> [a](https://example.org)\n# b ||c|| `d` \\_ 1. -"
    assert messages.escaped(typed) == (
        r"\@everyone \<\@&1\> \[a\](https\://example.org) \# b \|\|c\|\| \`d\` \\\_ 1\. \-"
    )


@pytest.mark.parametrize("words", ["*" * 2000, "🎲" * 2000])
def test_the_longest_words_arrive_whole(cast, discord, words):
    say(cast, words)
    send()
    assert posted(discord)[0].count(words[0]) >= len(words)


@pytest.mark.parametrize("mark", ["*", "🎲"])
def test_a_longer_card_is_cut_to_fit(cast, discord, dice, mark):
    dice.load(5)
    cast.gm.post("free-roll", formula="d6")
    row = cast.table.plays.first()
    row.state["lines"] += [{"text": mark * 2000}] * 3
    row.save()
    send()
    assert posted(discord)[0].endswith(f"{mark}…")


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        ((429, {"retry_after": 40.5, "global": False}, {"Retry-After": "41"}), 40.5),
        ((429, "<html>", {"Retry-After": "50"}), 50),
        ((429, {"retry_after": "soon"}, {"Retry-After": "nan"}), client.UNSTATED_PAUSE),
        ((503, "<html>", {}), dispatch.FIRST_RETRY),
    ],
)
def test_a_card_that_is_turned_away_waits_and_keeps_its_place(cast, discord, answer, seconds):
    discord.script, began = [answer], timezone.now()
    say(cast, "one", "two")
    send()
    pause = timedelta(seconds=seconds)
    assert began + pause <= Webhook.objects.get().not_before <= timezone.now() + pause
    assert len(discord.requests) == 1
    assert send_later() is None
    assert last_words(discord) == ["one", "two"]


def test_a_spent_limit_is_waited_out_before_any_429(cast, discord):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "600.5"}
    discord.script = [(200, {"id": "1"}, spent)]
    say(cast, "one", "two")
    assert send()
    assert len(discord.requests) == 1
    send_later()
    assert last_words(discord) == ["two"]


@pytest.mark.parametrize("is_global", [True, False])
def test_only_a_global_limit_holds_up_other_tables(cast, discord, is_global):
    elsewhere = gm_of_a_sample(cast.game, "Ola")
    elsewhere.post("set-webhook", address=discord.address)
    discord.script = [(429, {"retry_after": 600, "global": is_global}, {})]
    say(cast, "one")
    elsewhere.post("say", words="two")
    send()
    assert last_words(discord) == ([] if is_global else ["two"])
    assert str(Failure.SLOWED.label) in cast.gm.get("webhook").text


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (HANG_UP, Failure.UNANSWERED),
        ((500, {}, {}), Failure.UNANSWERED),
        ((400, {"code": 50035}, {}), Failure.REJECTED),
        ((307, "", {"Location": "/api/webhooks/2/other"}), Failure.REDIRECTED),
    ],
)
def test_a_failed_card_is_told_of_and_not_repeated(cast, discord, answer, failure):
    discord.script = [answer]
    say(cast, "one", "two")
    assert send() is None
    assert (len(discord.requests), last_words(discord)) == (2, ["two"])
    assert str(failure.label) in cast.gm.get("webhook").text


def test_a_silent_host_is_given_up_on(cast, discord, monkeypatch):
    monkeypatch.setattr(client, "SECONDS_TO_WAIT", 0.2)
    discord.answering.clear()
    discord.script = [HANG_UP]
    say(cast, "one")
    assert send() is None
    assert Webhook.objects.get().failure == Failure.UNANSWERED


def test_a_host_that_is_down_is_tried_a_few_times(cast, discord):
    discord.__exit__()
    say(cast, "one")
    waits = [send_later() for _try in range(dispatch.MOST_TRIES)]
    assert [bool(each) for each in waits] == [True] * (dispatch.MOST_TRIES - 1) + [False]
    assert str(Failure.UNREACHABLE.label) in cast.gm.get("webhook").text


def test_a_webhook_that_has_gone_is_left_alone_until_it_is_tested(cast, discord):
    discord.script = [(404, {"code": 10015}, {})]
    say(cast, "one", "two")
    send()
    say(cast, "three")
    assert (send(), len(discord.requests)) == (None, 1)
    assert "Post to Discord stopped" in cast.gm.get("settings").text
    cast.gm.post("test-webhook")
    assert "Sending a test" in cast.gm.get("webhook").text
    send()
    [text] = posted(discord)
    assert "This is a test" in text
    assert "The last message arrived" in cast.gm.get("webhook").text


def test_the_oldest_give_way_when_too_many_wait(cast, discord, monkeypatch):
    monkeypatch.setattr(dispatch, "MOST_WAITING", 2)
    say(cast, "one", "two", "three")
    send()
    assert last_words(discord) == ["two", "three"]
    assert str(Failure.CROWDED.label) in cast.gm.get("webhook").text


def test_a_second_process_leaves_a_claimed_webhook_alone(cast, discord, monkeypatch):
    def send_while_another_looks(*request):
        dispatch.send_round()
        return really_send(*request)

    really_send = client.send
    monkeypatch.setattr(client, "send", send_while_another_looks)
    say(cast, "one", "two")
    send()
    assert last_words(discord) == ["one", "two"]


def test_a_card_that_changes_on_its_way_is_edited_afterwards(cast, discord, monkeypatch):
    def send_and_remove(*request):
        monkeypatch.setattr(client, "send", really_send)
        cast.gm.post("unsay", cast.number)
        return really_send(*request)

    really_send = client.send
    monkeypatch.setattr(client, "send", send_and_remove)
    say(cast, "one")
    send()
    assert last_words(discord) == ["(removed)"]


def test_a_process_that_dies_midway_posts_nothing_twice(cast, discord, monkeypatch):
    def send_and_die(*request):
        monkeypatch.setattr(client, "send", really_send)
        really_send(*request)
        raise SystemExit

    really_send = client.send
    monkeypatch.setattr(client, "send", send_and_die)
    say(cast, "one", "two")
    with pytest.raises(SystemExit):
        send()
    send_later()
    assert last_words(discord) == ["one", "two"]


def test_the_address_is_never_shown_or_exported(cast, discord):
    pages = [cast.gm.get(route).html for route in ("webhook", "settings", "table", "snapshot")]
    assert "…5678" in pages[0]
    document = export_table(cast.table.pk)
    assert TOKEN not in "".join([*pages, document.table.model_dump_json()])
    assert TOKEN not in repr(Address.parse(discord.address)) + repr(Webhook.objects.get())
