"""Tables to roll on: how their lines are read, drawn and checked."""

import pytest

from moves.engine import Game, checks, rules


def table(rows, dice=""):
    return rules.RollTable(key="omens", title="Omens", dice=dice, rows=rows)


@pytest.mark.parametrize(
    ("rows", "dice", "faces", "thrown", "words"),
    [
        ("Rain\n\n Fog \nHail", "", [2], [3], ("Fog",)),
        ("3 wolves\n2 crows", "", [1], [2], ("3 wolves",)),
        ("1-3 Rain\n4. Fog", "", [4], [4], ("Fog",)),
        ("Rain\nFog\nHail", "2d2", [2, 2], [2, 2], ("Hail",)),
        ("2–6 Rain\n7-9: Fog\n10+ Hail", "2d6", [6, 6], [6, 6], ("Hail",)),
        ("-1-0 Rain\n1-2 Fog", "d4-2", [1], [4], ("Rain",)),
        ("1-4 Rain\n4-6 Wind", "d6", [4], [6], ("Rain", "Wind")),
        ("11 Rain\n21 Fog", "d66", [17, 21], [66, 66], ("Fog",)),
    ],
)
def test_a_roll_finds_its_entry(rows, dice, faces, thrown, words):
    asked = []

    def die(sides):
        asked.append(sides)
        return faces[len(asked) - 1]

    assert (table(rows, dice).draw(die).words, asked) == (words, thrown)


def test_rows_are_written_as_they_are_read():
    rows = [(1, 3, "12 geese,\nloose"), (4, 4, "Fog"), (5, 6, " ")]
    entries = table(rules.RollTable.written(rows), "d6").entries
    assert entries == [(1, 3, "12 geese, loose"), (4, 4, "Fog")]


@pytest.mark.parametrize(
    ("rows", "dice", "field", "words"),
    [
        (" ", "", "rows", "at least one"),
        ("Rain", "cards", "dice", "isn't a dice formula"),
        ("Rain\nFog", "d6", "rows", "each total from 1 to 6"),
        ("1-3 Rain\n5-6 Fog", "", "dice", "which dice"),
        ("1 Rain\n6-2 Fog", "d6", "rows", "from 6 to 2"),
        ("7-9 Rain", "d6", "rows", "no result has such a total"),
    ],
)
def test_a_table_that_cannot_be_rolled_is_refused(rows, dice, field, words):
    [fault] = checks.check(Game(key="g", name="G", tables=[table(rows, dice)]))
    assert (fault.place.part, fault.field) == ("tables", field)
    assert words in fault.message
