"""What a move's words mean in a game, with no page and no database."""

from pathlib import Path

import pytest
import yaml

from moves import builtin
from moves.admin.writing.chips import Board
from moves.admin.writing.highlights import pieces
from moves.engine import RefusalError, checks, find, rules
from moves.importing.assembling import assemble
from moves.importing.text import read_text
from moves.importing.transcripts import Effect
from moves.writing import catalogue, verdict_on
from moves.writing.runs import befalling
from tests.installing import basic_dungeon

from .desk import POCKET, Desk

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))


def game_called(key):
    return basic_dungeon() if key == "dungeon" else builtin.read_builtin(key)


def write(text):
    return Desk(basic_dungeon(), text)


def chips_of(desk, title):
    rows = Board(desk.reading, catalogue(desk.game)).rows()
    return [(chip.label, chip.note) for row in rows if row.title == title for chip in row.chips]


@pytest.mark.parametrize("case", WORDINGS, ids=lambda case: case["name"])
def test_varied_wordings(case):
    desk = Desk(game_called(case["game"]), case["text"])
    assert (desk.reading.move.name, desk.chips()) == (case["name"], case["does"])
    assert {each.name: each.part for each in desk.reading.missing} == case.get("lacks", {})
    for name, part in case.get("lacks", {}).items():
        desk.correct(name=name, make=part)
    game, move = desk.save()
    again = Desk(game, key=move.key)
    assert not again.script.told
    assert again.reading.is_untouched


def test_a_list_in_one_sentence_is_shared_and_the_usual_miss_counts_once():
    desk = write(POCKET)
    game, move = desk.save()
    assert (move.name, move.trigger) == ("Pick a pocket", "When you pick a pocket")
    assert [step.most for outcome in move.outcomes for step in outcome.steps] == [2, 1]
    *plain, bonus = move.every_option()
    assert [each.label for each in plain] == ["You get it", "Nobody notices"]
    forward = find(game.modifiers, bonus.steps[0].modifier)
    assert (forward.amount, forward.once, forward.opt_in) == (1, True, False)
    assert chips_of(desk, "Miss")[0] == (
        "Mark 1 XP",
        "every miss in this game does, so it counts once",
    )


def test_the_marks_fall_on_the_words_as_they_were_typed():
    text = "# Dash\nWhen you run,  **roll+DEX**.\n* On a 10+, if it rains 🙂 mark XP. Mark XP."
    marked = list(pieces(write(text).reading))
    assert "".join(words for words, _tone in marked) == text
    assert [each for each in marked if each[1]] == [
        ("# Dash", "name"),
        ("roll+DEX", "roll"),
        ("On a 10+", "roll"),
        ("Mark XP", "effect"),
    ]


def test_a_missing_track_is_words_until_it_is_made():
    desk = write("When you are seen, mark 1 Heat.")
    assert not find(desk.save()[0].tracks, "heat")
    desk.correct(name="Heat", make="tracks")
    game, move = desk.save()
    assert (find(game.tracks, "heat").label, move.start[0].track) == ("Heat", "heat")
    desk.reword("mark 1 Heat", "run")
    assert not find(desk.save()[0].tracks, "heat")


def test_a_missing_stat_holds_up_the_save():
    desk = write("When you bluff, roll with Wits. On a 10+, they fall for it.")
    assert verdict_on(desk.reading).faults == ["Make “Wits” a stat, or pick another to roll."]
    desk.correct(name="Wits", make="stats")
    assert desk.save()[1].roll.stat == "wits"


def test_a_second_move_of_one_name_is_a_fault():
    [fault] = verdict_on(write("sneak past\nWhen you creep, mark XP.").reading).faults
    assert "already has “Sneak Past”" in fault


def test_corrections_outlast_rewording():
    desk = write(POCKET)
    [*_, bonus] = desk.reading.move.lists["options"]
    desk.correct(run=f"options/{bonus.key}", old=bonus.steps)
    hurt = Effect(kind="track", name="HP", amount=-1)
    desk.correct(run="options/nobody-notices", effect=hurt, amount="2")
    desk.reword("nobody notices; you take", "not a soul sees; you also take")
    desk.reword("pick 2", "pick 3")
    assert desk.chips() == {
        "start": "2d6 + DEX",
        "Not a soul sees": "Lose 2 HP",
        "success": "The player picks 3 of 3",
        "mixed": "The player picks 1 of 3",
    }


