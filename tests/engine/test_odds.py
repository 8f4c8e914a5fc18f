import json
from collections import Counter
from fractions import Fraction
from io import StringIO
from itertools import product

import pytest
from django.core.management import CommandError, call_command

from moves.engine.dice import distribution, throw_for
from moves.engine.outcomes import bands_of, odds, throw_of

from .table import game_of


def engine_odds(key, move_key, rating, edge=0, variant=False):
    game = game_of(key)
    move = game.moves_by_key[move_key]
    found = odds(bands_of(game, move, variant=variant), throw_of(game, move, rating, edge))
    return {quality: chance for quality, chance in found.items() if chance}


def enumerated(count, judge, sides=6):
    ways = Counter(judge(faces) for faces in product(range(1, sides + 1), repeat=count))
    return {key: Fraction(number, sides**count) for key, number in ways.items()}


@pytest.mark.parametrize("rating", range(-4, 9))
@pytest.mark.parametrize("edge", [-2, -1, 0, 1, 2])
def test_summed_dice_against_every_roll(rating, edge):
    def judge(faces):
        total = sum(sorted(faces)[-2:] if edge > 0 else sorted(faces)[:2]) + rating
        return "success" if total >= 10 else "mixed" if total >= 7 else "miss"

    assert engine_odds("dungeon", "sneak-past", rating, edge) == enumerated(3 if edge else 2, judge)


@pytest.mark.parametrize("size", range(-1, 6))
@pytest.mark.parametrize("variant", [False, True])
def test_pools_against_every_roll(size, variant):
    def judge(faces):
        if variant and size > 0 and faces.count(6) > 1:
            return "critical"
        read = max(faces) if size > 0 else min(faces)
        return "success" if read == 6 else "mixed" if read >= 4 else "miss"

    expected = enumerated(size if size > 0 else 2, judge)
    assert engine_odds("capes", "manipulate", size, variant=variant) == expected


@pytest.mark.parametrize("size", range(-1, 6))
def test_every_roll_of_crew_against_every_roll(size):
    def judge(faces):
        if size > 0 and faces.count(6) > 1:
            return "critical"
        read = max(faces) if size > 0 else min(faces)
        return "success" if read == 6 else "mixed" if read >= 4 else "miss"

    usual = enumerated(size if size > 0 else 2, judge)
    no_critical = enumerated(
        size if size > 0 else 2, lambda faces: judge(faces).replace("critical", "success")
    )
    plain = {"indulge-vice", "sticky-fingers", "ask-the-drowned", "swept-up", "questioned"}
    rolled = {move.key for move in game_of("crew").moves if move.roll}
    assert rolled > plain | {"action", "resist", "engagement", "fortune"}
    for key in rolled:
        assert engine_odds("crew", key, size) == (no_critical if key in plain else usual), key


@pytest.mark.parametrize(("dice", "sides"), [("1d20", 20), ("3d4", 4), ("2d8", 8), ("Nd5", 5)])
@pytest.mark.parametrize(("rating", "edge"), [(0, 0), (3, 1), (2, -1)])
def test_the_odds_agree_with_how_a_roll_is_read(dice, sides, rating, edge):
    throw = throw_for(dice, rating, edge)

    def judge(faces):
        reading = throw.read(faces)
        return reading.total, reading.top_faces

    assert distribution(throw) == enumerated(throw.count, judge, sides)


def test_the_largest_pool_is_counted_exactly():
    chances = distribution(throw_for("Nd20", 99, most_dice=12))
    assert sum(chances.values()) == 1
    assert sum(p for (total, _tops), p in chances.items() if total < 20) == Fraction(19, 20) ** 12


def command(*arguments):
    output = StringIO()
    call_command("odds", *arguments, stdout=output)
    return output.getvalue()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("dungeon cast-a-spell --rating 2", ["5/12", "5/12", "1/6"]),
        ("dungeon cast-a-spell --rating 2 --adv 2 --dis 2", ["5/12", "5/12", "1/6"]),
        ("dungeon sneak-past --rating -1", ["1/12", "1/3", "7/12"]),
        ("dungeon sneak-past --rating 0 --adv 1", ["77/216", "97/216", "7/36"]),
        ("dungeon sneak-past --rating 0 --adv 1 --dis 3", ["11/216", "29/108", "49/72"]),
        ("dungeon sneak-past --rating 8", ["1", "0", "0"]),
        ("band power-through-it --rating 0", ["5/12", "5/12", "1/6"]),
        ("capes manipulate --rating 2", ["11/36", "4/9", "1/4"]),
        ("capes manipulate --rating 2 --powered", ["1/36", "5/18", "4/9", "1/4"]),
    ],
)
def test_known_odds(published, line, expected):
    keys = ["critical", "success", "mixed", "miss"][-len(expected) :]
    assert json.loads(command(*line.split(), "--json")) == dict(zip(keys, expected, strict=True))


def test_odds_for_people(published):
    rows = [row.split() for row in command("dungeon", "sneak-past", "--rating", "2").splitlines()]
    assert rows == [
        ["success", "10+", "5/12", "41.7%"],
        ["mixed", "7–9", "5/12", "41.7%"],
        ["miss", "6−", "1/6", "16.7%"],
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chess castle", "no game “chess”. Games: .*dungeon"),
        ("dungeon fly", "no move “fly”. Moves with a roll: cast-a-spell"),
        ("dungeon perform-a-ritual", "Perform a Ritual has no roll"),
        ("dungeon sneak-past --powered", "no powered form"),
        ("dungeon sneak-past --adv -1", "can't be negative"),
    ],
)
def test_bad_arguments_are_explained(published, line, message):
    with pytest.raises(CommandError, match=message):
        command(*line.split(), "--rating", "1")
