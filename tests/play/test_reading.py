"""The log's older pages, the rulebook, and what an edit of the rules does to a table."""

import pytest
from django.test import TestCase
from django.urls import reverse

from campaigns.models import Table
from moves.builtin import builtin_keys
from play.screens.snapshots import PAGE_SIZE
from tests.rulebook.pages import Form


def fill_the_log(cast, count):
    for turn in range(count):
        cast.other.post(
            "count", cast.other.key, group="tracks", key=("xp", "level")[turn % 2], by=1
        )


def cards_in(reply):
    return [int(key.removeprefix("card-")) for key in reply.parts if key.startswith("card-")]


@pytest.mark.parametrize(
    ("count", "sizes"),
    [(PAGE_SIZE, [PAGE_SIZE]), (2 * PAGE_SIZE + 1, [PAGE_SIZE, PAGE_SIZE, 1])],
)
def test_older_pages_hold_every_card_once_while_the_log_grows(cast, count, sizes):
    fill_the_log(cast, count)
    numbers = list(cast.table.plays.values_list("number", flat=True))
    pages = [cast.actor.get("snapshot")]
    while before := pages[-1].update["data-older-than"]:
        cast.gm.post("rename", cast.actor.key, name=before)
        pages.append(cast.actor.get("older", before=before))
    assert [len(cards_in(page)) for page in pages] == sizes
    assert [number for page in pages for number in cards_in(page)] == numbers


def test_an_open_play_stays_on_screen_however_old(cast):
    cast.actor.start("pull-strings")
    number, token = cast.actor.prompt()
    fill_the_log(cast, PAGE_SIZE + 2)
    for person in (cast.gm, cast.actor):
        assert {f"card-{number}", f"prompt-{token}"} <= person.screen().keys()
    assert len(cards_in(cast.actor.get("snapshot", cards=PAGE_SIZE + 3))) == PAGE_SIZE + 3


@pytest.mark.parametrize("game_key", builtin_keys())
def test_the_rulebook_tells_every_move_and_option(cast):
    page = cast.actor.get("rulebook").root
    sections = {node.attrs["id"]: node.text for node in page.all("section", "id")}
    for move in cast.table.rules.moves:
        labels = [option.label for options in move.lists.values() for option in options]
        text = sections[f"move-{move.key}"]
        assert [each for each in (move.name, move.trigger, *labels) if each not in text] == []


def test_the_rulebook_gives_ranges_prices_and_guides(cast):
    text = cast.actor.get("rulebook").text
    for told in ("Success 10+", "Mixed 7–9", "Angry dis on INT", "Mag guide", "1d12+1d6 piercing"):
        assert told in text


@pytest.fixture
def edit_the_move(cast, admin_client):
    def save():
        move = cast.game.moves.get(key="sneak-past")
        form = Form(admin_client.get(reverse("admin:moves_move_change", args=[move.pk])))
        form.set(
            form.row("outcomes", text="You manage it, with a catch."), text="A floorboard creaks."
        )
        form.set(
            form.row("options", label="The chance is about to close"), label="The torch gutters"
        )
        with TestCase.captureOnCommitCallbacks(execute=True):
            assert form.post(name="Creep").status_code == 302

    return save


def test_an_edit_reaches_the_next_play_and_no_earlier_one(cast, dice, edit_the_move):
    dice.fallback = lambda sides: 4
    cast.actor.start("sneak-past")
    cast.gm.answer(picks="hurry")
    finished, history = cast.number, cast.other.card()
    cast.actor.start("sneak-past")
    edit_the_move()

    assert cast.other.card(finished) == history
    assert "The torch gutters" not in cast.gm.get("snapshot").text
    cast.gm.answer(picks="hurry")
    assert cast.other.card() == history

    assert cast.actor.screen()[f"move-{cast.actor.key}-sneak-past"].text.startswith("Creep")
    assert "A floorboard creaks." in cast.actor.get("rulebook").text
    cast.actor.start("sneak-past")
    cast.gm.answer(picks="hurry")
    for told in ("Wizard · Creep", "A floorboard creaks.", "The torch gutters"):
        assert told in cast.other.card()


def test_an_edit_nudges_every_table_of_the_game(cast, sent, edit_the_move):
    before = dict(Table.objects.values_list("pk", "version"))
    edit_the_move()
    assert dict(Table.objects.values_list("pk", "version")) == {k: v + 1 for k, v in before.items()}
    assert sent == [{"type": "table.beat", "version": cast.version}]
    cast.actor.get("snapshot", version=before[cast.table.pk], expect=200)


def test_a_play_can_be_finished_after_its_move_is_deleted(cast, dice, admin_client):
    url = reverse("admin:moves_move_delete", args=[cast.game.moves.get(key="pull-strings").pk])
    cast.other.start("pull-strings")
    assert admin_client.post(url, {"post": "yes"}).status_code == 302
    dice.load(6, 6)
    cast.other.answer(picks="threaten")
    assert "They do their best for you" in cast.actor.card()
    assert "no move" in cast.other.start("pull-strings", expect=409).notice
