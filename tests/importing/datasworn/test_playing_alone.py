"""What someone with no GM to ask needs the reader to have made plain."""

import pytest

from characters import display
from moves.engine import Declaration, World, forecast, queries
from play.screens.moves import move_form
from tests.engine.table import log

from .lanterns import assembled, data_of, lanterns, played

ANN = "{Ann: {stats: {nerve: 2, brawn: 2, lore: 2}, moves: [moth], tracks: {momentum: 9}}}"
SQUARE_UP = ("{Ann: {move: square-up}}", "{Ann: {say: Shade}}", "{Ann: {pick: [dangerous]}}")
FIGHT = "lanterns/moves/fight/"


def with_ability(text):
    data = data_of()
    enhances = [{"roll_type": "action_roll", "enhances": [f"{FIGHT}swing_the_lamp"]}]
    ability = data["assets"]["pet"]["contents"]["moth"]["abilities"][0]
    ability |= {"text": text, "enhance_moves": enhances}
    return assembled(data).game


@pytest.mark.parametrize(
    ("dice", "burn", "ticks"), [([1, 7, 8], ["{Ann: {pick: [burn]}}"], 32), ([6, 1, 2], [], 16)]
)
def test_an_ability_that_rewards_a_burn_is_carried_out_only_then(dice, burn, ticks):
    game = with_ability(
        f"When you [Swing the Lamp](id:{FIGHT}swing_the_lamp) and burn momentum to improve your"
        " result, inflict +2 harm. If it stays, add +1 on your next move."
    )
    swing = ("{Ann: {move: swing-the-lamp, use: [moth-effect]}}", *burn, "{Ann: {pick: ['1']}}")
    stage = played(game, ANN, *SQUARE_UP, *swing, dice=[6, 1, 2, *dice])
    assert [each.ticks for each in stage.world.sheets["Ann"].progress if each.rank] == [ticks]
    assert "Not applied, so do this by hand: If it stays, add +1 on your next move." in log(
        stage, 1
    )


def test_a_stance_is_labelled_and_ends_with_the_fight():
    game = lanterns()
    during = played(game, ANN, *SQUARE_UP, dice=[6, 1, 2]).world.sheets["Ann"]
    shown = display.glance(game, during)
    assert (shown["stances"], shown["tags"]) == ([("Position", "In control")], [])
    stage = played(game, ANN, *SQUARE_UP, "{Ann: {move: drive-it-off}}", dice=[6, 1, 2, 5, 6])
    assert display.glance(game, stage.world.sheets["Ann"])["stances"] == []


@pytest.mark.parametrize(("way", "asked"), [("lore-brawn", []), ("lore", ["Who is cared for?"])])
def test_whoever_tends_their_own_hurt_is_not_asked_whose_it_is(way, asked):
    script = ("{Ann: {move: dress-a-burn}}", f"{{Ann: {{pick: [{way}]}}}}")
    stage = played(lanterns(), ANN, *script, dice=[6, 1, 2])
    assert [prompt.text for prompt in stage.plays[0].play.prompts] == asked


def test_a_trigger_that_breaks_off_is_finished_by_its_conditions():
    data = data_of()
    data["moves"]["road"]["contents"]["dress_a_burn"]["trigger"]["text"] = "When you see to..."
    trigger = assembled(data).game.moves_by_key["dress-a-burn"].trigger
    assert trigger == "When you see to another's, or your own"


def test_a_table_that_is_printed_below_is_named():
    assert "Roll on the table “Mishap”." in lanterns().moves_by_key["count-the-cost"].how_to


def test_a_table_within_a_row_is_rolled_too():
    data = data_of()
    tables = data["oracles"]["night"]["contents"]
    inner = tables["mishap"]["_id"]
    row = {"min": 1, "max": 100, "text": "Woe", "embed_table": inner}
    row["oracle_rolls"] = [{"oracle": inner, "auto": False}]
    tables["omen"] = tables["mishap"] | {"_id": f"{inner}_omen", "name": "Omen", "rows": [row]}
    game = assembled(data).game
    table = next(each for each in game.tables if each.title == "Omen")
    told = queries.result_of(game, table, table.draw(lambda _sides: 1), lambda _sides: 1)
    assert told == "Woe → A boot comes off"


def test_a_books_title_names_the_game():
    assert assembled(data_of() | {"title": "Lanterns Rulebook"}).game.name == "Lanterns"


def test_a_roll_has_odds_though_a_track_is_named_first():
    game, sheets = lanterns(), played(lanterns(), ANN, "{expect: {waiting: []}}").world.sheets
    declared = Declaration(move="square-up", actor="Ann")
    form = move_form(game, World(sheets, no_gm=True), declared)
    rolled = played(game, ANN, *SQUARE_UP, dice=[6, 1, 2]).plays[0].play.acts[0].roll
    assert form["plan"] == forecast.of_start(game, World(sheets), declared).plan == rolled.plan
    assert [hook.name for hook in form["adds"]] == ["Add +1", "Add +2"]
    assert form["is_alone"]
