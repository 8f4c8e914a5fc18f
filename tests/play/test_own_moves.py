"""A character's own moves on their phone: listed, pinned, forecast and told."""

from pathlib import Path

import pytest

from campaigns.models import new_secret
from moves.creating import create_game
from moves.engine import Game, Sheet, outfitting, owning
from moves.files import read_yaml
from play import actions

WASTES = read_yaml(Path(__file__).parent / "games/wastes.yaml").data
OUTCOMES = [{"key": key, "text": f"Plain {key}."} for key in ("success", "mixed", "miss")]
ROLLED = {"start": [{"kind": "roll", "stat": "hard"}], "outcomes": OUTCOMES}
ALWAYS = {"use": "hook", "always": True, "playbook": "driver", "hooks_onto": ["ram"]}
MORE = [
    {"key": "ram", "name": "Ram", **ROLLED},
    {"key": "nitro", "name": "Nitro", "playbook": "driver", "uses": 2, "uses_return": "scene"},
    {
        "key": "armoured",
        "name": "Armoured",
        **ALWAYS,
        "start": [{"kind": "bonus", "text": "Plates"}],
    },
    {"key": "wreck", "name": "Wreck", **ALWAYS, "outcomes": [{"key": "critical", "text": "Flat."}]},
    {
        "key": "call-in",
        "name": "Call In",
        "start": [
            {"kind": "pick_character", "among": "pcs"},
            {"kind": "tie", "tie": "favour", "deed": "spend"},
        ],
    },
    {"key": "rest", "name": "Rest", "group": "Between runs"},
    {
        "key": "bolt",
        "name": "Bolt",
        "playbook": "driver",
        "needs_track": "debt",
        "needs_at_least": 2,
    },
    *({"key": f"trick-{n}", "name": f"Trick {n}", "taken": True, **ROLLED} for n in range(60)),
]


@pytest.fixture
def game(db):
    rules = WASTES | {
        "moves": WASTES["moves"] + MORE,
        "tie_kinds": [{"key": "favour", "label": "Favour"}],
    }
    return create_game(Game.model_validate(rules), None)


def as_gm(cast, command, *args):
    def act(writer):
        with writer.new_play(cast.gm.seat) as turn:
            command(turn, *args)

    actions.perform(cast.table.pk, None, new_secret(), "test", act)


def row(person, move):
    return person.screen().get(f"move-{person.key}-{move}")


def test_a_list_has_only_their_own_and_gains_a_search_box_when_long(cast):
    assert (row(cast.actor, "trick-0"), cast.actor.screen().get("the-search")) == (None, None)
    for n in range(10):
        as_gm(cast, outfitting.give_move, cast.actor.key, f"trick-{n}")
    assert "Trick 0" in row(cast.actor, "trick-0").text
    assert cast.actor.screen()["the-search"].all("input", "data-filters")
    assert row(cast.other, "trick-0") is None


def test_a_pin_lifts_a_move_for_its_owner_alone_and_makes_no_card(cast):
    cast.actor.post("pin", cast.actor.key, "ram", pinned="on")
    assert [row(each, "ram").attrs["data-slot"] for each in cast.seated[1:]] == ["pins", "moves"]
    assert "Unpin" in cast.actor.get("move-form", cast.actor.key, "ram").text
    cast.actor.post("pin", cast.actor.key, "no-such-move", pinned="on")
    cast.actor.post("pin", cast.actor.key, "ram", pinned="")
    assert (cast.actor.sheet.pins, cast.table.plays.count()) == ((), 0)
    cast.other.post("pin", cast.actor.key, "ram", pinned="on", expect=403)


def test_a_row_counts_uses_down_until_they_come_back(cast):
    cast.actor.start("nitro")
    assert "1 of 2 left" in row(cast.actor, "nitro").text
    cast.actor.start("nitro")
    assert "no use is left" in row(cast.actor, "nitro").text
    cast.gm.post("end-scene")
    assert "2 of 2 left" in row(cast.actor, "nitro").text


def test_a_hook_that_always_applies_is_on_the_badge_and_named_only_where_it_is_felt(cast, dice):
    assert ("+1" in row(cast.actor, "ram").text, "· +1" in row(cast.other, "ram").text) == (
        True,
        False,
    )
    dice.load(5, 4, 6, 5)
    cast.actor.start("ram")
    assert ("Plates +1" in cast.other.card(), "Wreck" in cast.other.card()) == (True, False)
    cast.actor.start("ram")
    assert all(
        words in cast.other.card() for words in ("Wreck", "Critical", "Plain success. Flat.")
    )


def test_a_stat_and_a_one_off_are_rolled_and_told_like_any_move(cast, dice):
    one_off = owning.plain_move("any", "Hotwire", "cool", mixed="It sputters.")
    as_gm(cast, outfitting.write_move, cast.actor.key, one_off)
    [key] = (move.key for move in cast.actor.sheet.one_offs)
    assert "Cool +2" in row(cast.actor, key).text
    dice.load(3, 3, 6, 6)
    for move, told in ((key, "It sputters."), ("roll-hard", "Dash · Hard")):
        assert "Show it to the table" not in cast.actor.get("move-form", cast.actor.key, move).text
        cast.actor.start(move)
        assert told in cast.other.card()
    assert "Hotwire" in cast.other.get("recap", 1).text
    cast.other.get("move-form", cast.other.key, key, expect=404)


def test_a_target_who_owes_nothing_is_disabled_with_the_reason(cast):
    third = Sheet(id="", name="Rook")
    actions.perform(cast.table.pk, None, new_secret(), "test", lambda w: w.add_character(third))
    assert "lacks" in row(cast.actor, "call-in").text
    as_gm(cast, outfitting.change_tie, cast.actor.key, "favour", cast.other.key, 1)
    assert "lacks" not in row(cast.actor, "call-in").text
    options = cast.actor.get("move-form", cast.actor.key, "call-in").root.all("option", "value")
    assert [(each.text, "disabled" in each.attrs) for each in options[1:]] == [
        ("Doc", False),
        ("Rook (Dash lacks Favour)", True),
    ]


def test_their_own_moves_come_before_later_groups_and_stay_when_their_needs_are_unmet(cast):
    places = [int(row(cast.actor, key).attrs["data-order"]) for key in ("seize", "bolt", "rest")]
    assert places == sorted(places)
    assert ("it takes 2 Debt" in row(cast.actor, "bolt").text, row(cast.other, "bolt")) == (
        True,
        None,
    )
