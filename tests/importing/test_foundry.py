import json

import pytest

from moves.engine import checks
from moves.files import FileError
from moves.importing.assembling import assemble
from moves.importing.html import to_markdown
from moves.importing.sources import read_sources

TRIGGER = "<p>When you <strong>wade into fast water</strong>, hold your breath.</p>"
LIST = "<ul><li>How deep is it?</li><li>What swims here?</li><li>Who crossed last?</li></ul>"
SHEET = """
rollFormula = "2d8"
minMod = -2
maxMod = 4
[rollResults]
failure = {range = "7-"}
partial = {range = "8–11"}
success = {range = "12-15"}
critical = {range = false}
[character.stats]
grit = "True Grit"
[character.attributesTop]
thirst = {type = "Clock", label = "Thirst", max = 5}
look = "LongText"
[character.attributesLeft.woes]
type = "ListMany"
condition = true
options = ["Sunburnt (-1 to march)", "Lost"]
[character.moveTypes]
basic = "On the Road"
"""


def item(name="Ford", results=None, top=None, **system):
    results = {key: {"value": text} for key, text in (results or {}).items()}
    system = {"description": TRIGGER, "moveResults": results} | system
    return {"name": name, "type": "move", "system": system} | (top or {})


def transcript(*items, sheet=None):
    files = [("moves.json", json.dumps(items, indent=1).encode())]
    found = read_sources(files + ([("sheet.toml", sheet.encode())] if sheet else []))
    assert checks.check(assemble(found, "Test").game) == []
    return found


def move(**fields):
    return transcript(item(**fields)).moves[0]


def texts(read):
    return {outcome.range: outcome.text for outcome in read.outcomes}


@pytest.mark.parametrize(
    ("fields", "roll"),
    [
        ({"rollType": ""}, ("", "", 0)),
        ({"rollType": "GRIT", "rollMod": "+1"}, ("stat", "GRIT", 1)),
        ({"rollType": "grit", "rollFormula": "2d6+3"}, ("stat", "grit", 0)),
        ({"rollType": "ASK"}, ("chosen", "", 0)),
        ({"rollType": "prompt", "rollMod": -1}, ("number", "", -1)),
        ({"rollType": "BOND"}, ("number", "", 0)),
        ({"rollType": "formula", "rollFormula": "2d6"}, ("nothing", "", 0)),
        (
            {"rollType": "formula", "rollFormula": "2d6 + @stats.grit.value - 1"},
            ("stat", "grit", -1),
        ),
        ({"description": "<p>When you swim, roll +Grit.</p>"}, ("stat", "Grit", 0)),
        ({"results": {"success": "You float."}}, ("stat", "", 0)),
    ],
)
def test_what_is_rolled(fields, roll):
    read = move(**fields)
    assert (read.rolls, read.stat, read.bonus) == roll


def test_another_formula_stays_as_text():
    read = move(rollType="formula", rollFormula="1d12+1d6")
    assert read.rolls == ""
    assert "1d12+1d6" in read.text
    assert "1d12+1d6" in read.warnings[0]


@pytest.mark.parametrize(
    "keys", ["failure partial success", "miss weakHit strongHit", "miss weak-hit strong-hit"]
)
def test_result_keys_vary(keys):
    results = dict(zip(keys.split(), ["<p>Sink.</p>", "Drift.", "Swim."], strict=True))
    assert texts(move(rollType="grit", results=results)) == {
        "10+": "Swim.",
        "7-9": "Drift.",
        "6-": "Sink.",
    }


def test_an_unknown_result_is_kept_and_flagged():
    read = move(rollType="grit", results={"success": "Swim.", "omen": "A heron lands."})
    assert "A heron lands." in read.text
    assert "omen" in read.warnings[0]


@pytest.mark.parametrize(
    "success",
    [
        "<p>You cross. On a 12+, you stay dry.</p>",
        "<p>You cross.</p><p><strong>On a 12+,</strong> you stay dry.</p>",
        "<p>You cross.</p><p>On a <b>12 or more</b>: you stay dry.</p>",
    ],
)
def test_a_critical_inside_the_success(success):
    found = texts(move(rollType="grit", results={"success": success, "failure": ""}))
    assert {span: text.split() for span, text in found.items()} == {
        "12+": ["You", "cross.", "You", "stay", "dry."],
        "10+": ["You", "cross."],
    }


def test_a_hit_counts_for_the_mixed_result_too():
    results = {"success": "On a hit you cross.", "partial": "On a 7–9 you also lose a boot."}
    found = texts(move(rollType="grit", results=results))
    assert " ".join(found["7-9"].split()) == "You cross. You also lose a boot."


def test_outcomes_in_the_description_count():
    words = "<p>When you swim, roll+Grit. On a 10+, you cross. On a 7-9, you drift.</p>"
    read = move(rollType="grit", description=words, results={"failure": "You sink."})
    assert list(texts(read)) == ["10+", "7-9", "6-"]


