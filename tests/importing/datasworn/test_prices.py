"""Words whose benefit must not come without its price or its proviso."""

from copy import deepcopy

import pytest

from tests.importing.reef import REEF, SWIM, ability, enhancing

from .lanterns import assembled, data_of, played

COST = "[Count the Cost](id:lanterns/moves/fate/count_the_cost)"


def with_ability(asset, words):
    data = deepcopy(REEF)
    oil = {"label": "oil", "min": 0, "max": 5, "value": 2, "shared": True}
    data["rules"]["condition_meters"] = {"oil": oil}
    first = data["assets"]["gear"]["contents"][asset]["abilities"][0]
    first.update(ability(words, enhancing(SWIM)), enabled=True)
    return assembled(data).game


def with_haggle(text=None, **outcomes):
    data = data_of()
    move = data["moves"]["fate"]["contents"]["haggle"]
    move["text"] = text or move["text"]
    move["outcomes"] |= {key: {"text": words} for key, words in outcomes.items()}
    return assembled(data).game


@pytest.mark.parametrize(
    "price",
    ["If you do, lose a fin and count a weak hit as a miss.", "A weak hit counts as a miss."],
)
def test_a_bonus_brings_its_worse_outcome(price):
    game = with_ability("fins", f"When you Swim flat out, you may add +2. {price}")
    script = "{Ann: {move: swim, use: [fins-effect]}}", "{expect: {total: 6, outcome: miss}}"
    played(game, "{Ann: {moves: [fins]}}", *script, dice=[4, 1, 9])


@pytest.mark.parametrize(
    ("asset", "meter", "track"),
    [
        ("otter", "the otter's pluck", "otter-pluck"),
        ("sail", "your raft's hull", "raft-hull"),
        ("fins", "your oil", "oil"),
        ("fins", "your nerve", None),
    ],
)
def test_a_reroll_keeps_its_bound_or_is_left(asset, meter, track):
    words = (
        f"When you Swim at dusk, you may reroll your action die if its value is less than {meter}."
    )
    game = with_ability(asset, words)
    steps = game.moves_by_key[f"{asset}-effect"].start
    assert [step.track for step in steps if step.kind == "second_chance"] == [track] * bool(track)


@pytest.mark.parametrize("asset", ["otter", "sail"])
def test_what_may_be_somewhere_else_needs_its_tick(asset):
    game = with_ability(asset, "When you Swim, add +1.")
    script = "{Ann: {move: swim}}", "{expect: {total: 4}}"
    played(game, f"{{Ann: {{moves: [{asset}]}}}}", *script, dice=[4, 9, 10])


def test_an_ability_changes_a_shared_meter_for_everyone():
    played(
        with_ability("fins", "When you Swim for wrecks, take +1 oil on a hit."),
        "{Ann: {moves: [fins]}, Bo: {}}",
        "{Ann: {move: swim, use: [fins-effect]}}",
        "{expect: {sheets: {Ann: {tracks: {oil: 3}}, Bo: {tracks: {oil: 3}}}}}",
        dice=[4, 1, 2],
    )


def test_an_assets_move_sets_and_raises_its_own_meter():
    data = deepcopy(REEF)
    assets = data["assets"]["gear"]["contents"]
    sing = assets["charm"]["abilities"][1].pop("moves")["sing"]
    sing["_id"] = "reef/assets/gear/raft/abilities/0/moves/sing"
    words = {"strong_hit": "Set your hull track to +1.", "weak_hit": "Take up to +2 hull."}
    sing["outcomes"] = sing["outcomes"] | {key: {"text": each} for key, each in words.items()}
    assets["raft"]["abilities"][0]["moves"] = {"sing": sing}
    played(
        assembled(data).game,
        "{Ann: {moves: [raft]}}",
        "{Ann: {move: sing}}",
        "{Ann: {move: sing}}",
        "{expect: {sheets: {Ann: {tracks: {raft-hull: 3}}}}}",
        dice=[4, 1, 2, 4, 1, 9],
    )


