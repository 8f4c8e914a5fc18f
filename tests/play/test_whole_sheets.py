"""A sheet's moves, ties and things, changed by hand, in the game with classes."""

import pytest

from campaigns.models import Table
from characters.ties import MOST_UNFOLDED
from moves.engine import Move, Sheet, limits, state
from play import kept_states

from .cast import stored
from .test_secrets import everything_open_to


def thing(person, label):
    return next(each for each in person.sheet.things if each.label == label)


def part(page, key):
    [found] = [each for each in page.root.all(having="data-key") if each.attrs["data-key"] == key]
    return found


def rewrite(cast, person, **values):
    character = cast.table.characters.get(pk=person.key)
    character.fill_in(character.read().but(**values))
    character.save()


def test_a_stat_tile_leads_to_a_roll_of_that_stat(cast, dice):
    cast.actor.post("condition", cast.actor.key, key="angry", mark="marked")
    tile = part(cast.actor.get("sheet", cast.actor.key), "int")
    assert tile.text == "Roll INT +2 dis"
    [panel] = cast.actor.get(tile.attrs["data-dialog"]).root.all(having="data-panel")
    [form] = cast.actor.get(panel.attrs["data-panel"]).root.all("form")
    dice.load(6, 3, 2)
    cast.actor.post(form.attrs["hx-post"])
    assert cast.play.acts[0].roll.reading.total == 7
    assert part(cast.other.get("sheet", cast.actor.key), "int").tag == "p"


def test_what_comes_with_a_move_comes_and_goes_with_it(cast):
    key = cast.actor.key
    assert "Vigour" not in cast.actor.get("sheet", key).text
    cast.gm.post("give-move", key, key="companion")
    assert "Vigour" in part(cast.actor.get("sheet", key), "section-Companion").text
    offered = cast.gm.get("moves-to-give", key).root.all("button", "disabled")
    assert "companion" in [each.attrs["value"] for each in offered]
    cast.gm.post("take-move-away", key, key="companion")
    assert "Vigour" not in cast.actor.get("sheet", key).text


def test_a_playbooks_own_move_stays_and_says_why(cast):
    button = part(cast.gm.get("own-move", cast.actor.key, "spellbook"), "take-away").elements[-1]
    assert ("disabled" in button.attrs, "comes with the playbook" in button.text) == (True, True)
    cast.gm.post("take-move-away", cast.actor.key, key="spellbook", expect=409)


def test_a_one_off_is_written_made_used_up_and_given_back(cast, dice):
    key, texts = cast.actor.key, {"blank-mixed": "It bites you too."}
    cast.gm.post("write-move", key, name="Bite", words="When you bite", stat="int", uses=1, **texts)
    [move] = cast.actor.sheet.one_offs
    assert (
        part(cast.other.get("sheet", key), move.key).all(having="aria-label")[0].attrs["aria-label"]
        == "1/1"
    )
    assert "It bites you too." in cast.other.get("own-move", key, move.key).text
    dice.load(3, 3)
    cast.actor.start(move.key)
    assert "It bites you too." in cast.other.card()
    assert "no use is left" in cast.actor.get("own-move", key, move.key).text
    restore = part(cast.gm.get("own-move", key, move.key), "restore")
    form = {each.attrs["name"]: each.attrs["value"] for each in restore.all("input")}
    cast.gm.post(restore.attrs["hx-post"], **form)
    assert "no use is left" not in cast.actor.get("own-move", key, move.key).text


