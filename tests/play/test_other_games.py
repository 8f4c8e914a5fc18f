"""What games beyond the built-in three need, each played at a table."""

from pathlib import Path

import pytest

from characters.creation import CharacterForm
from moves.creating import create_game
from moves.engine import rules
from moves.files import read_yaml
from moves.models import Game

from .cast import gm_of_a_sample

WASTES = rules.Game.model_validate(read_yaml(Path(__file__).parent / "games/wastes.yaml").data)


@pytest.fixture
def game(db):
    return create_game(WASTES, None)


def total(cast):
    return cast.play.acts[0].roll.reading.total


def listed(person):
    prefix = f"move-{person.key}-"
    return {part.removeprefix(prefix) for part in person.screen() if part.startswith(prefix)}


def test_a_chosen_stat_a_track_and_a_typed_number_are_rolled(cast, dice):
    dice.load(*[3] * 6)
    assert (
        "Which stat do you roll?" in cast.actor.get("move-form", cast.actor.key, "improvise").text
    )
    cast.actor.start("improvise", stat="cool")
    assert "Cool +2" in cast.other.card()
    cast.actor.post("count", cast.actor.key, group="tracks", key="debt", by=3)
    cast.actor.start("beg")
    assert (total(cast), "Debt +3" in cast.other.card()) == (9, True)
    cast.actor.start("bribe", typed=-1)
    assert total(cast) == 5
    assert "isn't one of the choices" in cast.actor.start("improvise", stat="x", expect=409).notice


def test_a_stat_or_number_that_the_form_left_out_is_asked_for(cast, dice):
    dice.load(*[3] * 4)
    cast.actor.start("improvise")
    cast.actor.answer(picks="cool")
    assert total(cast) == 8
    assert "What do you add to the roll?" in cast.actor.start("bribe").text
    cast.actor.answer(other_number=-2)
    assert total(cast) == 4


def test_hold_is_gained_on_any_hit_and_spent_by_a_move_that_shows_only_then(cast, dice):
    assert "press" not in listed(cast.other)
    dice.load(3, 3)
    cast.other.start("seize")
    for left in (["Hold"], []):
        assert "press" in listed(cast.other)
        cast.other.start("press")
        assert cast.other.holds() == left
    assert "press" not in listed(cast.other)


def test_twelve_picks_twice_from_the_shared_list_and_the_cap_shows_both_values(cast, dice):
    dice.load(6, 5, 1, 1, 1, 1)
    cast.other.start("seize")
    cast.other.answer(picks="edge", expect=409)
    cast.other.answer(picks=["edge", "ground"])
    cast.other.start("seize")
    assert (total(cast), "+4, capped at +3" in cast.actor.card()) == (5, True)
    cast.other.start("seize")
    assert (total(cast), cast.other.holds()) == (4, ["Ongoing", "Hold", "Hold"])


def test_a_condition_gives_its_number_on_the_named_move_alone(cast, dice):
    cast.other.post("condition", cast.other.key, key="shaken", mark="marked")
    dice.load(*[2] * 4)
    cast.other.start("seize")
    assert (total(cast), "Shaken −2" in cast.other.card()) == (3, True)
    cast.other.start("improvise", stat="hard")
    assert total(cast) == 5


def test_a_playbooks_moves_are_its_characters_alone(cast):
    assert listed(cast.other) - listed(cast.actor) == {"patch"}
    assert "belongs to Medic" in cast.actor.start("patch", expect=409).notice
    cast.actor.post("playbook", cast.actor.key, key="medic")
    cast.actor.start("patch")
    assert "Only for Medic" in cast.actor.get("rulebook").text


def test_a_hook_is_a_tick_that_changes_the_stat_adds_a_bonus_and_offers_more(cast, dice):
    assert "Ice Cold" not in cast.other.get("move-form", cast.other.key, "seize").text
    cast.other.start("seize", hooks="ice-cold", expect=409)
    cast.actor.start("ice-cold", expect=409)
    preview = cast.actor.get("move-form", cast.actor.key, "seize", hooks="ice-cold").text
    assert ("Cool +2" in preview, "Ice Cold +1" in preview) == (True, True)
    dice.load(4, 3, 5, 5)
    cast.actor.start("seize", hooks="ice-cold")
    assert (total(cast), cast.actor.sheet.tracks) == (10, {"debt": 1})
    cast.actor.answer(picks="wheels")
    assert cast.actor.sheet.tracks == {"debt": 0}
    cast.actor.start("seize")
    cast.actor.answer(picks="wheels", expect=409)


def test_a_table_switches_to_a_copy_and_keeps_its_characters(cast, dice, game):
    renamed = WASTES.model_dump()
    renamed["moves"][0]["name"] = "Grab"
    copy = create_game(rules.Game.model_validate(renamed), cast.gm.seat.user)
    theirs = create_game(WASTES, gm_of_a_sample(game, "Rival").seat.user)
    unrelated = create_game(WASTES, cast.gm.seat.user)
    Game.objects.filter(pk__in=[copy.pk, theirs.pk]).update(lineage=game.lineage)
    dice.load(5, 5)
    cast.actor.start("seize")
    sheet = cast.actor.sheet

    for other in (theirs, unrelated):
        cast.gm.post("switch-game", key=other.key, expect=409)
    cast.gm.post("switch-game", key=copy.key)
    assert cast.actor.sheet == sheet
    assert "Grab" in cast.actor.screen()[f"move-{cast.actor.key}-seize"].text
    cast.actor.answer(picks="edge")
    assert "Dash · Seize" in cast.actor.card()


def test_a_gm_opens_tables_only_with_the_sites_games_and_their_own(cast, game):
    theirs = create_game(WASTES, gm_of_a_sample(game, "Rival").seat.user)
    cast.gm.post("new-sample", game=theirs.pk, expect=404)
    assert "valid choice" in cast.gm.post("new-table", name="Mine", game=theirs.pk).text


def test_long_names_in_a_game_are_cut_to_fit_its_sample_table(db):
    long_names = {"name": "G" * 150, "samples": (rules.Sample(name="C" * 150),)}
    table = gm_of_a_sample(create_game(WASTES.model_copy(update=long_names), None), "Sam").table
    assert (table.name, table.characters.get().name) == ("G" * 80, "C" * 60)


def test_a_game_with_a_list_and_no_stats_can_make_a_character():
    gifts = rules.SheetField(key="gifts", label="Gifts", kind="entries")
    form = CharacterForm(rules.Game(key="bare", name="Bare", fields=(gifts,)), {"name": "Ash"})
    assert (form.is_valid(), form.sheet().name) == (True, "Ash")
