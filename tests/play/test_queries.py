"""No route's queries grow with its table, and those of the hot routes are pinned."""

import pytest
from django.db import connection
from django.test import TestCase
from django.test.utils import CaptureQueriesContext

from campaigns.models import Table
from play import kept_states
from play.table_state import TableState

from .cast import ROLES, player_of
from .routes import ROUTES, set_scene, then_undone, with_games

# For the first of ROLES who may use the route. A GM's include two for their session and account.
HOT = {"post-start": 8, "post-answer": 7, "get-table": 8, "get-snapshot": 8, "get-move-form": 5}
FOR_EACH_SEAT = {"post-delete-table": 1}
NEWCOMERS = 3
ALLOWED = [route for route in ROUTES if {200, 302} & set(route.statuses)]
TRANSACTIONS = ("SAVEPOINT", "RELEASE", "ROLLBACK", "BEGIN", "COMMIT")


def queries_made(person, send):
    """With the table's state kept, as it is after any earlier request."""
    with TestCase.captureOnCommitCallbacks(execute=True):
        kept_states.load(Table.objects.get(pk=person.table.pk))
    with then_undone(person), CaptureQueriesContext(connection) as captured:
        assert send().status in (200, 302)
    return sum(not query["sql"].startswith(TRANSACTIONS) for query in captured)


def crowd(cast):
    for number in range(NEWCOMERS):
        player_of(cast.table.characters.create(name=f"Hero {number}"), f"Player {number}")
        cast.table.characters.create(name=f"Foe {number}", npc=True)
        cast.table.clocks.create(name=f"Clock {number}", size=4)
        cast.gm.post("free-roll", formula="d6")


@with_games(ALLOWED)
def test_a_route_makes_the_same_few_queries_however_full_the_table(cast, scene, route):
    role = next(role for role, due in zip(ROLES, route.statuses, strict=True) if due in (200, 302))
    person = getattr(cast, role)
    few = queries_made(person, lambda: route.send(person, scene))
    crowd(cast)
    many = queries_made(person, lambda: route.send(person, scene))
    if str(route) in HOT:
        assert few == HOT[str(route)]
    assert many - few == NEWCOMERS * FOR_EACH_SEAT.get(str(route), 0)


@pytest.mark.parametrize(("faces", "queries"), [((6, 6), 6), ((1, 1), 7)], ids=["hit", "miss"])
def test_a_players_roll_stores_a_sheet_only_if_it_changed(cast, dice, faces, queries):
    dice.load(*faces)
    assert queries_made(cast.actor, lambda: cast.actor.start("sneak-past")) == queries


def test_a_state_that_is_not_kept_takes_five_queries_however_full_the_table(
    cast, django_assert_num_queries
):
    set_scene(cast)
    crowd(cast)
    with django_assert_num_queries(5):
        TableState.read(cast.table, cast.game.current_id)


def test_a_page_that_is_current_learns_so_in_two_queries(cast, django_assert_num_queries):
    version = cast.version
    with django_assert_num_queries(2):
        cast.actor.get("snapshot", version=version, expect=204)
