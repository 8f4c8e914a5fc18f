"""A kept state is always what the database would give, and nothing can alter it."""

import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from django.db import connection, transaction
from django.test import TestCase

from campaigns import writes
from campaigns.models import Table, new_secret
from moves.builtin import builtin_keys
from moves.engine import RefusalError
from play import actions, kept_states
from play.models import Play
from play.table_state import TableState

from .cast import ROLES
from .routes import ROUTES, set_scene, then_undone
from .wandering import wander

TAPS = 70
IN_ANOTHER_PROCESS = """
import sys, django
from django.conf import settings
settings.DATABASES["default"]["NAME"] = sys.argv[1]
django.setup()
from play import actions
def rename(writer):
    writer.referee.world = writer.world.with_values(sys.argv[3], name="Elsewhere")
actions.perform(int(sys.argv[2]), None, "token", "rename", rename)
"""


def contents(state):
    """Everything, in order and apart from the state. Models are equal if their ids are."""

    def cells(row):
        return deepcopy(
            {k: v for k, v in writes.columns(row).items() if k not in ("values", "state")}
        )

    rows = (state.seats, state.characters, state.clocks, state.rows)
    return (
        cells(state.table),
        state.revision_id,
        [[(key, cells(row)) for key, row in each.items()] for each in rows],
        deepcopy((state.world, list(state.world.sheets))),
        [(number, deepcopy(play), play.model_dump()) for number, (_, play) in state.plays.items()],
    )


def kept(cast):
    return kept_states._kept[cast.table.pk].state


def fresh(cast):
    return TableState.read(Table.objects.get(pk=cast.table.pk))


def load(cast):
    with TestCase.captureOnCommitCallbacks(execute=True):
        return kept_states.load(Table.objects.get(pk=cast.table.pk))


def perform(cast, action):
    with TestCase.captureOnCommitCallbacks(execute=True):
        actions.perform(cast.table.pk, None, new_secret(), "test", action)


@pytest.mark.parametrize("game_key", builtin_keys())
def test_random_play_hands_on_what_a_fresh_load_gives_and_alters_no_earlier_state(cast, dice):
    random, statuses = Random(1), set()
    dice.fallback = lambda sides: random.randint(1, sides)
    for _tap in range(TAPS):
        person = random.choice(cast.seated)
        parts = person.screen()
        earlier = kept(cast)
        as_it_was = contents(earlier)
        replies = wander(person, parts, random, lambda: str(random.randint(1, 9)))
        # Which taps are refused varies with the rows' ids, so one is sure to be.
        replies.append(cast.gm.post("free-roll", formula="no dice", expect=409))
        statuses |= {reply.status for reply in replies}
        assert contents(kept(cast)) == contents(fresh(cast))
        assert contents(earlier) == as_it_was
    assert {200, 409} <= statuses
    assert cast.version > TAPS / 3


@pytest.mark.parametrize("game_key", sorted({route.game for route in ROUTES}))
def test_every_route_that_changes_a_table_raises_its_version_and_keeps_the_truth(cast, game_key):
    scene, changing = set_scene(cast), []
    for route in ROUTES:
        roles = [role for role, due in zip(ROLES, route.statuses, strict=True) if due in (200, 302)]
        if (
            route.method == "get"
            or route.game != game_key
            or not roles
            or route.name == "delete-table"
        ):
            continue
        person = getattr(cast, roles[0])
        before = load(cast)
        with then_undone(person):
            route.send(person, scene)
            if contents(fresh(cast)) != contents(before):
                changing.append(route.name)
                assert cast.version == before.table.version + 1, route
            assert contents(load(cast)) == contents(fresh(cast)), route
    assert changing


def spoil(table):
    """A state, or a writer."""
    table.table.name = "Spoilt"
    for seat in table.seats.values():
        seat.knocks.append({"tag": "ACDE", "digest": "", "made": 0})
    for row in (*table.seats.values(), *table.characters.values(), *table.clocks.values()):
        row.name = "Spoilt"
    for row in table.rows.values():
        row.by = "Spoilt"


@pytest.mark.parametrize("error", [RefusalError, ZeroDivisionError])
def test_a_write_that_fails_leaves_the_kept_state_as_it_was(cast, error):
    set_scene(cast)
    before = contents(load(cast))

    def fail(writer):
        spoil(writer)
        spoil(writer.began)
        writer.referee.dismiss(cast.actor.key, writer.hand(cast.gm.seat))
        raise error

    with pytest.raises(error):
        perform(cast, fail)
    assert contents(kept(cast)) == before


def test_no_request_holds_the_rows_that_are_kept(cast):
    set_scene(cast)
    for _miss_then_hit in range(2):
        spoil(load(cast))
        assert contents(kept(cast)) == contents(fresh(cast))
    writers = []
    perform(cast, writers.append)
    spoil(*writers)
    assert contents(kept(cast)) == contents(fresh(cast))


