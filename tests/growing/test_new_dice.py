"""A new way to roll is one file, and nothing else has to hear of it."""

import json
import runpy
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from pydantic import ValidationError

from moves.creating import create_game
from moves.engine import Game
from moves.engine.dice import WAYS_TO_ROLL, dice_named

OUTCOMES = [{"key": key} for key in ("success", "mixed", "miss")]
LEAP = {"key": "leap", "name": "Leap", "start": [{"kind": "roll", "stat": "nerve"}]}
RULES = {
    "key": "roofs",
    "name": "Roofs",
    "stats": [{"key": "nerve", "label": "Nerve"}],
    "moves": [LEAP | {"dice": "dN", "outcomes": OUTCOMES}],
    "samples": [{"name": name, "stats": {"nerve": 2}} for name in ("Wren", "Moth")],
}


@pytest.fixture
def game(db):
    before = [*WAYS_TO_ROLL]
    runpy.run_path(str(Path(__file__).with_name("sized_dice.py")))
    yield create_game(Game.model_validate(RULES), None)
    WAYS_TO_ROLL[:] = before
    dice_named.cache_clear()


def test_without_the_file_the_dice_are_unknown():
    with pytest.raises(ValidationError, match="Write dice like 2d6"):
        Game.model_validate(RULES)


def test_its_hint_joins_the_others(game):
    with pytest.raises(ValidationError, match="dN rolls a d6 beside"):
        Game.model_validate(RULES | {"dice": "dX"})


def test_its_odds_are_exact(game):
    printed = StringIO()
    call_command("odds", game.key, "leap", "--rating=2", "--json", stdout=printed)
    # Of a d8's and a d6's 48 rolls, 12 have a 7 or an 8, and 9 have nothing above 3.
    assert json.loads(printed.getvalue()) == {"success": "1/4", "mixed": "9/16", "miss": "3/16"}


def test_it_is_forecast_rolled_and_amended_at_a_table(cast, dice):
    form = cast.actor.get("move-form", cast.actor.key, "leap").text
    assert all(share in form for share in ("25%", "56%", "19%"))
    dice.load(8, 5)
    cast.actor.start("leap")
    roll = cast.play.acts[0].roll
    assert (roll.reading.total, roll.quality) == (8, "success")
    assert "Success" in cast.other.card()
    cast.gm.post("amend", cast.number, act=0, change="dis")
    assert cast.play.acts[0].roll.faces == (6, 5)
    assert "Mixed" in cast.other.card()
