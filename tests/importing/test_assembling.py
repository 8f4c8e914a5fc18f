import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.builtin import read_builtin
from moves.engine import checks, rules
from moves.importing.assembling import assemble
from moves.importing.transcripts import (
    Effect,
    ReadChoice,
    ReadMove,
    ReadOption,
    ReadOutcome,
    Transcript,
)


def outcome(quality, low=None, high=None, **more):
    return ReadOutcome(quality=quality, low=low, high=high, **more)


def rolled(*outcomes, **more):
    return ReadMove(**{"name": "Try", "rolls": "stat", "stat": "Grit", "outcomes": outcomes} | more)


def assembled(*moves):
    result = assemble(Transcript(moves=moves), "Test")
    assert checks.check(result.game) == []
    return result


def ranges(game, place=0):
    return {band.key: (band.low, band.high) for band in rules.bands_of(game, game.moves[place])}


USUAL = {"success": (10, None), "mixed": (7, 9), "miss": (None, 6)}


@pytest.mark.parametrize(
    ("given_outcomes", "expected"),
    [
        ([outcome("success", 10), outcome("mixed", 7, 9)], USUAL),
        ([outcome("success", 10), outcome("mixed", 7, 9), outcome("miss", 1, 6)], USUAL),
        (
            [outcome("critical", 12), outcome("success", 10), outcome("mixed", 7, 9)],
            USUAL | {"critical": (12, None), "success": (10, 11)},
        ),
        (
            [outcome("miss", 10), outcome("mixed", 7, 9), outcome("success", None, 6)],
            USUAL | {"miss": (10, None), "success": (None, 6)},
        ),
        ([outcome("success", 7)], {"success": (7, None), "miss": (None, 6)}),
        (
            [outcome("success", 6, 6), outcome("mixed", 4, 5)],
            {"success": (6, None), "mixed": (4, 5), "miss": (None, 3)},
        ),
    ],
)
def test_every_total_gets_an_outcome(given_outcomes, expected):
    assert ranges(assembled(rolled(*given_outcomes)).game) == expected


def test_what_is_assumed_is_told():
    pool = rolled(outcome("success", 6, 6), outcome("mixed", 4, 5), outcome("miss", 1, 3))
    result = assembled(pool, rolled(outcome("success", 10), outcome("mixed", 7, 9), stat=""))
    assert (result.game.dice, result.game.moves[1].dice) == ("Nd6", "2d6")
    assert result.notes[0] == []
    for told in ("2d6 of its own", "no “Miss”", "names no stat"):
        assert told in " ".join(result.notes[1])


def test_hold_buys_the_moves_own_list_and_outcomes_share_theirs():
    options = (ReadOption(text="Run"), ReadOption(text="Hide", effects=[Effect(kind="forward")]))
    two, one = (ReadChoice(least=n, most=n, options=options) for n in (2, 1))
    move = rolled(
        outcome("success", 10, effects=[Effect(kind="hold", amount=3)], choice=two),
        outcome("mixed", 7, 9, effects=[Effect(kind="track", name="XP")], choice=one),
        choice=one,
    )
    game = assembled(move).game
    assert [each.name for each in game.moves] == ["Try", "Spend hold: Try"]
    assert [step.kind for step in game.moves[1].start] == ["spend", "choose"]
    assert list(game.moves[0].lists) == ["options"]
    assert {kind.label for kind in game.modifiers} == {"Hold: Try", "+1 forward"}


def test_moves_join_a_game_without_touching_what_it_has():
    base = read_builtin("dungeon")
    effects = [Effect(kind="track", name="xp")]
    move = rolled(outcome("success", 10, effects=effects), name="Slip By", stat="Dex")
    game = assemble(Transcript(moves=[move]), "", base).game
    assert (game.moves[:-1], game.stats, game.tracks) == (base.moves, base.stats, base.tracks)
    assert (game.moves[-1].key, game.moves[-1].roll.stat) == ("slip-by", "dex")


# No reader gives a null character.
words = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8)
ends = st.none() | st.integers(-3, 15)
effects = st.lists(st.builds(Effect, amount=st.integers(-30, 30), name=words), max_size=2)
choices = st.none() | st.builds(
    ReadChoice,
    least=st.integers(0, 4),
    most=st.integers(0, 4),
    options=st.lists(st.builds(ReadOption, text=words, effects=effects), max_size=3),
)
outcomes = st.builds(
    ReadOutcome,
    quality=st.sampled_from(rules.QUALITIES),
    low=ends,
    high=ends,
    effects=effects,
    choice=choices,
)
moves = st.builds(
    ReadMove,
    name=words,
    rolls=st.sampled_from(["", "stat", "chosen", "number", "conditions", "nothing"]),
    stat=words,
    playbook=words,
    text=words,
    outcomes=st.lists(outcomes, max_size=4),
    choice=choices,
    effects=effects,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(moves, max_size=3))
def test_any_reading_becomes_a_game_that_passes_the_checks_and_keeps_its_text(read):
    game = assembled(*read).game
    assert {move.text for move in read} <= {move.how_to for move in game.moves}