@pytest.mark.parametrize("where", [{"choices": LIST}, {"description": TRIGGER + LIST}])
def test_outcomes_share_the_moves_list(where):
    results = {"success": "Ask two questions from the list.", "partial": "Choose 1.", "miss": "No."}
    success, mixed, miss = move(rollType="grit", results=results, **where).outcomes
    assert (success.choice.most, mixed.choice.most, miss.choice) == (2, 1, None)
    assert success.choice.options == mixed.choice.options
    assert success.choice.options[1].text == "What swims here?"


def test_a_pick_in_the_description_holds_for_every_outcome():
    words = "<p>When you sound the river, roll+Grit. Then ask two questions from the list.</p>"
    results = {"success": "The water is clear.", "partial": "It is murky."}
    read = move(rollType="grit", description=words, results=results, choices=LIST)
    assert [outcome.choice.most for outcome in read.outcomes] == [2, 2]


def test_the_list_of_a_move_that_gives_hold_is_what_the_hold_buys():
    read = move(rollType="grit", results={"success": "Hold 3", "partial": "Hold 1"}, choices=LIST)
    assert [(each.effects[0].amount, each.choice) for each in read.outcomes] == [
        (3, None),
        (1, None),
    ]
    assert len(read.spends) == 3


def test_links_become_words():
    words = (
        "<p>@UUID[Compendium.a.b.Item.aaaaaaaaaaaaaaaa]{Dive}, @UUID[Item.bbbbbbbbbbbbbbbb], "
        "@Compendium[a.b.Rest], [[/r 1d6]], @UUID[Item.cccccccccccccccc]</p>"
    )
    read = transcript(item(description=words), item("Swim", top={"_id": "b" * 16})).moves[0]
    assert read.text == "Dive, Swim, Rest, 1d6, (link)"
    assert any("c" * 16 in warning for warning in read.warnings)


def test_html_is_cleaned():
    html = (
        '<p onclick="x()">A&nbsp;<b>bold</b> <a href="javascript:x()">step</a><img src=x></p>'
        "<script>x()</script><style>p{}</style><ul><li><p>One &amp; two</p></li><li>Three</li></ul>"
    )
    assert [line for line in to_markdown(html).splitlines() if line] == [
        "A **bold** step",
        "- One & two",
        "- Three",
    ]


def test_playbooks_and_groups():
    grants = {"choiceSets": [{"choices": [{"uuid": "Compendium.a.b.Item.one"}]}]}
    found = transcript(
        {"name": "The Guide", "type": "playbook", "system": grants},
        {"name": "At Sea", "type": "Item", "_id": "sea"},
        item(top={"_id": "one"}, moveType="core"),
        item(moveType="starting", **{"class": "The Cook"}),
        item(top={"folder": "sea"}),
        item(moveType="basic"),
    )
    assert [(each.group, each.playbook) for each in found.moves] == [
        ("Core", "The Guide"),
        ("Starting", "The Cook"),
        ("At Sea", ""),
        ("Basic", ""),
    ]
    assert [playbook.name for playbook in found.playbooks] == ["The Guide", "The Cook"]


def test_a_sheet_config_sets_up_the_game():
    results = {"success": "Swim.", "partial": "Drift.", "failure": "Sink."}
    found = transcript(item(rollType="grit", results=results, moveType="basic"), sheet=SHEET)
    assert list(texts(found.moves[0])) == ["12-15", "8-11", "7-"]
    assert found.moves[0].group == "On the Road"
    game = assemble(found, "Test").game
    assert (game.dice, game.success_from, game.mixed_from) == ("2d8", 12, 8)
    assert (game.bonus_least, game.bonus_most) == (-2, 4)
    assert [(stat.key, stat.label) for stat in game.stats] == [("grit", "True Grit")]
    assert (game.tracks[0].label, game.tracks[0].most) == ("Thirst", 5)
    assert [condition.label for condition in game.conditions] == ["Sunburnt", "Lost"]
    assert "-1 to march" in game.how_to
    assert "totals of 16+" in found.warnings[0]
    assert "Look" in [field.label for field in found.fields]


def test_a_gap_between_ranges_is_flagged():
    assert "totals of 6-7" in transcript(item(), sheet=SHEET.replace('"7-"', '"5-"')).warnings[0]


def test_a_bad_range_is_refused():
    with pytest.raises(FileError, match=r"sheet\.toml: rollResults\.failure: “low”"):
        transcript(item(), sheet=SHEET.replace("7-", "low"))


@pytest.mark.parametrize("odd", [None, 3, True, [], [1], {}, {"value": []}, "\0\ud800"])
@pytest.mark.parametrize(
    "field", ["description", "moveResults", "rollType", "rollMod", "choices", "moveType", "class"]
)
def test_a_field_of_the_wrong_type_does_no_harm(field, odd):
    assert move(**{field: odd}).name == "Ford"
