import pytest

from moves.importing.text import read_move


@pytest.mark.parametrize(
    "outcomes",
    [
        "On any success, you get in. On a 10+, nobody hears.",
        "On a 10 up, you get in. On a 7-9, you are heard.",
        "On a 10 plus: you get in. On a 7-9: you are heard.",
    ],
)
def test_more_ways_to_name_the_two_hits(outcomes):
    move = read_move("Break In", f"When you force a door, roll +Tough. {outcomes}")
    assert {each.range: each.quality for each in move.outcomes} == {
        "10+": "success",
        "7-9": "mixed",
    }


def test_a_list_of_one_holds_its_alternatives():
    text = "When you run, roll+Fast. On a 7-9, choose one:\n\n- You drop something, or you are seen"
    [mixed] = read_move("Run", text).outcomes
    assert len(mixed.choice.options) == 2