def test_a_doubled_effect_is_pointed_out():
    desk = write(POCKET)
    desk.correct(run="miss", effect=Effect(kind="track", name="XP"))
    assert chips_of(desk, "Miss")[-1] == ("Mark 1 XP", "doubled: this happens twice here")


@pytest.mark.parametrize("amount", ["-2", "0", "lots", "1d1", "1000"])
def test_an_amount_has_no_sign_and_must_make_sense(amount):
    with pytest.raises(RefusalError):
        write(POCKET).correct(run="miss", effect=Effect(kind="track", name="HP"), amount=amount)


@pytest.mark.parametrize("key", ["dungeon", "heroes", "staff"])
def test_every_built_in_move_opens_unchanged_and_its_words_are_read_back(key):
    game = builtin.read_builtin(key)
    for move in game.moves:
        desk = Desk(game, key=move.key)
        reading, read = desk.reading, desk.script.read
        assert reading.move == move
        assert list(Board(reading, ()).rows())
        assert read.trigger == move.trigger
        for name, options in read.lists.items():
            assert [each.label for each in options] == [each.label for each in move.lists[name]]


def test_rewording_a_move_from_the_full_form_keeps_the_rest():
    desk = Desk(basic_dungeon(), key="sneak-past")
    before = desk.script.saved
    desk.reword("roll+DEX.", "roll+WIS. Boots off!")
    desk.reword("It is a close call", "You only just make it")
    desk.reword("with a catch.", "but lose 1 HP.")
    _game, move = desk.save()
    assert move.roll.stat == "wis"
    assert move.how_to == f"{before.how_to.strip()}\n\nBoots off!"
    assert move.outcomes[1].text == "You manage it, but lose 1 HP."
    assert move.outcomes[1].steps[0] == before.outcomes[1].steps[0]
    assert desk.chips()["mixed"].endswith("Lose 1 HP")
    assert move.lists["catch"][1] == before.lists["catch"][1].but(label="You only just make it")


def test_words_that_spell_out_an_effect_set_by_hand_do_not_double_it():
    desk = Desk(basic_dungeon(), key="sneak-past")
    desk.reword("a close call", "a close call: mark a Condition")
    assert desk.chips()["It is a close call: mark a Condition"] == "Mark a Condition"


def test_what_hold_buys_is_a_move_that_follows_the_words():
    desk = write("Watch\nWhen you wait, hold 2. Spend your hold to:\n- heal 1\n- strike first")
    game, move = desk.save()
    again = Desk(game, key=move.key)
    again.reword("strike first", "strike before them")
    spender = again.save()[0].moves[-1]
    assert (spender.name, spender.use) == ("Spend hold: Watch", "offered")
    assert spender.start[0].modifier == move.start[0].modifier
    assert [each.label for each in spender.every_option()] == ["Heal 1", "Strike before them"]


def test_a_move_can_be_read_at_every_stage_of_being_typed():
    for text in (POCKET, *(case["text"] for case in WORDINGS[3:5])):
        for length in range(0, len(text), 3):
            reading = write(text[:length]).reading
            assert "".join(words for words, _tone in pieces(reading)) == text[:length]


@pytest.mark.parametrize("key", ["dungeon", "heroes", "staff", "bare"])
def test_every_offer_can_be_added_and_saved(key):
    game = rules.Game(key="bare", name="Bare") if key == "bare" else game_called(key)
    offers, desk = catalogue(game), Desk(game, "Try\nWhen you try, say how.")
    assert {"Take +1 forward", "Take +1 ongoing", "Hold 3"} <= {each.label for each in offers}
    assert [each.uses for each in offers] == sorted((each.uses for each in offers), reverse=True)
    for offer in offers:
        desk.correct(run="start", effect=offer.effect)
    made, move = desk.save()
    assert all(befalling(offer.step, "start") in move.start for offer in offers)
    assert not checks.check(made)


def test_a_paste_shares_the_list_and_does_not_double_the_usual_miss_either():
    move = assemble(read_text(POCKET, "paste"), "", basic_dungeon()).game.moves[-1]
    assert [[step.kind for step in each.steps] for each in move.outcomes] == [
        ["choose"],
        ["choose"],
        [],
    ]


@pytest.mark.parametrize("words", ["deal your harm", "deal your damage", "inflict harm"])
def test_an_amount_of_harm_is_never_guessed(words):
    game = game_called("dungeon")
    game = game.but(fields=[field for field in game.fields if field.kind != "damage"])
    _naming, blow = Desk(game, f"Strike\nWhen you strike, {words}.").reading.move.start
    assert (blow.kind, blow.who, blow.dice) == ("damage", "target", "")
