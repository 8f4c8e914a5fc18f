"""Each form that Datasworn's schema allows a roll or an asset's field."""

from itertools import product

import pytest

from moves.engine import checks

from .lanterns import assembled, data_of, play_out, played

GOAT = "lanterns/assets/*/goat"
NERVE, LORE = ({"using": "stat", "stat": name} for name in ("nerve", "lore"))
SURE = ("strong_hit", "weak_hit", "miss")
METHODS = ("player_choice", "highest", "lowest", "all", *SURE)
VALUES = [
    NERVE,
    {"using": "condition_meter", "condition_meter": "hope"},
    {"using": "custom", "label": "luck", "value": 2},
    {"using": "asset_control", "control": "pluck", "assets": [GOAT]},
    {"using": "asset_control", "control": "pluck", "assets": None},
    {"using": "asset_option", "option": "knack", "assets": None},
    {"using": "attached_asset_control", "control": "pluck"},
    {"using": "attached_asset_option", "option": "knack"},
]
BOX = {"value": False, "is_impact": True, "disables_asset": True}
CHOICE = {"label": "bold", "choice_type": "choice"}
GROUP = {"name": "moods", "choice_type": "choice_group", "choices": {"shy": CHOICE}}
SELECT = {"field_type": "select_enhancement", "choices": {"a": CHOICE, "b": GROUP}, "value": None}
METER = {"field_type": "condition_meter", "rollable": True, "min": -2, "max": 30, "value": 1}
FIELDS = [
    ("options", {"field_type": "text", "value": "Billy"}),
    ("options", SELECT),
    *(
        ("options", {"field_type": "select_value", "value": None, "choices": {"a": CHOICE | each}})
        for each in VALUES
    ),
    ("controls", SELECT),
    ("controls", METER),
    ("controls", {"field_type": "checkbox", **BOX}),
    ("controls", {"field_type": "card_flip", **BOX}),
    ("ability", {"field_type": "clock", "rollable": False, "min": 0, "max": 4, "value": 0}),
    ("ability", {"field_type": "counter", "rollable": False, "min": 0, "max": None, "value": 0}),
    ("ability", {"field_type": "text", "value": None}),
]


def rolled_with(name, *conditions):
    """The file with that move alone, which is quicker to build."""
    data = data_of()
    key, group = next(each for each in data["moves"].items() if name in each[1]["contents"])
    move = group["contents"][name]
    data["moves"] = {key: group | {"contents": {name: move}}}
    move["trigger"]["conditions"] = [
        {"method": method, "roll_options": options} for method, options in conditions
    ]
    return data


def every_roll():
    """Files, each with the key of the move that it changes."""
    for method in METHODS:
        yield rolled_with("haggle", (method, [LORE, *VALUES])), "haggle"
        legacies = [{"using": "oaths_legacy"}, {"using": "friends_legacy"}]
        yield rolled_with("hang_up_the_lamp", (method, legacies)), "hang-up-the-lamp"
    for method, value in product(("highest", "player_choice"), VALUES):
        yield rolled_with("haggle", (method, [value])), "haggle"
    for method in SURE:
        progress = [{"using": "progress_track"}]
        yield rolled_with("keep_your_word", (method, progress)), "keep-your-word"


def with_every_field():
    data = data_of()
    goat = next(iter(data["assets"].values()))["contents"]["goat"]
    for letter, (place, field) in zip("abcdefghijklmnopqrstuvwxyz", FIELDS, strict=False):
        holder = goat["abilities"][0] if place == "ability" else goat
        fields = holder.setdefault("options" if place == "options" else "controls", {})
        fields[f"field_{letter}"] = {"label": f"field {letter}", **field}
    return data


def test_every_method_and_roll_option_plays_to_its_end():
    for data, key in every_roll():
        made = assembled(data)
        report = next(each for each in made.moves if each.key == key)
        assert (made.warnings, report.doubts, checks.check(made.game)) == ((), (), [])
        assert not play_out(made.game, made.game.moves_by_key[key], 0).decisions


def test_every_kind_of_field_comes_onto_the_sheet():
    made = assembled(with_every_field())
    parts = (*made.game.fields, *made.game.tracks, *made.game.conditions)
    assert (made.warnings, checks.check(made.game)) == ((), [])
    assert sum(each.label.startswith("Goat: field") for each in parts) == len(FIELDS)


def test_an_automatic_outcome_is_an_option_with_no_roll():
    data = rolled_with("haggle", ("player_choice", [LORE]), ("strong_hit", [NERVE]))
    played(
        assembled(data).game,
        "{Ann: {tracks: {oil: 1}}}",
        "{Ann: {move: haggle}}",
        "{Ann: {pick: [strong-hit]}}",
        "{expect: {outcome: null, waiting: [], sheets: {Ann: {tracks: {oil: 3}}}}}",
    )


@pytest.mark.parametrize(
    ("name", "condition", "left"),
    [
        ("haggle", ("all", [NERVE, LORE]), "Roll once for each"),
        ("keep_your_word", ("weak_hit", [{"using": "progress_track"}]), "Weak hit"),
    ],
)
def test_a_method_that_is_not_carried_out_is_listed(name, condition, left):
    reports = assembled(rolled_with(name, condition)).moves
    assert left in next(each for each in reports if each.key == name.replace("_", "-")).left
