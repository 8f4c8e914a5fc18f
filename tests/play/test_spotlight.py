"""Who the dashboard says has been passed over."""

from datetime import timedelta

from django.db.models import F

from play.consequences import spotlight

from .test_consequences import miss


def nudges(cast):
    return cast.gm.get("spotlight").text


def test_whoever_sits_out_many_moves_is_named_until_they_act(cast, dice):
    for _each in range(spotlight.MOVES_SAT_OUT):
        assert nudges(cast) == ""
        miss(cast, dice)
    assert nudges(cast) == f"{cast.other.sheet.name} has yet to act tonight"
    dice.load(1, 1)
    cast.other.start("sneak-past")
    assert nudges(cast) == ""


def test_time_counts_only_while_others_play(cast, dice):
    dice.load(1, 1)
    cast.other.start("sneak-past")
    miss(cast, dice)
    cast.table.plays.update(created=F("created") - timedelta(minutes=25))
    assert nudges(cast) == ""
    miss(cast, dice)
    assert nudges(cast) == f"{cast.other.sheet.name} hasn't acted for 25 minutes"
