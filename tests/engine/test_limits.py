"""A sheet holds only so much, by whatever route it would gain more."""

import pytest

from moves.engine import (
    Move,
    RefusalError,
    Sheet,
    editing,
    find,
    limits,
    making,
    outfitting,
    queries,
    revising,
    state,
)

from .table import GM, GM_HAND, Table, game_of

SALVE = find(game_of("marsh").items, "salve")


def fill(table, who, what, spare=0):
    sheet, world = table.sheet(who), table.stage.world
    keys = [f"old-{n}" for n in range(limits.MOST[what] - limits.held(world, sheet, what) - spare)]
    if what == "ties":
        crowd = {key: Sheet(id=key, name=key, npc=True) for key in keys}
        table.allow(sheets={**world.sheets, **crowd})
    more = {
        "moves": lambda: (*sheet.moves, *keys),
        "things": lambda: (*sheet.things, *(state.Thing(id=k, **dict(SALVE)) for k in keys)),
        "advances": lambda: [state.Taken(id=key, key=key, label=key, night=1) for key in keys],
        "ties": lambda: sheet.ties | {state.tie_key("favour", key): 1 for key in keys},
    }
    table.stage.world = table.stage.world.with_values(who, **{what: more[what]()})


def reasons(table):
    menu = queries.menu(table.stage.situation(table.latest), table.play.decisions[0].task)
    return {choice.key: choice.disabled for choice in menu.choices}


@pytest.mark.parametrize(
    ("key", "what", "route"),
    [
        ("marsh", "moves", (outfitting.give_move, "Ann", "aim")),
        ("marsh", "moves", (outfitting.write_move, "Ann", Move(key="x", name="Whistle"))),
        ("sparks", "moves", (making.take_up, "Ann", "dynamo", None)),
        ("marsh", "things", (outfitting.add_thing, "Ann", SALVE)),
        ("marsh", "things", (outfitting.hand_over, "Bo", "Bo/0", "Ann")),
        ("sparks", "ties", (outfitting.change_tie, "Ann", "sway", "Bo", 1)),
        ("sparks", "ties", (outfitting.write_tie, "Ann", "vow", "Bo", "Always")),
        ("sparks", "ties", (editing.adjust, "Ann", "ties", "favour/Bo", 1)),
        ("sparks", "ties", (editing.rewrite, "Ann", "tie_words", "vow/Bo", "Always")),
        ("band", "ties", (editing.adjust, "Ann", "bonds", "Bo", 1)),
    ],
)
def test_the_last_one_fits_and_the_next_is_refused(key, what, route):
    cast = "{Ann: , Bo: {items: [salve]}}" if key == "marsh" else "{Ann: , Bo: }"
    roomy, full = Table(key, cast), Table(key, cast)
    fill(roomy, "Ann", what, spare=1)
    fill(full, "Ann", what)

    roomy.new(GM, *route)
    assert limits.held(roomy.stage.world, roomy.sheet("Ann"), what) == limits.MOST[what]
    before = full.stage.world
    with pytest.raises(
        RefusalError, match=f"Ann has no room .* {limits.MOST[what]} {what} at most"
    ):
        full.new(GM, *route)
    assert full.stage.world == before


def test_an_option_that_would_add_a_thing_is_disabled():
    table = Table("marsh", "{Ann: }")
    fill(table, "Ann", "things")
    table.move("Ann", "search", 5, 5)
    assert reasons(table) == {"path": "", "cache": "a sheet holds 200 things at most"}


def test_an_option_that_would_add_a_tie_is_disabled():
    table = Table("sparks", "{Ann: , Moth: {npc: true}, Club: {playbook: club}}")
    fill(table, "Ann", "ties")
    table.move("Ann", "wade-in", 5, 5, target="Moth")
    assert reasons(table) == {"inspire": "", "impress": "a sheet holds 300 ties at most"}


def test_an_advance_that_would_add_a_move_is_disabled():
    table = Table("sparks", "{Ann: {playbook: dynamo, tracks: {promise: 5}}}")
    fill(table, "Ann", "moves")
    table.move("Ann", "grow-up")
    assert reasons(table)["other-move"] == "a sheet holds 200 moves at most"
    assert reasons(table)["lesson"] == ""


def test_no_advance_is_offered_past_the_last():
    table = Table("sparks", "{Ann: {playbook: dynamo, tracks: {promise: 5}}}")
    fill(table, "Ann", "advances")
    table.move("Ann", "grow-up")
    assert (table.waiting, table.play.lines[-1].text) == ([], "has no advance left to take")


def test_an_undo_cannot_overfill_a_sheet():
    table = Table("marsh", "{Ann: {items: [gaff]}}")
    dropped = table.new("Ann", outfitting.drop_thing, "Ann", "Ann/0")
    fill(table, "Ann", "things")
    with pytest.raises(RefusalError, match="no room"):
        table.do(GM, revising.undo, on=dropped)


def test_a_reveal_cannot_overfill_a_sheet():
    table = Table("marsh", "{Ann: }")
    secret = table.move("Ann", "search", 5, 5, secret=True)
    table.answer("Ann", "cache")
    table.answer("Ann", "salve")
    fill(table, "Ann", "things")
    with pytest.raises(RefusalError, match="no room"):
        table.stage.reveal(secret, GM_HAND)


def test_a_sheet_over_a_limit_can_still_be_played_and_trimmed():
    table = Table("marsh", "{Ann: }")
    fill(table, "Ann", "things", spare=-2)
    table.new("Ann", outfitting.use_thing, "Ann", "old-0")
    table.new("Ann", outfitting.drop_thing, "Ann", "old-0")
    assert len(table.sheet("Ann").things) == limits.MOST["things"] + 1


def test_a_tie_toward_someone_who_has_left_takes_no_room():
    table = Table("sparks", "{Ann: , Bo: }")
    fill(table, "Ann", "ties")
    table.stage.dismiss("old-0", GM_HAND)
    table.new("Ann", outfitting.change_tie, "Ann", "sway", "Bo", 1)
    assert table.sheet("Ann").ties["sway/Bo"] == 1
