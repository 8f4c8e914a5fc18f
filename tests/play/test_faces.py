"""Colours, emblems and portraits, through real requests."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from campaigns.models import Table
from characters import faces
from characters.models import Character
from play.pictures import limits
from play.pictures.models import Picture

from .cast import stored
from .photos import RED, colour_at, from_a_phone, opened, upload

LOOK = {"colour": "teal", "emblem": "anchor"}


def face_of(person):
    return Character.objects.get(pk=person.key).face


def give_photo(person, key=None, **form):
    return person.post("save-face", key or person.key, **{"picture": upload()} | LOOK | form)


def assert_all_differ(table):
    party = [each.face for each in table.characters.filter(npc=False)]
    assert len({each.colour for each in party} - {"slate"}) == len(party) > 2
    assert len({each.emblem for each in party}) == len(party)


def test_each_new_character_differs_and_an_npc_is_slate(cast):
    cast.gm.post("new-character", playbook="bard", name="New", expect=302)
    assert_all_differ(cast.table)
    copies = [cast.table.characters.create(name=name, npc=True) for name in ("Rat", "Rat 2")]
    assert copies[0].face == copies[1].face
    assert copies[0].colour == "slate"


def test_in_a_large_party_no_colour_comes_a_third_time_before_all_have_come_twice():
    party = []
    for _each in range(2 * len(faces.COLOURS)):
        party.append(faces.first_face("", False, party))
    assert sorted(each.colour for each in party) == sorted(2 * faces.COLOURS)
    assert len(set(party)) == len(party)


def test_the_migration_gives_older_characters_faces(cast):
    Character.objects.update(colour="", emblem="")
    migration = import_module("characters.migrations.0003_first_faces")
    migration.give_faces(apps, SimpleNamespace(connection=connection))
    for table in (cast.table, cast.elsewhere):
        assert_all_differ(table)


def test_a_photo_is_served_in_two_sizes_for_browsers_to_keep_privately(cast):
    give_photo(cast.actor, picture=upload(from_a_phone("HEIF", (800, 400))))
    colour, emblem, key = face_of(cast.actor)
    assert (colour, emblem) == ("teal", "anchor")
    full, small = (cast.tv.get("picture", key, **query).response for query in ({}, {"small": ""}))
    assert (opened(full.content).size, opened(small.content).size) == ((400, 400), (160, 160))
    assert colour_at(full.content, 0.5, 0.2) == RED
    assert full["Cache-Control"] == "private, max-age=31536000, immutable"
    assert (full["Content-Type"], full["X-Content-Type-Options"]) == ("image/webp", "nosniff")


def test_a_new_face_reaches_cards_that_were_drawn_before(cast, dice, sent):
    dice.load(4, 4)
    cast.actor.start("sneak-past")
    cast.other.screen()
    give_photo(cast.actor)
    assert sent[-1]["version"] == cast.version
    for person in (cast.gm, cast.other):
        [image] = person.screen()[f"card-{cast.number}"].all("img")[:1]
        assert face_of(cast.actor).portrait in image.attrs["src"]


def test_a_picture_is_not_found_through_another_table(cast):
    cast.outsider.table = cast.elsewhere
    give_photo(cast.outsider)
    key = face_of(cast.outsider).portrait
    cast.outsider.get("picture", key)
    cast.gm.get("picture", key, expect=404)


def test_a_picture_that_no_row_names_is_removed(cast):
    give_photo(cast.actor)
    first = face_of(cast.actor).portrait
    twin = cast.table.characters.create(name="Twin", portrait=first)
    give_photo(cast.actor)
    second = face_of(cast.actor).portrait
    cast.actor.post("save-face", cast.actor.key, **LOOK)
    assert set(Picture.objects.values_list("key", flat=True)) == {first, second}
    cast.gm.post("save-face", twin.key, remove="on", **LOOK)
    assert Picture.objects.get().key == second
    cast.gm.post("delete-table", name=cast.table.name, expect=302)
    assert not Picture.objects.exists()


def test_a_retry_stores_one_picture(cast):
    give_photo(cast.actor, once="same")
    before = stored()
    assert give_photo(cast.actor, once="same").response["Tabletop-Repeated"]
    assert stored() == before


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MOST_OF_A_TABLE", "pictures at most"), ("MOST_BYTES_OF_A_TABLE", "MB of")],
)
def test_a_full_table_takes_no_more_until_one_is_removed(cast, monkeypatch, limit, cause):
    give_photo(cast.actor)
    monkeypatch.setattr(limits, limit, Picture.objects.get().size if "BYTES" in limit else 1)
    before = stored()
    assert cause in give_photo(cast.other, expect=409).notice
    assert stored() == before
    cast.actor.post("save-face", cast.actor.key, remove="on", **LOOK)
    give_photo(cast.other)


def test_a_visitors_sample_table_takes_colours_but_no_pictures(cast):
    Table.objects.filter(pk=cast.table.pk).update(expires=timezone.now() + timedelta(hours=1))
    assert "takes no pictures" in give_photo(cast.actor, expect=409).notice
    cast.actor.post("save-face", cast.actor.key, **LOOK)
    assert face_of(cast.actor) == ("teal", "anchor", "")


def test_a_refused_face_changes_nothing(cast):
    before = stored()
    assert "isn't a JPEG" in give_photo(cast.actor, picture=upload(b"words"), expect=409).notice
    give_photo(cast.actor, colour="plaid", expect=409)
    give_photo(cast.other, cast.actor.key, expect=403)
    assert stored() == before
