"""Playbooks, ties, items and the newer uses of a move, in the workshop."""

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.urls import reverse

from moves.admin.move import MoveAdmin
from moves.amounts import read_amounts, write_amounts
from moves.arranging import copy_game
from moves.comparing import Change, changes_between
from moves.creating import create_game
from moves.engine import find, rules
from moves.importing.assembling.game import assemble
from moves.importing.sources import read_sources
from moves.merging import fingerprints, merge
from tests.engine.table import GAME_KEYS, game_of
from tests.importing.test_native import WHOLE_EXAMPLE, read

from .pages import Form, published, row_errors, url

CARAVAN = read(WHOLE_EXAMPLE)
NAMES = {"str": "STR", "t2": "Tier 2", "a": "Hot, cold", "b": "STR", "c": "str"}


@pytest.fixture
def caravan(admin_user):
    return create_game(CARAVAN, admin_user)


@pytest.fixture
def page(admin_client, caravan):
    return Form(admin_client.get(url(caravan)))


@pytest.mark.parametrize(
    "text", ["STR +2, Tier 2 -1", "Str: 2,tier 2 −1,", "str+2, t2=-1", "+2 STR, -1 Tier 2"]
)
def test_numbers_are_read_as_people_write_them(text):
    assert read_amounts(text, NAMES) == {"str": 2, "t2": -1}


@pytest.mark.parametrize("text", ["STR", "2", "STR 1.5", "STR 1, str 2", "STR " + "9" * 5000])
def test_anything_else_is_refused(text):
    with pytest.raises(ValidationError):
        read_amounts(text, NAMES)


@pytest.mark.parametrize("signed", [True, False])
def test_numbers_come_back_whatever_their_stats_are_called(signed):
    amounts = dict.fromkeys(NAMES, 1)
    assert read_amounts(write_amounts(amounts, NAMES, signed=signed), NAMES) == amounts


def test_a_playbook_is_typed_with_a_stat_and_a_track_of_the_same_save(page, caravan):
    assert page.values["playbooks-0-stat_lines"] == "Grit +0, Wits +2\r\nGrit +1, Wits +1"
    page.add("stats", label="Sheer Luck")
    page.add("tracks", label="HP", most=6, own_most="on", comes_with=["guard", "climb"])
    lines = "grit +2, Sheer Luck -1\r\n\r\nWits 1"
    page.add("playbooks", label="Guard", stat_lines=lines, maxima="HP 12", damage="d8")
    page.add("tie_kinds", label="Oath", form="words", bonus=1, moves=["climb"])
    page.add("items", label="Pike", field="pack", tags="long, heavy", weight="", damage="+1")
    assert page.post().status_code == 302
    game = published(caravan)
    assert game.playbooks[-1] == rules.Playbook(
        key="guard",
        label="Guard",
        stat_lines=({"grit": 2, "sheer-luck": -1}, {"wits": 1}),
        maxima={"hp": 12},
        damage="d8",
    )
    assert game.tracks[-1].comes_with == ("guard", "climb")
    assert (game.tie_kinds[-1].form, game.tie_kinds[-1].moves) == ("words", ("climb",))
    assert (game.items[-1].tags, game.items[-1].weight) == (("long", "heavy"), 0)


@pytest.mark.parametrize(
    ("cell", "typed", "message"),
    [
        ("stat_lines", "Grit high", "“Grit high” isn't a name and a number."),
        ("stat_lines", "Luck +1", "The game has no stat “luck”."),
        ("stat_lines", "Grit +9", "Grit can't be that high or low: 9 isn't from -3 to 3."),
        ("maxima", "Miles 8", "Miles needs a maximum of each character's own, of 1 or more."),
    ],
)
def test_a_playbooks_fault_is_shown_beside_what_was_typed(page, cell, typed, message):
    page.set("playbooks-0", **{cell: typed})
    response = page.post()
    assert row_errors(response) == {"playbooks-0": {cell: [message]}}
    assert Form(response).values[f"playbooks-0-{cell}"] == typed


def test_editing_one_cell_leaves_what_could_not_have_been_typed(admin_client, admin_user):
    rope, scout = CARAVAN.items[0].but(tags=["long, thin"]), CARAVAN.playbooks[0]
    odd = CARAVAN.but(items=[rope], playbooks=[scout.but(stat_lines=[{}]), CARAVAN.playbooks[1]])
    game = create_game(odd, admin_user)
    page = Form(admin_client.get(url(game)))
    page.set("items-0", weight=2)
    page.set("playbooks-0", text="Ahead")
    page.post()
    assert published(game).items == (rope.but(weight=2),)
    assert published(game).playbooks[0] == odd.playbooks[0].but(text="Ahead")


