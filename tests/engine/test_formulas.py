import pytest

from moves.engine.base import RefusalError
from moves.engine.formulas import find_in, parse


@pytest.mark.parametrize(
    ("text", "sides", "faces", "total"),
    [
        ("d8", (8,), [5], 5),
        ("2D6 − 1", (6, 6), [3, 4], 6),
        ("1d12+1d6", (12, 6), [11, 2], 13),
        ("1d8-1d4+0", (8, 4), [1, 4], -3),
        ("3d6kh2", (6, 6, 6), [1, 6, 4], 10),
        ("3d6k2", (6, 6, 6), [1, 6, 4], 10),
        ("2+3d6kl1", (6, 6, 6), [5, 6, 4], 6),
        ("\N{FULLWIDTH DIGIT TWO}d6", (6, 6), [1, 1], 2),
    ],
)
def test_a_formula_is_rolled_and_read(text, sides, faces, total):
    formula = parse(text)
    assert formula.sides == sides
    assert formula.read(faces)[0] == total


def test_dropped_dice_are_marked():
    _total, dice = parse("3d6kh2+1d4").read([2, 6, 5, 1])
    assert [die.kept for die in dice] == [False, True, True, True]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "isn't a dice formula"),
        ("2d6+", "isn't a dice formula"),
        ("2d6 3", "isn't a dice formula"),
        ("2d6*2", "isn't a dice formula"),
        ("7", "1 to 40 dice"),
        ("99999999999d6", "1 to 40 dice"),
        ("0d6", "at least one die"),
        ("1d1", "2 to 1000 sides"),
        ("2d6k3", "can't keep 3 of 2"),
        ("1d6+" * 20, "60 characters"),
    ],
)
def test_a_bad_formula_is_explained(text, message):
    with pytest.raises(RefusalError, match=message):
        parse(text)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("1d12+1d10 piercing, or death", "1d12+1d10"),
        ("axe, d8 + 2", "d8+2"),
        ("raising the dead", None),
        ("sword2", None),
        ("0d6", None),
    ],
)
def test_a_formula_is_found_among_words(words, found):
    assert getattr(find_in(words), "text", None) == found
