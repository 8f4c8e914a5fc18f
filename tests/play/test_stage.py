"""What only the TV is sent, and the first nights of the built-in games' samples."""

from importlib.resources import files

import pytest
import yaml
from django.utils.html import escape

from campaigns import writes
from campaigns.models import Table
from characters.faces import COLOURS, EMBLEMS
from moves.builtin import builtin_keys
from play import sample_nights
from play.samples import prepared_table

from .cast import holder_of


def awaited(person):
    return [part.text for key, part in person.screen().items() if key.startswith("awaited-")]


def test_the_tv_names_each_who_holds_up_a_play_once(cast):
    assert awaited(cast.tv) == []
    cast.actor.start("cast-a-spell")
    cast.actor.start("cast-a-spell")
    cast.actor.start("pull-strings")
    assert awaited(cast.tv) == ["Waiting for the GM", f"Waiting for {cast.actor.sheet.name}"]
    assert awaited(cast.other) == []


def test_a_secret_play_keeps_nobody_waiting_on_the_tv(cast):
    cast.actor.start("pull-strings", secret="on")
    assert cast.actor.prompt()
    assert awaited(cast.tv) == []


def test_the_tv_knows_whether_seats_are_empty(cast):
    def taken():
        return cast.tv.screen()["the-seats"].all(having="data-taken")[0].attrs["data-taken"]

    assert taken() == "some"
    for player, due in ((cast.actor.seat, "all"), (None, "none")):
        cast.table.characters.update(player=player)
        writes.refresh(Table.objects.all())
        assert taken() == due


@pytest.mark.parametrize("game_key", builtin_keys())
def test_a_prepared_sample_shows_its_scene_and_hides_the_rest(game, django_user_model):
    night = yaml.safe_load((files(sample_nights) / f"{game.key}.yaml").read_text(encoding="utf-8"))
    table = prepared_table(game, django_user_model.objects.create_user("sam")).table
    faces = {each.name: [each.colour, each.emblem] for each in table.characters.filter(npc=False)}
    assert faces == night["faces"]
    assert all(colour in COLOURS and emblem in EMBLEMS for colour, emblem in faces.values())
    shown = holder_of(table.seats.create(role="tv", name="TV")).get(table.get_absolute_url()).html
    assert night["scene"] in shown
    for page in table.pages.all():
        page.full_clean()
        assert (page.name in shown) == (page.name in night["in_scene"])
        assert not page.secret or escape(page.secret) not in shown
