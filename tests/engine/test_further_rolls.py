import random

import pytest

from moves.engine import Game, queries, rules
from moves.rehearsal.runner import ScriptedDice


def table(key, rows, dice="1d4", **more):
    return rules.RollTable(key=key, title=key.title(), dice=dice, rows=rows, **more)


GAME = Game(
    key="g",
    name="G",
    tables=[
        table("omens", "Crows\nFrost\nA [[beasts]] at the door\nBoth: [[omens ×2]]"),
        table("beasts", "hare\nstag\nowl\n[[1d6]] [[wolves]]"),
        table("pair", "1-4 [[beasts]] and [[ BEASTS ]]"),
        table("ping", "1-4 [[pong ×9]]"),
        table("pong", "1-2 a [[ping ×9]]\n3-4 b [[ping]]"),
        table("ask", "1-50 No\n51-100 Yes", "1d100", on_doubles="A twist"),
        table("two", "2-12 Rain", "2d6", on_doubles="A twist"),
    ],
)


def result(key, die):
    rolled = GAME.part("tables", key)
    return queries.result_of(GAME, rolled, rolled.draw(die), die)


@pytest.mark.parametrize(
    ("key", "faces", "words"),
    [
        ("omens", [3, 2], "A stag at the door"),
        ("omens", [4, 1, 1, 4, 3, 2], "Both: Crows · A stag at the door"),
        ("pair", [1, 2, 2], "stag and stag"),
        ("beasts", [4], "[[1d6]] [[wolves]]"),
        ("ask", [55], "Yes (A twist)"),
        ("ask", [100], "Yes (A twist)"),
        ("ask", [10], "No"),
        ("ask", [1], "No"),
        ("two", [3, 3], "Rain (A twist)"),
        ("two", [3, 4], "Rain"),
    ],
)
def test_a_result_is_told_with_the_rolls_that_it_calls_for(key, faces, words):
    dice = ScriptedDice(faces)
    assert (result(key, dice), dice.used) == (words, len(faces))


def test_tables_that_lead_to_each_other_stop_and_name_what_was_not_rolled():
    chance = random.Random(1)
    words = result("ping", lambda sides: chance.randint(1, sides))
    assert "[Ping ×9]" in words or "[Pong ×9]" in words
    assert len(words) < 200


def test_a_row_is_listed_with_the_titles_of_its_further_rolls():
    assert queries.unrolled(GAME, "[[omens x2]] or [[wolves]]") == "[Omens ×2] or [[wolves]]"
