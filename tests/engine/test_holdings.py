"""Things, ties and owned moves: what the card says, and what revising a play makes of them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from moves.engine import (
    Declaration,
    Move,
    RefusalError,
    dice,
    editing,
    forecast,
    outfitting,
    owning,
    revising,
    rules,
    state,
)

from .fitting import wholes
from .table import GM, Table, log

CLUB = "Club: {playbook: club, tracks: {rally: 2}}"


def seen(table):
    return wholes(table.game, table.stage.world)


def told(table):
    return [str(text) for text in log(table.stage, table.latest)]


def test_the_card_names_what_feeds_damage_and_armour():
    cast = "{Ann: {items: [sling, gaff, barbs]}, Bo: {playbook: warden, items: [oilskin]}}"
    table = Table("marsh", cast)
    table.move("Ann", "strike", 5, 5, 6, target="Bo")
    assert told(table)[0] == (
        "Damage → Bo: d10+1 = 7 (Gaff, Barbs), less armour 2 (Oilskin, Thick Hide) = 5"
    )


def test_a_public_use_tells_nothing_of_a_secret_one():
    table = Table("marsh", "{Ann: {items: [salve]}}")
    table.move("Ann", "tend", secret=True)
    table.new("Ann", outfitting.use_thing, "Ann", "Ann/0")
    assert told(table) == ["Ann: uses “Salve” (2 left)"]


def test_undoing_a_hand_over_restores_no_use_that_was_spent_since():
    table = Table("marsh", "{Ann: {items: [salve]}, Bo: }")
    handed = table.new("Ann", outfitting.hand_over, "Ann", "Ann/0", "Bo")
    used = table.new("Bo", outfitting.use_thing, "Bo", "Ann/0")
    table.do(GM, revising.undo, on=handed)
    assert (table.sheet("Ann").thing("Ann/0").left, table.sheet("Bo").things) == (2, ())
    table.do(GM, revising.undo, on=used)
    assert table.sheet("Ann").thing("Ann/0").left == 3


def test_a_hand_over_cannot_be_undone_once_the_thing_has_gone_further():
    table = Table("marsh", "{Ann: {items: [salve]}, Bo: , Cy: }")
    first = table.new("Ann", outfitting.hand_over, "Ann", "Ann/0", "Bo")
    table.new("Bo", outfitting.hand_over, "Bo", "Ann/0", "Cy")
    with pytest.raises(RefusalError, match="Salve has changed since"):
        table.do(GM, revising.undo, on=first)


def test_a_thing_that_is_handed_back_by_an_undo_displaces_nothing():
    table = Table("marsh", "{Ann: {items: [gaff, awl]}, Bo: }")
    handed = table.new("Ann", outfitting.hand_over, "Ann", "Ann/0", "Bo")
    table.new("Ann", lambda turn: outfitting.set_in_use(turn, "Ann", "Ann/1", in_use=True))
    table.do(GM, revising.undo, on=handed)
    assert [thing.key for thing in table.sheet("Ann").things if thing.in_use] == ["awl"]


def test_a_dropped_thing_that_an_undo_brings_back_displaces_nothing():
    table = Table("marsh", "{Ann: {items: [gaff]}}")
    dropped = table.new("Ann", outfitting.drop_thing, "Ann", "Ann/0")
    table.new("Ann", outfitting.add_thing, "Ann", rules.find(table.game.items, "awl"))
    table.do(GM, revising.undo, on=dropped)
    assert {t.key: t.in_use for t in table.sheet("Ann").things} == {"awl": True, "gaff": False}


def test_undoing_a_use_from_before_a_rest_gives_back_no_later_one():
    table = Table("marsh", "{Ann: {items: [leeches]}}")
    first = table.move("Ann", "tend")
    table.move("Ann", "rest")
    table.move("Ann", "tend")
    table.do(GM, revising.undo, on=first)
    assert table.sheet("Ann").things[0].left == 1


def test_an_amendment_takes_back_an_advance_that_the_miss_led_to():
    table = Table("sparks", "{Ann: {playbook: dynamo, tracks: {promise: 4}}}")
    before = seen(table)
    table.move("Ann", "roll-kid", 1, 1)
    table.answer("Ann", "own-move")
    table.answer("Ann", "deep-cells")
    assert table.sheet("Ann").maxima == {"charge": 4}
    table.do(GM, revising.amend, 0, None, "success")
    assert seen(table) == before


def test_an_amendment_returns_a_lost_thing_and_leaves_the_help_paid():
    table = Table("marsh", "{Ann: {items: [gaff]}, Bo: {moves: [shout]}}")
    table.move("Ann", "strike", 1, 1)
    table.help("Bo", "shout")
    table.keep("Ann")
    table.answer("Ann", "fumble", dice=[1])
    assert table.sheet("Ann").things == ()
    table.do(GM, revising.amend, 0, None, "success", dice=[1])
    assert (table.sheet("Ann").things[0].key, table.held("Bo")) == ("gaff", ["made:shout"])


def test_taking_back_a_change_of_playbook_asks_again():
    cast = "{Ann: {playbook: dynamo, tracks: {promise: 5}, taken: [lesson, lesson]}}"
    table = Table("sparks", cast)
    table.move("Ann", "grow-up")
    table.answer("Ann", "new-look")
    before = seen(table)
    table.answer("Ann", "understudy")
    table.do("Ann", revising.take_back, table.play)
    assert (seen(table), table.play.decisions[0].text) == (before, "Which playbook?")


def test_taking_back_help_refills_the_pool_and_lowers_the_total():
    table = Table("sparks", f"{{Ann: , Bo: , {CLUB}}}")
    table.move("Ann", "wade-in", 3, 3)
    table.help("Bo", "pitch-in")
    assert (table.roll.reading.total, table.track("Club", "rally")) == (7, 1)
    table.do("Bo", revising.take_back, table.play)
    assert (table.roll.reading.total, table.track("Club", "rally")) == (6, 2)


def test_with_no_shared_sheet_the_card_says_so():
    table = Table("sparks", "{Ann: }")
    table.move("Ann", "wade-in", 1, 1)
    assert told(table)[-1] == "The table has no shared sheet for this."


def test_a_one_off_is_made_by_its_owner_alone_and_goes_with_an_undo():
    table = Table("marsh", "{Ann: {stats: {eye: 2}}, Bo: }")
    written = table.new(GM, outfitting.write_move, "Ann", owning.plain_move("x", "Whistle", "eye"))
    [key] = table.sheet("Ann").moves
    table.move("Ann", key, 4, 4)
    assert table.roll.quality == "success"
    with pytest.raises(RefusalError, match="no move"):
        table.move("Bo", key)
    table.do(GM, revising.undo, on=written)
    assert (table.sheet("Ann").moves, table.sheet("Ann").one_offs) == ((), ())


def test_a_one_off_trait_takes_effect_until_it_is_taken_away():
    table = Table("marsh", "{Ann: }")
    raised = [{"kind": "track", "track": "hp", "change": "maximum", "amount": 2}]
    table.new(
        GM, outfitting.write_move, "Ann", Move(key="x", name="Big", use="trait", start=raised)
    )
    assert table.sheet("Ann").maxima == {"hp": 12}
    table.new(GM, outfitting.take_move_away, "Ann", table.sheet("Ann").moves[0])
    assert table.sheet("Ann").maxima == {"hp": 10}


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        ((outfitting.change_tie, "Ann", "vow", "Bo", 1), "a word or two"),
        ((outfitting.change_tie, "Ann", "sway", "Ann", 1), "has no “sway”"),
        ((outfitting.write_tie, "Ann", "sway", "Bo", "Yes"), "has no “sway”"),
        ((editing.adjust, "Ann", "ties", "vow/Bo", 1), "has no “vow/Bo”"),
        ((editing.adjust, "Ann", "ties", "grudge/Bo", 1), "has no “grudge/Bo”"),
        ((editing.set_condition, "Ann", "fizzing", "marked"), "has no “fizzing”"),
        ((outfitting.write_move, "Ann", Move(key="x", name="X", use="hook")), "A one-off is"),
        ((outfitting.write_move, "Ann", Move(key="x", name="X", damage="big")), "names no dice"),
        ((outfitting.take_move_away, "Ann", "wade-in"), "so it stays"),
        ((lambda turn: outfitting.set_retired(turn, "Club", retired=True),), "can retire"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(deed, message):
    table = Table("sparks", f"{{Ann: {{ties: {{vow: {{Bo: Always}}}}}}, Bo: , {CLUB}}}")
    with pytest.raises(RefusalError, match=message):
        table.new(GM, *deed)


def test_sheets_that_differ_in_what_they_hold_hash_apart():
    sheet = Table("marsh", "{Ann: {items: [salve]}}").sheet("Ann")
    used = sheet.but(things=[sheet.things[0].but(spent=1)])
    assert hash(sheet) == hash(state.Sheet.model_validate_json(sheet.model_dump_json()))
    assert len({hash(each) for each in (sheet, used, sheet.but(moves=["aim"]))}) == 3


@pytest.mark.parametrize("sides", [(8, 6), (10, 6), (4, 12), (6, 6)])
@pytest.mark.parametrize("edge", [-2, -1, 0, 1, 2])
def test_the_odds_of_a_pair_of_dice_are_those_of_every_roll(sides, edge):
    rolled = (*sides, min(sides)) if edge else sides
    rolls = [sorted(faces) for faces in product(*(range(1, n + 1) for n in rolled))]
    expected = Counter(sum(faces[:2] if edge < 0 else faces[-2:]) + 1 for faces in rolls)

    found = Counter()
    throw = dice.throw_for(f"1d{sides[0]}+1d{sides[1]}", 1, edge)
    for (total, _tops), chance in dice.distribution(throw).items():
        found[total] += chance
    assert found == {total: Fraction(ways, len(rolls)) for total, ways in expected.items()}


@pytest.mark.parametrize(
    ("key", "sheet", "form", "ways"),
    [
        ("marsh", "moves: [knack]", {"move": "search"}, (15, 18, 15)),
        ("marsh", "moves: [flourish]", {"move": "search"}, (1, 5, 15, 15)),
        ("marsh", "moves: [flourish, knack]", {"move": "search"}, (6, 9, 18, 15)),
        ("marsh", "moves: [second-wind]", {"move": "strike"}, (77, 97, 42)),
        ("marsh", "moves: [aim], stats: {eye: 3}", {"move": "strike", "hooks": ["aim"]}, (7, 4, 1)),
        ("sparks", "ties: {sway: {Bo: true}}", {"move": "wade-in", "target": "Bo"}, (10, 16, 10)),
        ("sparks", "ties: {favour: {Bo: 2}}", {"move": "call-it-in", "target": "Bo"}, (15, 15, 6)),
    ],
)
def test_a_forecast_has_the_exact_odds(key, sheet, form, ways):
    table = Table(key, f"{{Ann: {{{sheet}}}, Bo: }}")
    plan = forecast.of_start(table.game, table.stage.world, Declaration(actor="Ann", **form)).plan
    assert tuple(plan.odds.values()) == tuple(Fraction(n, sum(ways)) for n in ways)


def test_a_hook_gives_a_critical_only_to_the_form_that_lacks_one():
    outcomes = [{"key": key} for key in ("success", "mixed", "miss")]
    own = {"key": "critical", "when": "variant", "low": 13, "text": "Own."}
    move = Move(key="m", name="M", start=[{"kind": "roll"}], outcomes=[own, *outcomes])
    hook = Move(key="h", name="H", use="hook", outcomes=[{"key": "critical", "text": "More."}])
    game = rules.Game(key="g", name="G", variant_field="powers", moves=[move, hook])
    changed = rules.changed_by(game, move, [hook])

    def critical(variant):
        text = rules.outcomes_of(changed, variant=variant)["critical"].text
        return text, rules.bands_of(game, changed, variant=variant)[0].low

    assert (critical(False), critical(True)) == (("More.", 12), ("Own. More.", 13))


def test_help_that_adds_to_a_pool_rolls_one_more_die():
    table = Table("sparks", f"{{Ann: {{stats: {{menace: 2}}}}, Bo: , {CLUB}}}")
    table.game = table.game.but(dice="Nd6", success_from=6, mixed_from=4)
    table.move("Ann", "wade-in", 1, 2)
    table.dice.faces.append(6)
    table.help("Bo", "pitch-in")
    assert (table.roll.faces, table.roll.quality) == ((1, 2, 6), "success")
