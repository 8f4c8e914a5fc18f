"""What a scene's `expect` can't see: the log, the engine's own notes, and the GM's commands."""

import pytest

from moves.engine import revising
from moves.engine.base import RefusalError
from moves.engine.menus import menu
from moves.engine.starting import Declaration
from moves.engine.state import Answer

from .table import GM, game_of, log, ready_stage, reply, run, staged, start

TIRING_SPELL = """
cast: {Wizard: {stats: {int: 2}, magic: int}}
dice: [3, 3]
script:
- Wizard: {move: cast-a-spell}
- GM: {number: 1}
"""


def test_a_source_puts_its_own_cost_on_the_sheet_until_undone():
    stage = staged("dungeon", TIRING_SPELL + "- Wizard: {pick: [source]}")
    [cost] = stage.world.sheets["Wizard"].modifiers
    assert (cost.label, cost.until, cost.source) == ("A school of magic is lost", "camp", "Arcane")
    assert not cost.bears_on("cast-a-spell")

    run(stage, 0, GM, revising.undo)
    assert stage.world.sheets["Wizard"].modifiers == ()


def test_the_damage_offer_shows_the_dice_for_the_mag():
    stage = staged(
        "dungeon",
        """
        cast: {Wizard: {stats: {int: 5}, magic: int}}
        dice: [6, 6]
        script: [{Wizard: {move: cast-a-spell}}, {GM: {number: 4}}]
        """,
    )
    [offer] = stage.plays[0].play.prompts
    choices = menu(stage.situation(0), offer.task).choices
    assert [(choice.price.partition(": ")[2], choice.disabled) for choice in choices] == [
        ("1d12+1d10 piercing, or death", ""),
        ("raising the dead", "no dice to roll"),
    ]


def test_a_choice_that_another_play_has_emptied_is_skipped():
    stage = staged(
        "dungeon",
        """
        cast: {Thief: {locked: [angry, distracted, exhausted, insecure]}}
        dice: [4, 4, 4, 4, 4]
        script:
        - Thief: {move: sneak-past}
        - GM: {pick: [close-call]}
        - Thief: {move: unearth-secrets}
        - GM: {pick: [secrets]}
        - Thief: {pick: [rattled]}
        - Thief: {pick: [frightened]}
        """,
    )
    [lock] = stage.plays[0].play.prompts
    reply(stage, 0, lock, Answer(picks=("frightened",)))

    assert stage.world.sheets["Thief"].mark("frightened") == "locked"
    assert log(stage, 1)[-1] == "Nothing was left for Thief to pick"
    assert [prompt.text for prompt in stage.plays[1].play.prompts] == ["What do they find?"]


def test_only_the_gm_cancels_and_a_late_answer_changes_nothing():
    stage = staged("dungeon", TIRING_SPELL + "- Wizard: {pick: [tiring]}")
    [prompt], world = stage.plays[0].play.prompts, stage.world
    with pytest.raises(RefusalError, match="Only the GM"):
        run(stage, 0, "Wizard", revising.cancel)

    run(stage, 0, GM, revising.cancel)

    play = stage.plays[0].play
    assert (play.ended, play.prompts, play.lines[-1].by) == ("cancelled", [], "GM")
    with pytest.raises(RefusalError, match="no longer open"):
        reply(stage, 0, prompt, Answer(picks=("angry",)))
    with pytest.raises(RefusalError, match="over already"):
        run(stage, 0, GM, revising.cancel)
    assert (stage.world, stage.plays[0].play) == (world, play)


MISS = "{cast: {Thief: {}}, dice: [1, 1], script: [{Thief: {move: sneak-past}}]}"


def test_a_cancelled_play_keeps_what_it_did():
    stage = staged("dungeon", MISS)
    run(stage, 0, GM, revising.cancel)
    assert stage.world.sheets["Thief"].tracks == {"xp": 1}


def test_words_given_to_a_reminder_reach_the_log():
    stage = staged("dungeon", MISS)
    reply(stage, 0, stage.plays[0].play.prompts[0], Answer(words="A dog barks"))
    assert stage.plays[0].play.lines[-1].words == "A dog barks"


def test_an_amended_outcome_takes_back_the_old_one():
    stage = staged("dungeon", MISS)
    run(stage, 0, GM, revising.amend, 0, None, "mixed")
    assert stage.world.sheets["Thief"].tracks == {"xp": 0}
    assert [prompt.text for prompt in stage.plays[0].play.prompts] == ["What is the catch?"]


@pytest.mark.parametrize("proposal", ["-1", "1.5", "1000", "9" * 5000, "²"], ids=lambda p: p[:8])
def test_a_mag_that_could_never_be_approved_cannot_be_proposed(proposal):
    game = game_of("dungeon")
    declared = Declaration(move="cast-a-spell", actor="Ann", proposal=proposal)
    with pytest.raises(RefusalError, match="can't be proposed"):
        start(ready_stage(game, None), game, declared)


def test_a_mag_can_be_proposed_in_any_script():
    game = game_of("dungeon")
    stage = ready_stage(game, None)
    two = "\N{ARABIC-INDIC DIGIT TWO}"
    start(stage, game, Declaration(move="cast-a-spell", actor="Ann", proposal=two))
    assert stage.plays[0].play.acts[0].proposal == "2"
