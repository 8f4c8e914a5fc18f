from typing import Literal, get_args, get_origin

import pytest

from moves.builtin import read_builtin
from moves.engine import Game, Move, kinds, queries, rules

GAME = Game(key="plain", name="Plain")
READ_ONLY_WITH = {
    "row": {"guide": "wounds"},
    "rating": {"track": "luck"},
    "track": {"rating": "track", "row_by": "track"},
    "of": {"rating": "highest"},
    "amount": {"rating": "fixed"},
    "tie": {"rating": "tie"},
    "text": {"number_from": "player"},
    "most_gain": {"change": "maximum"},
}


def told(step):
    return queries.read_back(GAME, Move(key="try", name="Try", start=(step,)))[1].sentences[0]


def other_values(name, field):
    if get_origin(field.annotation) is Literal:
        # In a move's own steps, `self` and `actor` are one person.
        return set(get_args(field.annotation)) - {field.default, "actor"}
    by_type = {bool: True, int: 3, int | None: 3, str: f"other-{name}"}
    return [by_type.get(field.annotation, ("other",))]


@pytest.mark.parametrize("kind", rules.STEP_KINDS.values(), ids=lambda kind: kind.__name__)
def test_every_field_of_every_kind_of_step_is_read_back(kind):
    fields = dict(kind.model_fields)
    usual = {"kind": get_args(fields.pop("kind").annotation)[0]}
    usual |= {name: "some" for name, field in fields.items() if field.is_required()}
    assert told(kind(**usual))
    for name, field in fields.items():
        base = usual | {k: v for k, v in READ_ONLY_WITH.get(name, {}).items() if k in fields}
        readings = [told(kind(**base | {name: value})) for value in other_values(name, field)]
        assert len({told(kind(**base)), *readings}) == len(readings) + 1, name


def test_a_usual_move_reads_as_english():
    game = read_builtin("dungeon")
    stat, track = game.stats[0], game.tracks[0]
    cost = kinds.ChangeTrack(kind="track", track=track.key, amount=-2)
    move = Move(
        key="leap",
        name="Leap",
        start=(kinds.Roll(kind="roll", stat=stat.key),),
        outcomes=(
            rules.Outcome(
                key="mixed", steps=(kinds.Choose(kind="choose", options="costs", most=2),)
            ),
        ),
        lists={"costs": (rules.Option(key="fall", label="You fall", steps=(cost,)),)},
    )
    _terms, first, mixed, costs = queries.read_back(game, move)
    who = f"The {game.character_word}"
    assert first.sentences == (f"{who} rolls 2d6 and adds {stat.label}.",)
    assert mixed.heading == "Mixed (7\N{EN DASH}9)"
    assert mixed.sentences == (f"{who} picks 1 to 2 from the list “costs”.",)
    assert costs.parts[0].sentences == (f"{who} loses 2 {track.label}.",)