@pytest.mark.django_db(transaction=True)
def test_a_write_that_is_rolled_back_hands_nothing_on(cast):
    def rename(writer):
        writer.seats[cast.actor.seat.pk].name = "Never"

    with transaction.atomic():
        actions.perform(cast.table.pk, None, new_secret(), "test", rename)
        assert (
            kept_states.load(Table.objects.get(pk=cast.table.pk)).seats[cast.actor.seat.pk].name
            == "Never"
        )
        transaction.set_rollback(True)
    writes.refresh(Table.objects.filter(pk=cast.table.pk))
    assert load(cast).seats[cast.actor.seat.pk].name == "Ana"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("next_is", ["a read", "a write"])
def test_a_write_by_another_process_is_noticed(cast, next_is):
    load(cast)
    given = [str(connection.settings_dict["NAME"]), str(cast.table.pk), cast.actor.key]
    command = [sys.executable, "-c", IN_ANOTHER_PROCESS, *given]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    assert kept(cast).world.sheets[cast.actor.key].name != "Elsewhere"
    if next_is == "a write":
        cast.gm.post("count", cast.actor.key, group="tracks", key="xp", by=1)
        assert cast.actor.sheet.name == "Elsewhere"
    assert "Elsewhere" in cast.other.get("sheet", cast.actor.key).text


def test_a_refusal_shows_what_another_process_did_meanwhile(cast, monkeypatch):
    newcomer, wanted, perform = cast.visitor().join("Late"), cast.unclaimed[0], actions.perform

    def overtaken(*arguments):
        cast.table.characters.filter(pk=wanted.pk).update(player=cast.other.seat)
        writes.refresh(Table.objects.filter(pk=cast.table.pk))
        return perform(*arguments)

    def offered(reply):
        return [
            n.attrs["value"] for n in reply.root.all(having="name") if n.attrs["name"] == "claim"
        ]

    assert wanted.key in offered(newcomer.get("pick-character"))
    monkeypatch.setattr(actions, "perform", overtaken)
    assert wanted.key not in offered(newcomer.post("pick-character", claim=wanted.key))


def test_a_read_that_a_write_overtook_is_not_kept(cast):
    table = Table.objects.get(pk=cast.table.pk)
    writes.refresh(Table.objects.filter(pk=table.pk))
    with TestCase.captureOnCommitCallbacks(execute=True):
        kept_states.load(table)
    assert table.pk not in kept_states._kept


def test_what_an_action_stores_by_itself_is_in_the_next_state(cast):
    perform(cast, lambda writer: writer.table.seats.update(name="Everyone"))
    assert {seat.name for seat in kept(cast).seats.values()} == {"Everyone"}


EDITS = {
    "a seat is added": lambda cast: cast.table.seats.create(name="New"),
    "a character is deleted": lambda cast: cast.unclaimed[0].delete(),
    "a clock is added": lambda cast: cast.table.clocks.create(name="New", size=4),
    "a play is added": lambda cast: Play.objects.create(
        table=cast.table, number=99, revision=cast.game.current, night=1, is_open=True
    ),
    "a setting is switched": lambda cast: Table.objects.update(real_dice=True),
    "the revision has a new id": lambda cast: type(cast.game).objects.update(
        current=cast.game.revisions.create(number=99, rules=cast.game.current.rules)
    ),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_that_raises_no_version_is_noticed(cast, edit):
    before = contents(load(cast))
    EDITS[edit](cast)
    assert before != contents(load(cast)) == contents(fresh(cast))


def test_a_table_that_takes_anothers_id_is_not_given_its_state(cast):
    load(cast)
    kept_states._kept[cast.elsewhere.pk] = entry = kept_states._kept[cast.table.pk]
    entry.key[0]["id"] = cast.elsewhere.pk
    assert cast.outsider.seat.pk in kept_states.load(cast.elsewhere).seats


def test_the_oldest_states_give_way_and_one_that_is_too_big_is_not_kept(cast, monkeypatch):
    load(cast)
    monkeypatch.setattr(kept_states, "MOST_BYTES", kept_states._kept[cast.table.pk].size * 1.5)
    cast.outsider.table = cast.elsewhere
    cast.outsider.get("table")
    assert list(kept_states._kept) == [cast.elsewhere.pk]
    for key in ("notes", "lines"):
        cast.outsider.post("write-note", key=key, words="x" * 20_000)
    assert kept_states._kept == {}


def test_a_write_drops_a_state_whose_version_was_rolled_back(cast):
    with then_undone(cast.gm):
        cast.gm.post("rename", cast.actor.key, name="Never")
    actions.perform(cast.table.pk, None, "token", "nothing", lambda writer: None)
    state = kept_states.load(Table.objects.get(pk=cast.table.pk))
    assert state.world.sheets[cast.actor.key].name == "Wizard"