@pytest.mark.parametrize(
    ("route", "form", "message"),
    [
        ("write-move", {"name": "Bite", "blank-miss": "Ouch"}, "Pick what it rolls"),
        ("write-move", {"name": "Bite", "stat": "luck"}, "isn't one of the choices"),
        ("write-move", {"name": "Bite", "uses": 21}, "less than or equal to 20"),
        ("write-move", {"name": "Bite", "uses_return": "dawn"}, "has no “dawn”"),
        ("write-thing", {"name": "Axe", "key": "equipment", "damage": "lots"}, "names no dice"),
        ("write-thing", {"name": "Axe", "key": "equipment", "weight": -1}, "Weight:"),
        ("write-thing", {"name": "Axe", "key": "notes"}, "has no “notes”"),
        ("write-thing", {"name": "Axe", "key": "shapes"}, "has no list for “Axe”"),
        ("write-field", {"words": "Axe", "key": "equipment"}, "has no “equipment”"),
        ("add-thing", {"key": "moon"}, "isn't one of the choices"),
        ("give-move", {"key": "new-wizard"}, "Nobody can own"),
        ("tie", {"key": "quarry", "toward": "0", "by": 1}, "has no “quarry”"),
    ],
)
def test_a_bad_addition_is_explained_and_its_words_sent_back(cast, route, form, message):
    before = stored()
    reply = cast.gm.post(route, cast.actor.key, expect=409, **form)
    assert message in reply.notice
    assert reply.typed == [form[name] for name in ("name", "words", "blank-miss") if name in form]
    assert stored() == before


def test_things_in_use_feed_the_totals_and_weigh_on_the_load(cast):
    key = cast.actor.key
    axe = {"name": "Axe", "damage": "d8", "piercing": "on", "armour": 1, "weight": 6}
    cast.actor.post("write-thing", key, key="equipment", tags="old, heavy, old", **axe)
    page = cast.other.get("sheet", key)
    assert part(page, "totals").text == "Damage d8 piercing Axe Armour 1 Axe"
    assert "load 8 of 7: too much" in page.text
    assert thing(cast.actor, "Axe").tags == ("old", "heavy")
    cast.actor.post("ready-thing", key, thing(cast.actor, "Axe").id, on="")
    assert part(cast.other.get("sheet", key), "totals").text == "Damage d4 Armour 0"


def test_what_a_player_cannot_wear_says_why_and_the_gm_overrules(cast):
    key = cast.actor.key
    cast.actor.post("add-thing", key, key="plate")
    plate = thing(cast.actor, "Plate")
    for person, disabled in ((cast.actor, True), (cast.gm, False)):
        row = part(person.get("sheet", key), plate.id)
        assert "it takes STR +3" in row.text
        assert ("disabled" in row.all("button")[0].attrs) == disabled
        person.post("ready-thing", key, plate.id, on="on", expect=409 if disabled else 200)
    assert "Armour 3 Plate" in cast.actor.get("sheet", key).text


def test_an_edit_keeps_what_its_form_does_not_ask(cast):
    key = cast.other.key
    cast.other.post("add-thing", key, key="shield")
    shield = thing(cast.other, "Shield")
    cast.other.post("use-thing", key, shield.id, times=1)
    form = {"uses": 2, "uses_return": "camp", "slot": "shield", "weight": 2, "tags": "common"}
    cast.other.post("edit-thing", key, shield.id, name="Door", words=shield.text, **form)
    assert thing(cast.other, "Door") == shield.but(label="Door", uses=2, spent=1)


def test_a_hand_over_is_in_both_logs_and_is_undone_after_the_taker_has_left(cast):
    staff, before = thing(cast.actor, "Staff"), cast.actor.sheet.things
    cast.actor.post("hand-over", cast.actor.key, staff.id, key=cast.other.key)
    number = cast.number
    for person in (cast.actor, cast.other):
        assert "hands “Staff”" in cast.gm.get("log", character=person.key).text
    cast.gm.post("retire", cast.other.key)
    cast.gm.post("undo", number)
    assert (cast.actor.sheet.things, cast.other.sheet.thing(staff.id)) == (before, None)


