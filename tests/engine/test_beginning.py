"""Starting stats, placed at random."""

from random import Random

from moves.engine import Game, StatRule


def test_numbers_go_only_where_they_fit_and_not_always_to_the_same_place():
    ranges = {"a": (0, 3), "b": (-1, 0), "c": (-1, 3), "d": (0, 3)}
    stats = [
        {"key": k, "label": k, "least": low, "most": high} for k, (low, high) in ranges.items()
    ]
    rules = {"key": "any", "name": "Any", "stats": stats, "start_numbers": [2, 1, 0, -1]}
    rule = StatRule.of(Game.model_validate(rules), "")
    placed = [rule.at_random(Random(seed)) for seed in range(30)]
    assert {rule.problem(each) for each in placed} == {""}
    assert {each["a"] for each in placed} == {0, 1, 2}
