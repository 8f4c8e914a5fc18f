"""The GM's notebook: ready NPCs and tables, which nobody else sees until they are shown."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Table
from moves.creating import create_game
from moves.engine import owning, rules

from .test_secrets import everything_open_to, heard

CRAB = {
    "key": "crab",
    "name": "Crab",
    "group": "mark1x",
    "tags": ["mark2x"],
    "drive": "mark3x",
    "moves": ["mark4x"],
    "text": "**mark5x** <b>",
    "hp": 9,
    "armour": 2,
    "damage": "d6",
    "pierces": 1,
}
EELS = [{"key": f"eel-{n}", "name": f"Éel {n:02} mark6x", "group": "River"} for n in range(50)]
OMENS = {"key": "omens", "title": "mark7x", "text": "mark8x", "rows": "1-3 mark9x\n4-6 mark10x"}
FOE = {"kind": "pick_character", "among": "npcs"}
FERRY = rules.Game(key="ferry", name="Ferry").but(
    stats=[{"key": "arm", "label": "Arm"}],
    tracks=[
        {"key": "hp", "label": "HP", "holders": "everyone", "damage": "lowers"}
        | {"start": 6, "most": 6}
    ],
    fields=[{"key": "armour", "label": "Armour", "kind": "armour", "start": "3"}],
    moves=[
        owning.plain_move("row", "Row", "arm"),
        {"key": "hit", "name": "Hit", "start": [FOE, {"kind": "damage", "dice": "5"}]},
        {"key": "dare", "name": "Dare", "start": [FOE, {"kind": "damage", "who": "self"}]},
    ],
    npcs=[CRAB, *EELS],
    tables=[OMENS | {"dice": "d6"}, {"key": "100", "title": "Boats", "rows": "Punt\nSkiff"}],
    samples=[{"name": name} for name in ("Ash", "Bo", "Cy")],
)


@pytest.fixture
def game(db):
    return create_game(FERRY, None)


def npcs(cast):
    return {
        each.name: each.read() for each in cast.table.characters.filter(npc=True, retired=False)
    }


def test_an_npc_comes_with_its_numbers_though_the_sheet_has_no_field_for_them(cast, dice):
    cast.gm.post("bring-in", "crab")
    crab = npcs(cast)["Crab"].id
    assert "Crab enters the scene" in cast.other.card()
    cast.actor.start("hit", target=crab)
    assert "6/9" in cast.other.screen()[f"member-{crab}"].text
    dice.load(6)
    cast.actor.start("dare", target=crab)
    assert "d6 piercing 1 = 6, less armour 2 (1 pierced) = 4" in cast.other.card()
    cast.gm.post("count", crab, group="maxima", key="hp", by=1)
    assert "6/10" in cast.other.screen()[f"member-{crab}"].text


def test_namesakes_are_numbered_and_undo_takes_one_off_again(cast):
    for _each in range(3):
        cast.gm.post("bring-in", "crab")
    third = cast.number
    assert "In the scene: Crab, Crab 2, Crab 3" in cast.gm.get("notebook-contents", q="crab").text
    cast.gm.post("undo", third - 1)
    assert list(npcs(cast)) == ["Crab", "Crab 3"]
    cast.gm.post("bring-in", "crab")
    cast.gm.post("retire", npcs(cast)["Crab 3"].id)
    cast.gm.post("undo", third)
    assert list(npcs(cast)) == ["Crab", "Crab 4"]
    cast.gm.post("bring-in", "crab")
    cast.gm.post("undo", cast.number)
    assert not cast.table.characters.filter(name="Crab 5")


def test_no_marker_of_the_notebook_reaches_anyone_else_until_it_is_shown(cast, dice, sent):
    others = (cast.actor, cast.other, cast.tv)

    def markers(person):
        pages = [*everything_open_to(person, cast).values(), *heard(person, sent)]
        return set(re.findall(r"mark\d+x", "".join(pages)))

    dice.load(5)
    cast.gm.post("bring-in", "crab")
    cast.gm.post("roll-on", "omens")
    assert [markers(person) for person in others] == [set()] * 3
    sheet = cast.gm.get("sheet", npcs(cast)["Crab"].id)
    assert all(f"mark{n}x" in sheet.text for n in (2, 3, 4, 5))
    assert "<b>" in sheet.text

    [show] = (f for f in cast.gm.get("notebook").root.all("form") if f.text == "Show the table")
    cast.gm.post(show.attrs["hx-post"])
    assert [markers(person) for person in others] == [{"mark7x", "mark10x"}] * 3
    assert "Shown to the table" in cast.gm.get("notebook").text


def test_each_table_shows_its_last_roll_of_the_night(cast, dice):
    dice.load(1, 2, 1)
    for key in ("100", "100", "omens"):
        cast.gm.post("roll-on", key)
    notebook = cast.gm.get("notebook")
    assert "Punt" not in notebook.text
    results = [each.all("li")[0] for each in notebook.root.all(having="data-result")]
    shown = {li.text: [die.attrs["aria-label"] for die in li.all("svg", "role")] for li in results}
    assert shown == {"mark9x": ["1"], "Skiff": []}
    cast.gm.post("end-night")
    assert "Skiff" not in cast.gm.get("notebook").text


def test_a_long_list_is_fetched_a_group_at_a_time_and_searched_in_full(cast):
    def offered(reply):
        return [f.attrs["hx-post"].split("/")[-3] for f in reply.root.all("form", "hx-post")]

    notebook = cast.gm.get("notebook")
    assert offered(notebook) == ["omens", "100"]
    folds = (each for each in notebook.root.all("details") if each.attrs.get("class") == "volume")
    groups = [offered(cast.gm.get(each.elements[1].attrs["data-panel"])) for each in folds]
    assert list(map(len, groups)) == [1, 40, 10]
    assert offered(cast.gm.get("notebook-contents", q="river EEL 07")) == ["eel-7"]
    assert offered(cast.gm.get("notebook-contents", q="mark4x")) == ["crab"]
    assert "These are 40 of 50" in cast.gm.get("notebook-contents", q="eel").text
    assert "1-3 mark9x" in cast.gm.get("notebook-entry", "tables", "omens").text


def test_what_has_left_the_game_is_refused(cast):
    for route in ("bring-in", "roll-on"):
        assert "no longer in the notebook" in cast.gm.post(route, "gone", expect=409).notice
    assert "no longer in the notebook" in cast.gm.get("notebook-entry", "npcs", "gone").text
    cast.gm.get("notebook-entry", "gone", "crab", expect=404)


def test_a_table_file_keeps_who_came_with_which_play(cast):
    cast.gm.post("bring-in", "crab")
    file = SimpleUploadedFile("table", cast.gm.get("export-table").response.content)
    cast.gm.post("import-table", file=file, expect=302)
    copy = Table.objects.latest("pk")
    crab = copy.characters.get(npc=True)
    assert copy.plays.first().read().play.brings_in == crab.key != npcs(cast)["Crab"].id
    assert (crab.read().ready_npc, copy.rules.npcs) == ("crab", FERRY.npcs)