def test_a_form_that_knows_none_of_the_newer_numbers_leaves_them(admin_client, caravan):
    form = Form(admin_client.get(url(caravan.moves.get(key="harden"))))
    for name in ("most_times", "least_level", "least_advances", "armour", "uses", "helps"):
        del form.values[name]
    assert form.post(name="Toughen").status_code == 302
    assert published(caravan).moves[-1] == CARAVAN.moves[-1].but(name="Toughen")


def test_a_step_takes_a_number_or_none_and_a_list_of_moves(admin_client, caravan):
    form = Form(admin_client.get(url(caravan.moves.get(key="harden"))))
    form.set("steps-0", cap="")
    form.add("steps", hook="start", kind="stat", cap="0")
    form.add("steps", hook="start", kind="learn", moves=["sure-knots"])
    assert form.post().status_code == 302
    uncapped, capped, learn = published(caravan).moves[-1].start
    assert (uncapped.cap, capped.cap, learn.moves) == (None, 0, ("sure-knots",))


def test_bonds_are_among_the_ties_only_in_a_game_that_has_them(admin_client, page, dungeon):
    assert "bond_most" not in page.values
    bonded = Form(admin_client.get(url(dungeon)))
    assert bonded.values["bond_most"] == "3"
    assert len(bonded.values) < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS / 3


@pytest.mark.parametrize("key", GAME_KEYS)
def test_whatever_a_move_sets_is_shown_for_its_use(key):
    for move in game_of(key).moves:
        for _title, section in MoveAdmin.fieldsets:
            uses = {name[4:] for name in section["classes"] if name.startswith("for-")}
            lines = ([line] if isinstance(line, str) else line for line in section["fields"])
            cells = {name for line in lines for name in line}
            if uses and move.use not in uses:
                assert not move.model_dump(include=cells, exclude_defaults=True), move.key


def test_the_list_of_moves_filters_by_playbook_and_use(admin_client, caravan):
    query = {"playbook": "scout", "use__exact": "advance"}
    listed = admin_client.get(reverse("admin:moves_move_changelist"), query).context["cl"]
    assert [(move.key, move.playbook_label) for move in listed.result_list] == [("knack", "Scout")]


def test_revisions_are_compared_in_the_editors_words():
    scout, train = CARAVAN.playbooks
    new = CARAVAN.but(
        playbooks=[scout.but(stat_lines=[{"wits": 3}], maxima={"miles": 8}), train],
        fields=[CARAVAN.fields[0].but(comes_with=["scout", "climb"])],
        tie_kinds=[],
        items=[CARAVAN.items[0].but(uses=3)],
    )
    assert changes_between(CARAVAN, new) == [
        Change("Pack", "Comes with the playbook or move", "(blank)", "Scout, Climb"),
        Change("Scout", "Stat lines", "Grit +0, Wits +2\nGrit +1, Wits +1", "Wits +3"),
        Change("Scout", "Starting maximums", "(blank)", "Miles 8"),
        Change("The game", "Tie", before="Debt"),
        Change("Rope", "Uses", "2", "3"),
    ]


def test_a_copy_has_every_part(caravan, admin_user):
    copy = published(copy_game(caravan.current, "Copy", admin_user))
    assert copy == CARAVAN.but(key=copy.key, name="Copy")


def test_moves_brought_into_a_game_leave_its_parts_alone():
    text = b"## Haggle\nWhen you haggle, roll +Wits. On a 10+, you win. On a 7-9, you pay."
    game = assemble(read_sources([("moves.md", text)]), "", CARAVAN).game
    assert game.moves[-1].name == "Haggle"
    assert game.but(moves=game.moves[:-1]) == CARAVAN


def test_a_release_updates_each_tie_and_item_that_was_not_edited():
    [rope], [debt] = CARAVAN.items, CARAVAN.tie_kinds
    ours = CARAVAN.but(items=[rope.but(uses=9)])
    release = CARAVAN.but(items=[rope.but(uses=1), rope.but(key="x")], tie_kinds=[debt.but(most=5)])
    merged = merge(ours, release, fingerprints(CARAVAN))
    assert [item.uses for item in merged.items] == [9, 2]
    assert find(merged.tie_kinds, "debt").most == 5


@pytest.mark.parametrize(
    "text",
    [
        "Grit+1 Wits-1 Deep=0",
        "Grit +1; Wits −1; Deep 0",
        "+1 Grit -1 Wits 0 Deep",
        "Grit: 1 / Wits: -1, Deep 0",
    ],
)
def test_a_stat_line_needs_no_commas(text):
    names = {"grit": "Grit", "wits": "Wits", "deep": "Deep"}
    assert read_amounts(text, names) == {"grit": 1, "wits": -1, "deep": 0}
