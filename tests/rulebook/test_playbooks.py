"""A new game, its overview, and its playbooks' pages."""

from random import Random

import pytest
from django.urls import reverse

from moves.engine import (
    Answer,
    Declaration,
    Hand,
    Play,
    Sheet,
    Turn,
    World,
    answering,
    checks,
    serials,
    starting,
)
from moves.models import Game, Move
from moves.playbooks.gear import read_line
from moves.starters import RANGES, starter
from play.samples import sample_table
from play.stand_ins import stand_ins
from tests.rulebook.pages import Form, published, url

ANSWERS = {"name": "Salt", "dice": "2d6", "stats": "Grit, Wits", "harm": "boxes"}


def part(game, name):
    return reverse("admin:moves_game_part", args=[game.pk, name])


@pytest.fixture
def salt(gm):
    Form(gm.get(reverse("admin:moves_game_start"))).post(**ANSWERS, conditions="Afraid")
    return Game.objects.get(name="Salt")


def add_playbook(client, game, label, **cells):
    form = Form(client.get(reverse("admin:moves_playbook_add"), {"game": game.pk}))
    response = form.post(label=label, **cells)
    assert response.status_code == 302, response.context["errors"]
    assert response.url == url(game)
    return game.playbooks.get(label=label)


def question(number, **cells):
    return {f"question-{number}-{name}": cell for name, cell in cells.items()}


@pytest.fixture
def scout(gm, salt):
    return add_playbook(
        gm,
        salt,
        "Scout",
        stat_lines="Grit +0, Wits +2",
        **question(0, kind="list", text="Your look?", answers="Lean\nWeathered"),
        **question(1, kind="words", text="Your home?", answers="The salt flats"),
        **question(2, kind="character", text="Who owes you?"),
        **question(3, kind="gear", text="Your weapon?", answers="Bow (d6)\nSpear (d8 damage)"),
        **{"gear-lines": "2 × Rope (3 uses, 1 weight)", "advances-usual": ["stat-grit"]},
    )


def asked(form, text):
    return next(k for k, v in form.values.items() if v == text).removesuffix("-text")


@pytest.mark.parametrize("dice", RANGES)
@pytest.mark.parametrize(("harm", "stats"), [("", "A"), ("boxes", "ABCD"), ("points", "ABCDEFGH")])
def test_any_answers_give_a_sound_game_with_characters(dice, harm, stats):
    game = starter("Salt", dice, stats, harm, experience="miss" if harm else "")
    assert checks.check(game) == []
    party = stand_ins(game)
    assert len(party) == 3
    assert all(
        sorted(game.start_numbers) == sorted(s.stats.get(x.key, 0) for x in game.stats)
        for s in party
    )


def test_a_double_click_makes_one_game_and_one_copy(gm, salt):
    start = Form(gm.get(reverse("admin:moves_game_start")))
    assert start.post(**ANSWERS).url == start.post(**ANSWERS).url
    copy = Form(gm.get(url(salt, "copy")))
    assert copy.post().url == copy.post().url
    assert Game.objects.count() == 3


def test_a_part_is_saved_alone_and_leads_back_to_the_game(gm, salt):
    before = published(salt)
    form = Form(gm.get(part(salt, "stats")))
    assert not any(name.startswith("tracks") for name in form.values)
    form.add("stats", label="Luck")
    assert form.post().url == url(salt)
    assert published(salt).but(stats=before.stats) == before
    assert "Grit, Wits, Luck" in gm.get(url(salt)).text


def test_no_page_of_a_game_changes_it_when_saved_untouched(gm, salt, scout):
    before = published(salt)
    for name in ("settings", "tracks", "fields", "tie_kinds", "items", "margins"):
        assert Form(gm.get(part(salt, name))).post().status_code == 302
    assert Form(gm.get(url(scout))).post().status_code == 302
    assert published(salt) == before


def test_the_sample_table_has_each_playbook_with_its_answers_and_gear(gm, salt, scout):
    add_playbook(gm, salt, "Guide")
    salt.refresh_from_db()
    first, second = (c.read() for c in sample_table(salt, gm.user).table.characters.all())
    assert (first.playbook, second.playbook) == ("scout", "guide")
    assert first.stats["wits"] == 2
    assert first.fields["your-look"] in ("Lean", "Weathered")
    assert first.fields["your-home"] == "The salt flats"
    things = sorted((thing.label, thing.uses, thing.damage) for thing in first.things)
    assert things.count(("Rope", 3, "")) == 2
    assert {("Bow", 0, "d6"), ("Spear", 0, "d8")} & set(things)


@pytest.mark.parametrize("experience", ["miss", ""])
def test_an_advance_is_offered_in_play(gm, experience):
    gm.post(reverse("admin:moves_game_start"), ANSWERS | {"experience": experience})
    row = Game.objects.get()
    add_playbook(gm, row, "Scout", **{"advances-usual": ["stat-grit"]})
    game = published(row)
    sheet = Sheet(id="1", name="Ash", playbook="scout", tracks={"xp": 5})
    hand = Hand("", characters=frozenset(["1"]))
    turn = Turn(game, Play(), World({"1": sheet}), hand, Random().randrange, serials("t"))
    starting.start(turn, Declaration(actor="1", move="take-an-advance"))
    answering.answer(turn, turn.play.prompts[0].token, Answer(picks=["1-grit"]))
    assert turn.world.sheets["1"].stats["grit"] == 1
    assert turn.world.sheets["1"].tracks["xp"] == (0 if experience else 5)


