from pathlib import Path

import pytest

from moves.engine import checks
from moves.rehearsal.reports import load

from .lanterns import assembled, data_of, lanterns, play_out


def test_every_scene_passes():
    scenes = load(Path(__file__).with_name("scenes.yaml"), {"lanterns": lanterns})
    assert [result.failure for result in scenes.results() if result.failure] == []


def test_every_move_plays_to_its_end():
    game = lanterns()
    assert checks.check(game) == []
    for move in (each for each in game.moves if each.use == "player"):
        plays = [play_out(game, move, seed) for seed in range(4)]
        assert not any(prompt.holds for play in plays for prompt in play.prompts)
        assert not move.roll or any(play.acts[0].roll for play in plays), move.key


def with_strong_hit(words):
    data = data_of()
    move = data["moves"]["quest"]["contents"]["light_a_vow"]
    move["outcomes"]["strong_hit"]["text"] = f"On a __strong hit__, {words}"
    made = assembled(data)
    report = next(each for each in made.moves if each.key == "light-a-vow")
    return made.game.moves_by_key["light-a-vow"].outcomes[0], report


@pytest.mark.parametrize(
    "words",
    [
        "take +1 momentum, or run for it.",
        "take +1 momentum for each lamp that you pass.",
        "take +1 momentum if the moon is up.",
        "take +1 momentum, unless it rains.",
        "take +2 momentum and suffer -1 luck.",
        "your foe must suffer -1 vigour.",
        "do not take +1 momentum.",
        "when dawn comes, take +1 hope.",
        "take +1 hope, but only by day.",
        "clear the room.",
        "mark progress on any track that you like.",
    ],
)
def test_words_that_are_not_plain_change_nothing_and_are_listed(words):
    outcome, report = with_strong_hit(words)
    assert (outcome.steps, report.left) == ((), (words,))
    assert outcome.text == words[0].upper() + words[1:]


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("the way is clear, and your progress pleases you.", []),
        ("it works. Take +2 momentum and suffer −1 hope.", [("momentum", 2), ("hope", -1)]),
        ("only the cat sees; suffer -2 momentum.", [("momentum", -2)]),
        ("you shiver... but take +1 Hope.", [("hope", 1)]),
        ("suffer -1 hope in exchange for +1 vigour.", [("hope", -1), ("vigour", 1)]),
    ],
)
def test_plain_words_run_whole(words, changes):
    outcome, report = with_strong_hit(words)
    assert [(step.track, step.amount) for step in outcome.steps] == changes
    assert report.runs_whole


def test_a_card_has_no_markup_and_leaves_its_list_to_the_pick():
    move = lanterns().moves_by_key["brave-the-dark"]
    assert [outcome.text for outcome in move.outcomes[1:]] == [
        "It follows you. Choose one.",
        "It swallows the path. Count the Cost.",
    ]
    assert move.trigger == "When you step beyond the lamplight"
    assert "Count the Cost" in move.how_to
    assert "id:" not in lanterns().model_dump_json()
