import pytest

from moves.creating import create_game
from tests.engine.table import game_of
from tests.play.cast import dice, gm_of_a_sample

from .test_transfer import exported
from .test_whole_tables import bring_in

pytestmark = pytest.mark.django_db


def tracks(gm):
    return [
        [(each.name, each.rank, each.ticks) for each in row.read().progress]
        for row in gm.table.characters.all()
    ]


def test_a_play_that_waits_in_a_table_file_goes_on_with_the_track_that_it_picked(settings):
    settings.DICE_ROLLER = "tests.play.cast.dice"
    dice.load(9, 10)
    gm = gm_of_a_sample(create_game(game_of("oaths"), None), "Sam")
    who = gm.table.characters.first().key
    for name in ("Bell", "Crown"):
        gm.post("begin-progress", who, key="quests", name=name, rank="light")
    crown = gm.table.characters.first().read().progress[1].id
    gm.post("fill-progress", who, which=crown, marks=1)
    gm.start("make-good", actor=who)
    gm.key = who
    gm.answer(picks=f"{who}/{crown}")
    before = tracks(gm)

    bring_in(gm, exported(gm))
    gm.key = gm.table.characters.first().key
    assert (gm.key != who, tracks(gm)) == (True, before)
    gm.answer(picks="again")
    assert tracks(gm) == [[("Bell", "light", 0), ("Crown", "heavy", 4)], []]
    for number in gm.table.plays.values_list("number", flat=True):
        gm.post("undo", number)
    assert tracks(gm) == [[], []]