def test_rewording_keeps_what_was_set_by_hand(gm, salt, scout):
    move = Move.objects.get(game=salt, use="creation")
    move.steps.create(kind="track", hook="your-look/lean", track="harm", position=99)
    form = Form(gm.get(url(scout)))
    form.set(asked(form, "Your look?"), answers="Weathered\nLean\nScarred")
    assert form.post().status_code == 302
    form = Form(gm.get(url(scout)))
    form.set(asked(form, "Your look?"), answers="Weathered\nGaunt\nScarred")
    form.set(asked(form, "Who owes you?"), remove="on")
    assert form.post(**{"gear-lines": "Lamp"}).status_code == 302
    opening = published(salt).moves_by_key[move.key]
    assert [(o.label, o.steps[0].text, len(o.steps)) for o in opening.lists["your-look"]] == [
        ("Weathered", "Weathered", 1),
        ("Gaunt", "Gaunt", 2),
        ("Scarred", "Scarred", 1),
    ]
    assert [step.kind for step in opening.start] == ["choose", "write", "choose", "thing"]
    assert opening.start[-1].item == "lamp"


def test_two_tabs_merge_and_a_clash_loses_no_words(gm, salt, scout):
    first, second, third = (Form(gm.get(url(scout))) for _ in range(3))
    look = asked(first, "Your look?")
    first.set(look, text="Your face?")
    assert first.post(text="Quiet.").status_code == 302
    gear = second.values["gear-lines"] + "\nLamp"
    assert second.post(**{"gear-lines": gear}).status_code == 302
    third.set(look, text="Your build?")
    assert "Yours said: Your build?" in third.post().text
    now = Form(gm.get(url(scout))).values
    assert {"Your face?", "Quiet."} <= set(map(str, now.values()))
    assert now["gear-lines"].split("\r\n") == ["2 × Rope (3 uses, 1 weight)", "Lamp"]


def test_a_bad_question_is_explained_and_kept(gm, scout):
    cells = question(0, text="Pick!", answers="One\nTwo", picks=3)
    response = Form(gm.get(url(scout))).post(**cells)
    assert "Nobody can pick 3 from a list of 2." in response.text
    assert Form(response).values["question-0-text"] == "Pick!"


def test_the_preview_makes_a_character_and_stores_nothing(gm, rival, salt, scout):
    address = reverse("preview-playbook", args=[scout.pk])
    page = gm.get(address)
    for cells in ({"playbook": "scout"}, {"name": "Moth"}, {"picks": "lean"}, {"surprise": "on"}):
        page = gm.post(page.context["here"], {"at": page.context["at"], **cells}, follow=True)
    assert all(words in page.text for words in ("A last look", "Moth", "Lean", "Rope"))
    assert not salt.tables.exists()
    assert rival.get(address).status_code == 404
    assert rival.get(url(scout)).status_code == 302
    assert rival.get(part(salt, "stats")).status_code == 302


def test_removing_says_first_who_uses_it_and_names_nobody_elses(gm, rival, salt, scout):
    salt.refresh_from_db()
    sample_table(salt, gm.user)
    sample_table(salt, rival.user).table.characters.update(name="Secret")
    wits = gm.get(part(salt, "stats")).context["inline_admin_formsets"][0].formset.forms[1]
    assert wits.used_by == (
        "It is used by Scout. This character has it: Scout (Salt). "
        "1 character at another GM's table has it."
    )
    assert "Scout (Salt)" in gm.get(url(salt.moves.first(), "delete")).text
    page = gm.get(url(scout, "delete"))
    assert "Scout (Salt)" in page.text
    assert "Secret" not in page.text
    assert Form(page).post().url == url(salt)
    game = published(salt)
    assert not game.playbooks
    assert [field.key for field in game.fields] == ["notes", "damage", "gear"]


def test_a_field_shows_only_when_the_game_uses_its_feature(gm, salt):
    def fields(name):
        return Form(gm.get(part(salt, name))).values

    assert not {"ties", "most_dice", "variant_label", "key"} & set(fields("settings"))
    Form(gm.get(part(salt, "settings"))).post(opposed="on")
    assert "ties" in fields("settings")
    assert "comes_with" not in gm.get(part(salt, "tracks")).text
    add_playbook(gm, salt, "Scout")
    assert "comes_with" in gm.get(part(salt, "tracks")).text


