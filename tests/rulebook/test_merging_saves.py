"""A page that was open while its game changed saves its own edits, and undoes nobody else's."""

import pytest
from django.contrib.messages import get_messages

from moves.arranging import reorder_moves
from moves.compiling import compile_game
from moves.creating import create_game, replace_rules
from moves.models import Game
from tests.rulebook.pages import Form, published, url
from tests.rulebook.small_game import KEY, SMALL_GAME


@pytest.fixture
def mine(gm):
    return create_game(SMALL_GAME, gm.user)


@pytest.fixture
def tab(gm, mine):
    return lambda: Form(gm.get(url(mine.moves.get(key=KEY))))


def saved(response, game):
    assert response.status_code == 302, response.context["errors"]
    rules = published(game)
    assert rules == compile_game(Game.objects.get(pk=game.pk))
    return rules.moves_by_key[KEY]


def labels(move):
    return [option.label for option in move.lists["price"]]


def notes(move):
    return [step.text for step in move.start if step.kind == "note"]


def make_rows_anew(game, **changes):
    rules = published(game)
    moves = [move.but(**changes) if move.key == KEY else move for move in rules.moves]
    replace_rules(game, rules.but(moves=moves), None)


def without_the_move(game):
    rules = published(game)
    replace_rules(game, rules.but(moves=[move for move in rules.moves if move.key != KEY]), None)
    return rules


def test_edits_of_different_fields_and_rows_are_merged(tab, mine):
    before = labels(published(mine).moves_by_key[KEY])
    first, second = tab(), tab()
    for form, place, word in ((first, 0, "First"), (second, 1, "Second")):
        form.set(f"options-{place}", label=word)
        form.add("options", label=f"{word} added", list_key="price")
        form.add("steps", kind="note", hook="start", text=word)
    first.post(name="Renamed")
    move = saved(second.post(trigger="When you chant"), mine)
    assert (move.name, move.trigger) == ("Renamed", "When you chant")
    assert labels(move) == ["First", "Second", *before[2:], "First added", "Second added"]
    assert notes(move) == ["First", "Second"]


def test_a_clash_shows_both_values_and_keeps_all_that_was_typed(tab, mine):
    first, second = tab(), tab()
    first.set("options-0", label="<b>Theirs</b>")
    first.post(name="Their name", how_to="Only theirs")
    second.set("options-0", label="Mine")
    second.add("steps", kind="note", hook="start", text="Typed")
    refused = second.post(name="My name")

    [clash] = refused.context["adminform"].form.errors["name"]
    assert "My name" in clash
    assert "Their name" in clash
    assert "&lt;b&gt;Theirs" in refused.text
    assert "<b>Theirs" not in refused.text
    assert published(mine).moves_by_key[KEY].name == "Their name"
    move = saved(Form(refused).post(name="Their name"), mine)
    assert (move.name, move.how_to) == ("Their name", "Only theirs")
    assert (labels(move)[0], notes(move)) == ("Mine", ["Typed"])


def test_the_same_edit_in_both_tabs_is_made_once(tab, mine):
    for form in (tab(), tab()):
        form.add("steps", kind="note", hook="start", text="Once")
        form.add("options", label="Both", list_key="price")
        move = saved(form.post(name="Agreed"), mine)
    assert (notes(move), labels(move).count("Both")) == (["Once"], 1)


@pytest.mark.parametrize("removed_first", [True, False])
def test_removing_a_row_that_the_other_changed_is_a_clash(tab, mine, removed_first):
    form = tab()
    form.add("steps", kind="note", hook="start", text="Old")
    form.post()
    remover, changer = tab(), tab()
    row = remover.row("steps", text="Old")
    remover.set(row, DELETE="on")
    changer.set(row, text="New")
    first, second = (remover, changer) if removed_first else (changer, remover)
    first.post()
    refused = second.post()
    assert ("You changed this" if removed_first else "You removed this") in refused.text
    assert notes(saved(Form(refused).post(), mine)) == (["New"] if removed_first else [])


def test_an_order_survives_the_other_tabs_edit(gm, tab, mine):
    before = labels(published(mine).moves_by_key[KEY])
    first, second = tab(), tab()
    first.set("options-0", position=99)
    first.post()
    reorder_moves(mine, [KEY], gm.user)
    second.set("options-0", label="Reworded")
    assert labels(saved(second.post(), mine)) == [*before[1:], "Reworded"]
    assert published(mine).moves[0].key == KEY


