"""Whose face a card wears, on a screen that is open and on one that loads later."""

import pytest

from characters.layout import playbook_face
from characters.models import Character

from .notebook_routes import a_picture, prepare
from .test_live_state import after, assert_current
from .test_making import newcomer
from .test_seams import travelled


def card(person, number):
    return person.screen()[f"card-{number}"]


def portraits(root):
    return [each.attrs["src"].split("/")[-1].split(".")[0] for each in root.all("img", "src")]


def tint(person, number):
    classes = card(person, number).all("article")[0].attrs["class"].split()
    return next((each.removeprefix("tint-") for each in classes if "tint-" in each), None)


@pytest.fixture
def heron(cast):
    """A page with a picture, whose NPC has come in and spoken."""
    page = cast.table.pages.get(key=prepare(cast, "npc", "Heron", picture=a_picture(), show="on"))
    cast.gm.post("say", words="Halt", voice=page.cast.get().key)
    return page


def test_an_npc_wears_its_pages_picture_even_after_it_has_left(cast, heron):
    cast.gm.post("hide-page", heron.key)
    for person in (cast.gm, cast.other, cast.tv):
        worn = [portraits(card(person, row.number)) for row in cast.table.plays.all()]
        assert worn == [[heron.picture]] * 3
    assert heron.picture in cast.other.get("latest-recap").html


def test_a_forgotten_pages_picture_leaves_its_cards(cast, heron):
    for route in ("hide-page", "forget-page"):
        cast.gm.post(route, heron.key)
    for route in ("snapshot", "log", "latest-recap"):
        assert heron.picture not in cast.other.get(route).html


def test_an_open_screen_follows_every_change_to_an_npcs_face(cast, heron, sent):
    live, key, entrance = cast.other.screen(), heron.key, cast.table.plays.last().number
    for route, argument, form in [
        ("page-picture", key, {"picture": a_picture()}),
        ("undo", entrance, {}),
        ("show-page", key, {}),
        ("hide-page", key, {}),
        ("forget-page", key, {}),
        ("undo", None, {}),
        ("hide-page", key, {}),
        ("delete-page", key, {}),
    ]:
        sent.clear()
        cast.gm.post(route, argument or cast.number, **form)
        live = after(cast.other, live, sent[0])
        assert_current(cast.other, live)


def test_a_scenes_card_wears_no_face_of_those_who_leave(cast, heron):
    cast.gm.post("begin-scene", name="Away", npcs_leave="on")
    assert tint(cast.other, cast.number) is None


def test_loose_dice_wear_the_face_of_whoever_threw_them(cast, dice):
    for person, colour in [
        (cast.gm, None),
        (cast.actor, Character.objects.get(pk=cast.actor.key).colour),
    ]:
        dice.load(3)
        person.post("free-roll", formula="d6")
        assert tint(cast.other, cast.number) == colour
    _gm, actor = travelled(cast)
    assert tint(actor, cast.number) == colour


@pytest.mark.parametrize("is_taken", [False, True])
def test_a_new_character_gets_its_playbooks_face_unless_another_has_the_colour(cast, is_taken):
    shown = playbook_face(cast.table.rules, "wizard")
    cast.table.characters.update(colour=shown.colour if is_taken else "slate")
    wren = newcomer(cast, "Robin", "Wren", "wizard")
    wren.surprise().finish()
    face = Character.objects.get(pk=wren.key).face
    assert (face.emblem, face.colour == shown.colour) == (shown.emblem, not is_taken)