def test_a_second_playbook_can_have_the_same_questions_gear_and_advances(gm, salt, scout):
    same = {"gear-lines": "Rope", "advances-usual": ["stat-grit"]}
    look = question(0, text="Your look?", answers="Tall\nShort")
    traits = question(1, text="Two traits?", answers="Kind\nRash\nSly", picks=2)
    add_playbook(
        gm, salt, "Guide", **same, **look, **traits, **question(2, kind="character", text="Who?")
    )
    game = published(salt)
    assert [f.comes_with for f in game.fields if f.label == "Your look?"] == [("scout", "guide")]
    assert [item.label for item in game.items].count("Rope") == len(game.tie_kinds) == 1
    assert [move.playbook for move in game.moves if move.name == "+1 Grit"] == ["scout", "guide"]
    assert sum(thing.field == "two-traits" for thing in stand_ins(game)[1].things) == 2


def test_changing_a_line_of_gear_keeps_its_item_and_spares_other_playbooks(gm, salt, scout):
    def ropes():
        return sorted((i.uses, i.text) for i in published(salt).items if i.label == "Rope")

    salt.items.filter(key="rope").update(text="Hemp.")
    Form(gm.get(url(scout))).post(**{"gear-lines": "Rope (4 uses)"})
    assert ropes() == [(4, "Hemp.")]
    add_playbook(gm, salt, "Guide", **{"gear-lines": "Rope"})
    Form(gm.get(url(scout))).post(**{"gear-lines": "Rope (1 use)"})
    assert ropes() == [(1, "Hemp."), (4, "Hemp.")]


def test_a_shared_playbook_gets_a_move_that_advances_it(gm, salt):
    add_playbook(gm, salt, "Wagon", shared="on", **{"advances-own": "A second horse"})
    offer = published(salt).moves_by_key["advance-wagon"]
    assert [(step.kind, step.who) for step in offer.start] == [("advance", "shared")]


def test_a_draft_is_shown_again_without_being_judged_or_saved(gm, salt, scout):
    before = published(salt)
    page = Form(gm.get(url(scout))).post(_restore="1", **question(0, text="Half done"))
    assert Form(page).values["question-0-text"] == "Half done"
    assert "errorlist" not in page.text
    assert published(salt) == before


def test_add_a_move_saves_the_playbook_first(gm, salt, scout):
    response = Form(gm.get(url(scout))).post(text="Quiet.", _move="later")
    assert response.url.endswith(f"?game={salt.pk}&playbook={scout.pk}&taken=1")
    assert gm.get(response.url).status_code == 200
    assert published(salt).playbooks[0].text == "Quiet."


def test_a_page_left_open_through_a_restore_can_be_saved(gm, salt, scout):
    form = Form(gm.get(url(scout)))
    gm.post(url(salt.revisions.first(), "restore"))
    form.set(asked(form, "Your home?"), text="Your birthplace?")
    assert form.post().status_code == 302
    assert "Your birthplace?" in [field.label for field in published(salt).fields]


@pytest.mark.parametrize("line", ["99 × Nail", "Anvil (5000 weight)", "Wand (0d0 damage)", "a\0b"])
def test_bad_gear_is_refused_and_kept(gm, salt, scout, line):
    before = published(salt)
    response = Form(gm.get(url(scout))).post(**{"gear-lines": line})
    assert "errorlist" in response.text
    assert Form(response).values["gear-lines"] == line
    assert published(salt) == before


def test_a_new_table_offers_ones_own_newest_game_first(gm, rival, mine, dungeon):
    for client, game in ((gm, mine), (rival, dungeon)):
        assert client.get(reverse("new-table")).context["form"]["game"].value() == game.pk


def test_an_advance_in_ones_own_words_does_what_it_says(gm, salt):
    meant = {
        "Get +1 Grit (max +3)": {"kind": "stat", "stat": "grit", "cap": 3},
        "Increase your Wits by 2": {"kind": "stat", "stat": "wits", "amount": 2},
        "Wits +1, to a maximum of +2": {"kind": "stat", "stat": "wits", "cap": 2},
        "Raise your Grit by one (max +2)": {"kind": "stat", "stat": "grit", "cap": 2},
        "+1 to any stat": {"kind": "stat"},
        "Get a new Keeper move.": {"kind": "learn"},
        "Take a move from another playbook": {"kind": "learn", "source": "other"},
        "Retire your character": {"kind": "retire"},
        "Get +1 boat": {"kind": "note", "text": "Get +1 boat"},
    }
    add_playbook(gm, salt, "The Keeper", **{"advances-own": "\n".join(meant)})
    made = (move for move in published(salt).moves if move.use == "advance")
    assert {m.name: m.start[0].model_dump(exclude_defaults=True) for m in made} == meant
    page = gm.get(url(salt.playbooks.get())).text
    assert page.count("Just words") == page.count("no move to learn yet") == 1


@pytest.mark.parametrize(
    ("line", "count", "cells"),
    [
        ("Oilskin (1-armor)", 1, {"label": "Oilskin", "armour": 1}),
        ("2 air bottles (uses: 3)", 2, {"label": "air bottles", "uses": 3}),
        ("3x Flare", 3, {"label": "Flare"}),
        ("10 yards of chains", 1, {"label": "10 yards of chains"}),
        ("10 foot pole", 1, {"label": "10 foot pole"}),
        ("50 coins", 1, {"label": "50 coins"}),
    ],
)
def test_gear_is_read_as_books_write_it(line, count, cells):
    assert read_line(line) == (count, cells)