def test_those_who_cannot_take_a_thing_are_disabled_with_the_reason(cast):
    many = [
        state.Thing(id=str(n), key="rock", label="Rock", field="equipment")
        for n in range(limits.MOST["things"])
    ]
    rewrite(cast, cast.other, things=many)
    panel = cast.actor.get("thing", cast.actor.key, thing(cast.actor, "Staff").id)
    barred = [each.text for each in panel.root.all("option", "disabled")]
    assert barred == ["Fighter (a sheet holds 200 things at most)"]
    assert "200 things at most" in cast.other.get("catalogue", cast.other.key, "equipment").text
    cast.other.post("add-thing", cast.other.key, key="lantern", expect=409)


def test_only_held_ties_are_listed_among_many_npcs_and_most_are_folded(cast):
    foes = [cast.table.characters.create(name=f"Foe {n}", npc=True) for n in range(190)]
    assert "Foe" not in cast.actor.get("sheet", cast.actor.key).text
    rewrite(cast, cast.actor, ties={f"quarry/{foe.key}": 1 for foe in foes[:20]})
    ties = part(cast.actor.get("sheet", cast.actor.key), "ties-quarry")
    assert len(ties.all("form")) == 20
    assert len(ties.all("details")[MOST_UNFOLDED].all("form")) == 20 - MOST_UNFOLDED
    assert "holds it over Foe 0" in cast.gm.get("sheet", foes[0].key).text


def test_a_bond_is_counted_by_the_released_route_and_shows_on_both_sheets(cast):
    def pips(person, toward):
        tile = part(person.get("sheet", person.key), toward.key)
        return [each.attrs["aria-label"] for each in tile.all("span", "aria-label")]

    cast.actor.post("count", cast.actor.key, group="bonds", key=cast.other.key, by=2)
    assert (pips(cast.actor, cast.other), pips(cast.other, cast.actor)) == (["2"], ["0", "2"])


def test_a_retired_character_is_marked_and_its_player_offered_another(cast):
    key = cast.actor.key
    before = set(cast.actor.screen())
    cast.gm.post("set-retired", key, on="on")
    screen = cast.actor.screen()
    assert "Make a new character" in screen["own-retirement"].text
    assert not [name for name in screen if name.startswith("move-")]
    assert cast.other.screen()[f"member-{key}"].text == "Wizard Ana retired"
    assert "Wizard" not in cast.other.get("new-tie", cast.other.key).text
    cast.gm.post("set-retired", key, on="")
    assert before <= set(cast.actor.screen())


def test_the_world_knows_the_night_as_nights_end_and_resume(
    cast, django_capture_on_commit_callbacks
):
    def night():
        with django_capture_on_commit_callbacks(execute=True):
            return kept_states.load(Table.objects.get(pk=cast.table.pk)).world.night

    cast.gm.post("end-night")
    assert night() == 2
    kept_states._kept.clear()
    assert night() == 2
    cast.gm.post("undo", cast.number)
    assert night() == 1


def test_the_sheet_and_its_print_tell_what_was_taken_and_when(cast):
    taken = state.Taken(id="a", key="x", label="A class move", detail="Riposte", night=4, level=3)
    rewrite(cast, cast.actor, advances=[taken])
    for route in ("sheet", "printable"):
        page = cast.other.get(route, cast.actor.key)
        assert "A class move: Riposte night 4, level 3" in page.text


def test_a_secret_use_shows_only_to_its_maker_and_in_the_nights_preview(cast, dice):
    key = cast.actor.key
    steps = [
        {"kind": "thing", "handling": "lose", "item": "staff"},
        {"kind": "thing", "handling": "use", "item": "pack"},
        {"kind": "roll", "stat": "int"},
    ]
    move = Move.model_validate(
        {
            "key": "own-x",
            "name": "Burn",
            "uses": 2,
            "start": steps,
            "outcomes": [{"key": "success"}],
        }
    )
    rewrite(cast, cast.actor, one_offs=[move], moves=[*cast.actor.sheet.moves, move.key])
    panels = [("thing", thing(cast.actor, "Delver's pack").id), ("own-move", move.key)]

    def seen_by_another():
        pages = [cast.other.get(route, key, name).html for route, name in panels]
        return everything_open_to(cast.other, cast), pages

    before = seen_by_another()
    dice.load(6, 6)
    cast.actor.start(move.key, secret="on")
    assert seen_by_another() == before
    own = cast.actor.get("sheet", key)
    assert "Staff" not in own.text
    assert 'aria-label="4/5"' in own.html
    assert 'aria-label="1/2"' in own.html
    debts = part(cast.gm.get("tools"), "debts").text
    assert debts == "Wizard: −Staff Wizard: −1 Delver's pack"


