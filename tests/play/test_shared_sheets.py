"""A team's sheet and ties of every form, in a game about young heroes."""

from pathlib import Path

import pytest

from moves.creating import create_game
from moves.engine import rules
from moves.files import read_yaml

from .test_whole_sheets import part

SPARKS = read_yaml(Path(__file__).parents[1] / "engine/games/sparks.yaml").data
SAMPLES = [{"name": "Volt", "playbook": "dynamo"}, {"name": "Wren", "playbook": "understudy"}]


@pytest.fixture
def game(db):
    return create_game(rules.Game.model_validate({**SPARKS, "samples": SAMPLES}), None)


@pytest.fixture
def team(cast):
    return cast.table.characters.filter(npc=True).first().key


def test_any_player_edits_the_shared_sheet_and_its_tracks_go_below_zero(cast, team):
    cast.actor.post("count", team, group="tracks", key="repute", by=-2)
    cast.other.post("write-field", team, key="hideout", words="The boiler room")
    cast.other.post("rename", team, name="Night School")
    member = cast.tv.screen()[f"member-{team}"]
    assert member.attrs["data-slot"] == "shared"
    assert "Repute −2/3" in member.text
    assert "The boiler room" in cast.actor.get("sheet", team).html
    assert "The boiler room" in cast.actor.get("printable", team).text
    watcher = cast.visitor().join("Late")
    watcher.post("count", team, group="tracks", key="repute", by=1, expect=403)


def test_a_shared_sheet_is_no_npc_and_no_target(cast, team):
    cast.gm.post("rename", team, name="Night School")
    page = cast.gm.get("sheet", team).text
    assert not [word for word in ("Conditions", "Secret notes", "Retire", "a tie") if word in page]
    assert "Night School" not in cast.actor.get("new-tie", cast.actor.key).text
    assert "Night School" not in cast.actor.get("move-form", cast.actor.key, "wade-in").text


def test_a_playbook_is_for_a_team_or_for_a_character(cast, team):
    cast.actor.post("playbook", team, key="outlaws")
    assert "The Rooftop Outlaws" in part(cast.other.get("sheet", team), "head").text
    cast.actor.post("playbook", team, key="dynamo", expect=409)
    cast.actor.post("playbook", cast.actor.key, key="outlaws", expect=409)


def test_a_playbooks_track_and_condition_are_on_its_sheets_alone(cast):
    theirs, other = (cast.gm.get("sheet", each.key) for each in (cast.actor, cast.other))
    assert "Charge" in part(theirs, "section-The current").text
    assert "Fizzing" in theirs.text
    assert "Charge" not in other.text
    assert "Fizzing" not in other.text


def test_ties_of_each_form_show_in_both_directions(cast):
    volt, wren = cast.actor, cast.other
    volt.post("tie", volt.key, key="sway", toward=wren.key, by=1)
    volt.post("tie", volt.key, key="vow", toward=wren.key, words="I won't let go")
    for _tap in range(2):
        volt.post("count", volt.key, group="ties", key=f"favour/{wren.key}", by=1)
    assert "+2 Favour toward Wren" in wren.card()

    own, back = wren.get("sheet", volt.key), volt.get("sheet", wren.key)
    assert part(own, "ties-sway").text == "Sway Wren held Sway toward Wren"
    assert part(back, "ties-sway").all("summary")[0].text.endswith("not held holds it over Wren")
    assert part(own, "ties-vow").all("summary")[0].text == "Wren I won't let go"
    assert part(back, "ties-vow").all("summary")[0].text == "Volt In return: I won't let go"
    assert "Favour Volt: 0 In return: 2" in volt.get("printable", wren.key).text
    wren.post("tie", volt.key, key="sway", toward=wren.key, by=-1, expect=403)


def test_two_writers_of_a_sentence_both_keep_their_words_and_a_blank_ends_it(cast):
    def write(person, **form):
        person.post("tie", cast.actor.key, key="vow", toward=cast.other.key, **form)
        return list(cast.actor.sheet.tie_words.values())

    write(cast.gm, words="Always")
    assert write(cast.actor, words="Never") == ["Always / Never"]
    assert write(cast.actor, was="Always / Never", words="") == []


def test_a_vow_spent_in_secret_is_in_the_nights_preview(cast):
    volt, wren = cast.actor, cast.other
    volt.post("tie", volt.key, key="vow", toward=wren.key, words="I won't let go")
    volt.start("keep-your-word", target=wren.key, secret="on")
    assert "let go" not in volt.get("sheet", volt.key).html + volt.get("sheet", wren.key).html
    assert "let go" in wren.get("sheet", volt.key).text
    assert part(cast.gm.get("tools"), "debts").text == "Volt: −Vow toward Wren Volt: +2 Promise"