HAGGLES = "{Ann: {move: haggle}}", "{Ann: {pick: [city]}}"


def test_a_price_in_the_sentence_that_rolls_is_paid():
    game = with_haggle("__When you buy oil__, smile. Then, suffer -1 hope and roll +the town.")
    paid = "{expect: {sheets: {Ann: {tracks: {hope: 4}}}}}"
    played(game, "{Ann: {}}", *HAGGLES, paid, dice=[1, 9, 10])


@pytest.mark.parametrize(("dice", "momentum"), [([6, 1, 2], 4), ([6, 1, 1], 2)])
def test_what_a_match_offers_instead_does_not_come_on_top(dice, momentum):
    words = f"Take +2 momentum. On a strong hit with a match, you may instead {COST}."
    after = f"{{expect: {{sheets: {{Ann: {{tracks: {{momentum: {momentum}}}}}}}}}}}"
    played(with_haggle(strong_hit=words), "{Ann: {}}", *HAGGLES, after, dice=dice)


def test_a_further_pick_that_only_the_moves_text_gives_can_be_taken():
    game = with_haggle(
        "__When you buy oil__, roll.\n\nOn a __hit__, pick. If they know you, choose one more.",
        strong_hit="Choose one.\n\n * Nap: Take +1 hope.\n * Plot: Take +1 momentum.",
    )
    played(
        game,
        "{Ann: {tracks: {hope: 1}}}",
        *HAGGLES,
        "{Ann: {pick: [nap]}}",
        "{expect: {waiting: []}}",
        "{Ann: {pick: [plot]}}",
        "{expect: {sheets: {Ann: {tracks: {hope: 2, momentum: 3}}}}}",
        dice=[6, 1, 2],
    )


@pytest.mark.parametrize(("face", "hope"), [(50, 3), (51, 5)])
def test_an_oracles_result_is_carried_out(face, hope):
    data = data_of()
    data["oracles"]["night"]["contents"]["mishap"]["rows"][0]["text"] = "Rain. Suffer -2 __hope__."
    played(
        assembled(data).game,
        "{Ann: {}}",
        "{Ann: {move: count-the-cost}}",
        "{Ann: {pick: [roll-on-the-table]}}",
        f"{{expect: {{waiting: [], sheets: {{Ann: {{tracks: {{hope: {hope}}}}}}}}}}}",
        dice=[face],
    )


@pytest.mark.parametrize(("package", "is_replaced"), [("lanterns", False), ("cellars", True)])
def test_an_oracle_replaces_only_one_of_another_file(package, is_replaced):
    data = data_of()
    tables = data["oracles"]["night"]["contents"]
    other = {"_id": f"{package}/oracles/night/worse", "replaces": tables["mishap"]["_id"]}
    tables["worse"] = tables["mishap"] | other | {"rows": [{"min": 1, "max": 100, "text": "Doom"}]}
    assert ("Doom" in assembled(data).game.part("tables", "mishap").rows) == is_replaced


def test_a_companion_at_zero_has_its_box_marked():
    data = data_of()
    box = {"label": "off duty", "field_type": "checkbox", "value": False}
    goat = next(iter(data["assets"].values()))["contents"]["goat"]
    goat["controls"]["pluck"]["controls"] = {"off_duty": box}
    words = "If their pluck is 0, they are off duty until fed."
    data["moves"]["suffer"]["contents"]["shield_your_pet"]["outcomes"]["miss"]["text"] = words
    blow = "{Ann: {move: shield-your-pet}}", "{Ann: {pick: [goat-pluck]}}", "{Ann: {pick: ['2']}}"
    played(
        assembled(data).game,
        "{Ann: {moves: [goat]}}",
        *blow,
        "{expect: {sheets: {Ann: {conditions: []}}}}",
        *blow,
        "{expect: {sheets: {Ann: {conditions: [goat-off-duty]}}}}",
        dice=[1, 9, 10] * 2,
    )