def test_two_new_orders_are_pointed_out(tab):
    first, second = tab(), tab()
    first.set("options-0", position=99)
    first.post()
    second.set("options-1", position=99)
    assert "put in another order elsewhere" in second.post().text


@pytest.mark.parametrize("changes", [{}, {"trigger": "When it was pasted"}])
def test_a_page_can_be_saved_after_its_rows_were_made_anew(tab, mine, changes):
    form = tab()
    make_rows_anew(mine, **changes)
    expected = published(mine).moves_by_key[KEY]
    form.set(form.row("steps", kind="roll"), stat="dex")
    move = saved(form.post(), mine)
    start = [step.but(stat="dex") if step.kind == "roll" else step for step in expected.start]
    assert move == expected.but(start=start)


def test_a_games_page_can_be_saved_after_a_restore(gm, mine):
    form = Form(gm.get(url(mine)))
    before, ids = published(mine), list(mine.playbooks.values_list("pk"))
    replace_rules(mine, before.but(summary="Restored"), None)
    form.set("stats-0", hint="Brawn")
    assert form.post().status_code == 302
    stats = [before.stats[0].but(hint="Brawn"), *before.stats[1:]]
    assert published(mine) == before.but(summary="Restored", stats=stats)
    assert list(mine.playbooks.values_list("pk")) == ids


def test_a_move_that_was_deleted_can_be_made_again(tab, mine):
    form = tab()
    before = without_the_move(mine).moves_by_key[KEY]
    asked = form.post(name="Back again")
    assert "deleted while you had it open" in asked.text
    assert KEY not in published(mine).moves_by_key
    assert saved(Form(asked).post(), mine) == before.but(name="Back again")


def test_a_move_that_was_deleted_and_restored_is_found(tab, mine):
    form = tab()
    replace_rules(mine, before := without_the_move(mine), None)
    assert saved(form.post(name="Found"), mine) == before.moves_by_key[KEY].but(name="Found")


def test_another_gm_gets_nowhere_with_the_page(tab, mine, rival):
    form = tab()
    form.client = rival
    assert form.post(name="Taken").url == "/admin/"
    assert not mine.moves.filter(name="Taken").exists()


def test_a_post_with_no_snapshot_is_saved_as_it_stands(tab, mine):
    first, second = tab(), tab()
    first.post(name="First")
    del second.values["opened"], second.values["once"]
    assert saved(second.post(name="Second"), mine).name == "Second"


def test_a_draft_is_drawn_merged_and_neither_saved_nor_marked(tab, mine):
    draft = tab()
    tab().post(how_to="Newer")
    row = draft.add("options", label="", price="Unfinished", list_key="price")
    before = published(mine)
    drawn = draft.post(trigger="When you", _restore="1")
    values = Form(drawn).values
    assert (values["trigger"], values["how_to"]) == ("When you", "Newer")
    assert values[f"{row}-price"] == "Unfinished"
    assert "errorlist" not in drawn.text
    assert published(mine) == before


def test_a_draft_shows_its_clash_however_often_it_is_restored(tab):
    draft = tab()
    tab().post(name="Newer")
    for _ in range(2):
        drawn = draft.post(name="Older", _restore="1")
        assert "Newer" in drawn.context["adminform"].form.errors["name"][0]
        draft = Form(drawn)


def test_a_resend_saves_once_and_reports_success(gm, mine):
    form = Form(gm.get(f"/admin/moves/move/add/?game={mine.pk}"))
    form.add("steps", kind="note", hook="start", text="Done")
    first = form.post(name="Twice")
    # A double click abandons the first answer, with its cookies.
    del gm.cookies["messages"]
    second, third = form.post(name="Twice"), form.post(name="Twice")
    assert first.url == second.url == third.url
    assert mine.moves.filter(name="Twice").count() == 1
    assert [message.level_tag for message in get_messages(third.wsgi_request)] == ["success"]
    assert third.cookies["workshop_saved"].value.startswith(form.values["once"])


def test_a_refused_post_does_not_count(tab, mine):
    form = tab()
    assert "workshop_saved" not in form.post(name="").cookies
    assert saved(form.post(name="Mended"), mine).name == "Mended"


def test_a_save_into_a_deleted_game_leaves_its_draft(tab, mine):
    form = tab()
    mine.delete()
    assert "workshop_saved" not in form.post(name="Homeless").cookies
