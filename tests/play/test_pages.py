"""A table's own pages: preparing them, running a scene from them, and undoing that."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Table
from moves.creating import create_game
from play import kept_states
from play.notebook import pages, threats
from play.notebook.models import Page
from play.table_state import TableState
from play.visibility import visible_to

from .notebook_routes import a_picture, prepare
from .test_live_state import after, assert_current
from .test_notebook import FERRY, npcs


@pytest.fixture
def game(db):
    return create_game(FERRY, None)


def listed(cast, **query):
    rows = cast.gm.get("desk", **query).root.all("button", "data-dialog")
    keys = [each.attrs["data-dialog"].split("/")[-2] for each in rows]
    return [cast.table.pages.get(key=key).name for key in keys]


def slot(person, name):
    return [part.text for part in person.screen().values() if part.attrs["data-slot"] == name]


def scene(cast):
    table = Table.objects.get(pk=cast.table.pk)
    return table.scene, table.scene_picture, [p.name for p in table.pages.filter(shown=True)]


def test_an_npc_fights_with_its_pages_numbers_and_comes_back_with_its_wounds(cast, dice):
    key = prepare(cast, "npc", "Heron", hp=9, armour=2, damage="d6", drive="Fish", lines="Stab")
    cast.gm.post("show-page", key)
    heron = npcs(cast)["Heron"].id
    cast.actor.start("hit", target=heron)
    dice.load(6)
    cast.actor.start("dare", target=heron)
    assert "d6 = 6, less armour 3 = 3" in cast.other.card()
    [foe] = threats.in_scene(visible_to(TableState.read(cast.table), cast.gm.seat)).npcs
    assert (foe.damage, foe.moves, foe.drive) == ("d6", ("Stab",), "Fish")

    cast.gm.post("hide-npc", heron)
    assert (slot(cast.tv, "npcs"), listed(cast)) == ([], ["Heron"])
    assert "Heron leaves the scene" in cast.other.card()
    cast.gm.post("write-page", key, key="hp", words="12")
    cast.gm.post("write-page", key, key="name", words="Egret")
    cast.gm.post("show-page", key)
    assert npcs(cast)["Egret"].id == heron
    assert "9/12" in slot(cast.tv, "npcs")[0]
    assert "already" in cast.gm.post("show-page", key, expect=409).notice


def test_copies_are_numbered_and_unhurt_and_a_crowd_replaces_its_fallen(cast):
    key = prepare(cast, "npc", "Rat", hp=5, count=2)
    cast.gm.post("show-page", key)
    cast.actor.start("hit", target=npcs(cast)["Rat"].id)
    cast.gm.post("copy-npc", npcs(cast)["Rat"].id, count=3)
    assert [sheet.tracks["hp"] for sheet in npcs(cast).values()] == [0, 5, 5, 5, 5]
    assert "Rat × 3 enter the scene" in cast.other.card()
    cast.gm.post("undo", cast.number)
    assert list(npcs(cast)) == ["Rat", "Rat 2"]
    cast.gm.post("hide-page", key)
    cast.gm.post("undo", cast.number)
    assert list(npcs(cast)) == ["Rat", "Rat 2"]
    cast.gm.post("hide-page", key)
    cast.gm.post("show-page", key)
    assert list(npcs(cast)) == ["Rat 2", "Rat 3"]


def test_a_ready_npcs_name_fills_in_what_is_blank(cast):
    assert 'value="Crab"' in cast.gm.get("new-page").html
    page = cast.table.pages.get(key=prepare(cast, "npc", "crab", hp=4))
    assert (page.hp, page.armour, page.damage, page.lines) == (4, 2, "d6 piercing 1", "mark4x")
    assert (page.text, "mark5x" in page.secret) == ("", True)


def test_npcs_and_clocks_with_no_page_get_one(cast):
    cast.gm.post("add-npc", name="Ogre")
    cast.gm.post("secret-notes", npcs(cast)["Ogre"].id, key="secret", words="Shy")
    cast.gm.post("bring-in", "crab")
    cast.gm.post("copy-npc", npcs(cast)["Crab"].id, count=1)
    assert "Crab Ogre" in cast.actor.get("met").text
    cast.gm.post("begin-scene", name="Away", npcs_leave="on")
    assert (npcs(cast), listed(cast)) == ({}, ["Ogre", "Crab"])
    ogre, crab = cast.table.pages.all()
    assert (ogre.secret, crab.hp, crab.armour, crab.cast.count()) == ("Shy", 9, 2, 2)

    clock = cast.table.clocks.create(name="Dawn", size=4, filled=3)
    cast.gm.post("clock-page", clock.pk)
    key = clock.page.key
    cast.gm.post("write-page", key, key="size", words="2")
    cast.gm.post("write-page", key, key="lines", words="Larks")
    assert slot(cast.tv, "clocks") == ["Dawn Larks"]
    assert cast.table.clocks.values_list("filled", "size").get() == (2, 2)


def test_a_hidden_clock_ticks_in_secret_and_each_tick_can_be_undone(cast):
    key = prepare(cast, "threat", "Flood", lines="Wet feet\nWet knees\nSwim")
    ticks = []
    for _tick in range(3):
        cast.gm.post("tick-page", key, by=1)
        ticks.append(cast.number)
    assert "Flood: 1 → 2 of 6 Wet feet" in cast.gm.card(ticks[1])
    assert "At 4: Wet knees" in slot(cast.gm, "hidden_clocks")[0]
    assert slot(cast.actor, "feed") == []
    cast.gm.post("undo", ticks[0])
    cast.gm.post("end-night")
    assert cast.table.clocks.get().filled == 2
    assert not cast.table.plays.filter(is_open=True)

    cast.gm.post("show-page", key)
    shown = cast.number
    assert slot(cast.tv, "clocks") == ["Flood Wet feet"]
    cast.gm.post("tick-page", key, by=1)
    assert "Flood: 2 → 3 of 6" in cast.actor.card()
    cast.gm.post("undo", shown)
    assert cast.table.clocks.values_list("filled", "secret").get() == (3, True)
    cast.actor.get("page", key, expect=404)


def test_going_somewhere_begins_a_scene_and_undo_goes_back(cast):
    cast.gm.post("begin-scene", name="Quay", picture=a_picture())
    cast.gm.post("show-page", prepare(cast, "handout", "Ticket"))
    cast.gm.post("grant", who=cast.actor.key, name="Cover", until="scene", applies="always")
    at_the_quay = scene(cast)
    assert at_the_quay == ("Quay", cast.table.pictures.get().key, ["Quay", "Ticket"])

    cast.gm.post("show-page", prepare(cast, "place", "Island"))
    assert (scene(cast), cast.actor.holds()) == (("Island", "", ["Island"]), [])
    assert cast.play.scene == "Island"
    assert "Island" in slot(cast.tv, "scene")[0]
    cast.gm.post("undo", cast.number)
    assert (scene(cast), cast.actor.holds()) == (at_the_quay, ["Cover"])
    met = cast.actor.get("met").text
    assert ("Quay" in met, "Ticket" in met, "Island" in met) == (True, True, False)


def test_undoing_an_old_scene_leaves_the_present_one(cast):
    numbers = []
    for name in ("Quay", "Island", "Reef"):
        cast.gm.post("show-page", prepare(cast, "place", name))
        numbers.append(cast.number)
    cast.gm.post("undo", numbers[1])
    assert scene(cast) == ("Reef", "", ["Reef"])


def test_a_gms_own_table_is_rolled_in_secret(cast, dice):
    refused = cast.gm.post("add-page", kind="table", name="Fog", dice="d6", lines="A", expect=409)
    assert "one result for each total" in refused.notice
    key = prepare(cast, "table", "Fog", dice="d6", lines="1-3 Thin\r\n\r\n4-6 Thick")
    dice.load(5)
    cast.gm.post("roll-on", key)
    assert "For you alone Thick" in cast.gm.get("desk").text
    assert slot(cast.actor, "feed") == []
    cast.gm.post("offer-table", key, on="on")
    state = TableState.read(cast.table)
    offered = [threats.in_scene(visible_to(state, each.seat)).tables for each in cast.seated]
    assert list(map(len, offered)) == [1, 0, 0]
    cast.gm.post("write-page", key, key="dice", words="lots")
    assert cast.gm.post("roll-on", key, expect=409).notice in cast.gm.get("edit-page", key).text


def test_two_gms_edits_of_long_text_are_merged(cast):
    key = prepare(cast, "handout", "Letter", secret="One\nTwo")
    for words in ("Zero\nOne\nTwo", "One\nTwo\nThree"):
        cast.gm.post("write-page", key, key="secret", was="One\nTwo", words=words)
    assert cast.table.pages.get().secret == "Zero\nOne\nTwo\nThree"


@pytest.mark.parametrize(
    ("field", "words", "cause"),
    [
        ("name", " ", "Name"),
        ("hp", "0", "Maximum HP"),
        ("damage", "lots", "Give dice"),
        ("met", "on", "no “met”"),
        ("lines", "a" * 2001, "2000"),
    ],
    ids=["name", "hp", "damage", "met", "lines"],
)
def test_a_bad_edit_is_refused_with_its_cause(cast, field, words, cause):
    key = prepare(cast, "npc", "Heron")
    assert cause in cast.gm.post("write-page", key, key=field, words=words, expect=409).notice


def test_pages_are_searched_ordered_and_grouped(cast):
    prepare(cast, "place", "Weir", group="River")
    prepare(cast, "npc", "Miller", secret="Owes the héron")
    key = prepare(cast, "handout", "Deed")
    assert listed(cast) == ["Miller", "Deed", "Weir"]
    for _tap in range(2):
        cast.gm.post("move-page", key, by=-1)
    cast.gm.post("write-page", key, key="name", words="Will")
    assert listed(cast) == listed(cast, order="kind") == ["Will", "Miller", "Weir"]
    assert listed(cast, order="name") == ["Miller", "Weir", "Will"]
    assert listed(cast, q="HERON owes") == ["Miller"]


def test_a_page_leaves_the_players_list_or_the_notebook_only_once_it_is_hidden(cast):
    key = prepare(cast, "handout", "Map", picture=a_picture(), show="on")
    assert "Hide it first" in cast.gm.post("delete-page", key, expect=409).notice
    cast.gm.post("hide-page", key)
    assert "Map" in cast.actor.get("met").text
    cast.gm.post("forget-page", key)
    assert "Map" not in cast.actor.get("met").text
    cast.gm.post("delete-page", key)
    assert (cast.table.pages.count(), cast.table.pictures.count()) == (0, 0)


def test_a_full_notebook_refuses_a_page_but_still_lets_an_npc_leave(cast, monkeypatch):
    monkeypatch.setattr(pages, "MOST_PAGES", 1)
    prepare(cast, "place", "Weir")
    assert "Delete one" in cast.gm.post("add-page", name="Miller", expect=409).notice
    cast.gm.post("bring-in", "crab")
    cast.gm.post("hide-npc", npcs(cast)["Crab"].id)
    assert npcs(cast) == {}


def test_hidden_pages_are_no_part_of_a_roll(cast, dice):
    kinds = Page.Kind.values * 60
    Page.objects.bulk_create(Page(table=cast.table, kind=kind, name=kind) for kind in kinds)
    cast.gm.post("pause", on="")
    assert kept_states.load(Table.objects.get(pk=cast.table.pk)).leaves == ()
    dice.load(6, 6)
    with CaptureQueriesContext(connection) as captured:
        cast.actor.post("show-move", "row")
    assert [each for each in captured if "play_page" in each["sql"]] == []
    folds = cast.gm.get("desk").root.all(having="data-panel")
    assert len(cast.gm.get(folds[7].attrs["data-panel"]).root.all("form")) == 20


def test_live_screens_follow_any_run_of_taps_and_undos(cast, sent):
    random = Random(0)
    kinds = ("npc", "npc", "place", "place", "threat", "handout")
    keys = [prepare(cast, kind, kind, count=2, lines="Soon\nNow") for kind in kinds]
    live, done = {person: person.screen() for person in (cast.gm, cast.actor)}, set()
    for _tap in range(70):
        key, here = random.choice(keys), [sheet.id for sheet in npcs(cast).values()] or ["0"]
        numbers = list(cast.table.plays.values_list("number", flat=True)[:4]) or [0]
        route, argument = random.choice(
            [
                *((route, key) for route in ("show-page", "show-page", "hide-page", "tick-page")),
                *((route, random.choice(here)) for route in ("hide-npc", "copy-npc", "retire")),
                ("write-page", key),
                ("undo", random.choice(numbers)),
            ]
        )
        sent.clear()
        form = {"by": 1, "count": 1, "key": "name", "words": f"Name {cast.version}x"}
        if cast.gm.post(route, argument, expect=None, **form).status == 200:
            done.add(route)
            live = {person: after(person, parts, sent[0]) for person, parts in live.items()}
            table = Table.objects.get(pk=cast.table.pk)
            assert kept_states.load(table).leaves == TableState.read(table).leaves
            assert not table.pages.filter(shown=True, met=False)
    assert len(done) == 8
    for person, parts in live.items():
        assert_current(person, parts)


@pytest.mark.parametrize("mend", ["undo", "wind back"])
def test_a_stray_tick_that_is_mended_leaves_its_step_to_the_gm_alone(cast, mend):
    key = prepare(cast, "threat", "The tide comes in", size=2, lines="Wet feet\nSwim", show="on")
    assert "A clock appears: “The tide comes in”, at 0 of 2" in cast.actor.card()
    cast.gm.post("tick-page", key, by=1)
    slip = cast.number
    assert "Wet feet" in cast.actor.card()
    if mend == "undo":
        cast.gm.post("undo", slip)
    else:
        cast.gm.post("tick-page", key, by=-1)
    seen = [*slot(cast.actor, "feed"), *slot(cast.tv, "feed"), *slot(cast.tv, "clocks")]
    seen += [cast.actor.get("log").html, cast.actor.get("recap", 1).html]
    assert "Wet feet" not in "".join(seen)
    assert "Wet feet" in cast.gm.card(slip)


def test_a_step_that_play_went_on_from_stays_told_when_its_clock_is_wound_back(cast):
    key = prepare(cast, "threat", "Flood", size=2, lines="Wet feet\nSwim", show="on")
    cast.gm.post("tick-page", key, by=1)
    told = cast.number
    cast.actor.post("show-move", "row")
    cast.gm.post("tick-page", key, by=-1)
    assert "Wet feet" in cast.actor.card(told)


def test_a_handouts_card_holds_its_public_words_and_picture_while_it_is_out(cast):
    key = prepare(cast, "handout", "Map", text="**East**", secret="HUSH", picture=a_picture())
    card = f"card-{cast.gm.post('show-page', key).update['data-update']}"
    shown = cast.actor.screen()[card]
    assert (shown.all("strong")[0].text, "HUSH" in shown.text) == ("East", False)
    assert cast.table.pictures.get().key in shown.all("img")[0].attrs["src"]
    assert (
        "West"
        in cast.gm.post("write-page", key, key="text", was="**East**", words="West")
        .parts[card]
        .text
    )
    assert "West" not in cast.gm.post("hide-page", key).parts[card].text


def test_the_nights_end_puts_handouts_away_and_its_undo_brings_them_out(cast):
    prepare(cast, "place", "Quay", show="on")
    prepare(cast, "handout", "Ticket", show="on")
    cast.gm.post("end-night")
    assert slot(cast.tv, "shown") == ["Quay Place"]
    cast.gm.post("undo", cast.number)
    assert slot(cast.tv, "shown") == ["Quay Place", "Ticket Handout"]


def test_the_gm_has_a_crowd_on_one_card_and_players_have_a_card_each(cast):
    prepare(cast, "npc", "Rat", hp=5, count=3, secret="HUSH", show="on")
    cast.actor.start("hit", target=npcs(cast)["Rat 2"].id)
    [card] = filter(None, slot(cast.gm, "npcs"))
    assert card.startswith("Rat × 3")
    assert card.endswith("Rat HP 5/5 Rat 2 HP 0/5 Rat 3 HP 5/5 Only you: HUSH")
    assert slot(cast.tv, "npcs") == ["Rat HP 5/5", "Rat 2 HP 0/5", "Rat 3 HP 5/5"]
    cast.gm.post("bring-in", "crab")
    cast.gm.post("begin-scene", name="Away", npcs_leave="on")
    assert "Rat × 3, Crab leave the scene" in cast.actor.card()


def test_an_npc_who_gets_a_page_keeps_their_emblem(cast):
    for name in ("Ogre", "Imp", "Hag"):
        cast.gm.post("add-npc", name=name)
    cast.gm.post("begin-scene", name="Away", npcs_leave="on")
    faces = {each.name: each.face for each in cast.table.characters.filter(npc=True)}
    assert {page.name: page.face for page in cast.table.pages.all()} == faces


def test_a_new_page_comes_with_its_links_which_are_secret(cast):
    keys = [prepare(cast, "place", name) for name in ("Quay", "Reef", "Weir")]
    assert all(key in cast.gm.get("new-page").html for key in keys)
    page = cast.table.pages.get(key=prepare(cast, "npc", "Heron", links=[*keys[:2], "gone"]))
    assert [each.name for each in page.links.all()] == ["Quay", "Reef"]
    assert not page.open_links.exists()