def test_a_classless_sheet_shows_no_class_part_and_leads_to_taking_one_up(cast):
    rewrite(cast, cast.actor, **Sheet(id="", name="Plain").model_dump(exclude={"id"}))
    page = cast.actor.get("sheet", cast.actor.key).text
    assert not [word for word in ("Own moves", "Schools", "Quarry", "Advances") if word in page]
    [link] = [
        a for a in cast.actor.get("sheet", cast.actor.key).root.all("a") if "playbook" in a.text
    ]
    assert "Barbarian" in cast.actor.get(link.attrs["href"]).text


def test_a_character_who_is_being_made_is_in_nobodys_hand_party_or_lists(cast):
    draft = cast.table.characters.create(
        name="Sketch", player=cast.actor.seat, values={"unfinished": True}
    )
    screen, key, staff = cast.actor.screen(), cast.actor.key, thing(cast.actor, "Staff")
    assert screen["own-status"].text.startswith("Wizard")
    assert not {f"member-{draft.key}", "own-characters"} & set(screen)
    for page in (("sheet", key), ("new-tie", key), ("thing", key, staff.id)):
        assert "Sketch" not in cast.actor.get(*page).text
    refusal = cast.actor.post("hand-over", key, staff.id, key=draft.key, expect=409)
    assert refusal.notice == "Sketch is still being made."


def test_use_opens_the_move_that_has_a_things_effect_or_else_only_counts(cast):
    key = cast.actor.key
    cast.actor.post("write-thing", key, key="equipment", name="Chalk", uses=2)
    pack, chalk = (thing(cast.actor, name).id for name in ("Delver's pack", "Chalk"))
    page = cast.actor.get("sheet", key)
    [opener], [form] = part(page, pack).all("button"), part(page, chalk).all("form")
    assert opener.attrs["data-dialog"] == cast.actor.url("make-move", key, "use-supplies")
    assert form.attrs["hx-post"] == cast.actor.url("use-thing", key, chalk)
    assert "Just spend a use" in cast.actor.get("thing", key, pack).text


@pytest.mark.parametrize(
    ("form", "slot", "in_use"),
    [({"damage": "d8"}, "weapon", False), ({"armour": 1}, "armour", True), ({}, "", True)],
)
def test_a_home_made_thing_takes_the_slot_of_its_like(cast, form, slot, in_use):
    [first, *_] = (
        cast.actor.get("catalogue", cast.actor.key, "equipment").root.all("select")[-1].elements
    )
    form |= {"key": "equipment", "name": "Mine", "slot": first.attrs["value"]}
    cast.actor.post("write-thing", cast.actor.key, **form)
    assert (thing(cast.actor, "Mine").slot, thing(cast.actor, "Mine").in_use) == (slot, in_use)


def test_a_sheet_is_for_play_and_its_fields_are_behind_edit(cast):
    key = cast.actor.key
    cast.actor.post("count", key, group="tracks", key="xp", by=5)
    own = cast.actor.get("sheet", key)
    in_play, editing = part(own, "in-play"), part(own, "editing")
    assert ("Failed archivist" in in_play.text, "Level Up" in in_play.text) == (True, True)
    assert {each.attrs["type"] for each in in_play.all("input")} == {"hidden"}
    assert "Failed archivist" in [each.attrs.get("value") for each in editing.all("input")]
    assert cast.actor.url("edit-face", key) in own.html
    anothers = cast.other.get("sheet", key)
    assert not [each for each in ("Edit", "Level Up", "+ Condition") if each in anothers.text]
