"""How many queries each page and action makes, at a small table and at a crowded one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from .cast import ROLES, player_of
from .routes import ROUTES, set_scene, then_undone, with_games

# For the first of ROLES who may use the route. A GM's include two for their session and account.
# fmt: off
QUERIES = {
    "get-home": 6, "get-login": 0, "post-login": 1, "post-logout": 5, "get-change-password": 2,
    "post-change-password": 2, "get-password-changed": 2, "get-new-table": 5, "post-new-table": 11,
    "post-new-sample": 23, "get-link": 10, "post-link": 16, "get-take-seat": 2,
    "post-take-seat": 19, "get-join": 2, "post-join": 19, "get-table": 12, "get-snapshot": 12,
    "get-older": 9, "get-rulebook": 8, "get-guide": 8, "get-invite": 5, "get-pick-character": 9,
    "post-pick-character": 17, "get-starting-numbers": 8, "get-sheet": 8, "post-count": 16,
    "post-condition": 15, "post-write-field": 20, "post-write-entry": 15, "post-playbook": 12,
    "post-rename": 15, "post-clear-modifier": 15, "get-move-form": 9, "post-start": 14,
    "post-answer": 13, "get-play-menu": 9, "post-cancel": 13, "post-help": 14, "post-flag": 13,
    "post-suggest": 13, "get-settings": 10, "post-switch": 12, "get-manifest": 0,
    "get-delete-table": 5, "post-delete-table": 33, "get-printable": 8, "post-special": 15,
    "post-secret-notes": 18, "post-assign": 24, "post-pick-up": 11, "post-retire": 24,
    "post-bring-back": 23, "get-move-list": 9, "post-take-back": 11, "post-undo": 13,
    "post-amend": 13, "post-reopen": 13, "post-reveal": 14, "post-renew-invitation": 15,
    "post-invite-gm": 16, "get-people": 14, "get-seat-link": 9, "post-move-seat": 15,
    "post-remove-seat": 24, "get-tv-link": 8, "post-add-tv": 15, "post-rename-table": 12,
    "post-archive": 12, "get-tools": 9, "get-request-form": 8, "post-request-move": 13,
    "get-grant-form": 8, "post-grant": 15, "post-end-scene": 13, "post-end-night": 14,
    "post-add-npc": 14, "post-add-clock": 13, "get-clock": 8, "post-change-clock": 13,
    "get-roller": 8, "post-free-roll": 13, "post-show-move": 13, "get-notes": 8,
    "post-write-note": 17, "get-safety": 8, "post-pause": 12, "get-log": 10, "get-latest-recap": 10,
    "get-recap": 9, "get-recap-file": 9, "get-export-table": 19, "get-import-table": 4,
    "post-import-table": 4, "get-come-back": 5, "post-come-back": 11, "get-await-answer": 2,
    "post-answer-knock": 18,
}
# fmt: on
FOR_EACH_SEAT = {"post-delete-table": 1}
NEWCOMERS = 3
ALLOWED = [route for route in ROUTES if {200, 302} & set(route.statuses)]
TRANSACTIONS = ("SAVEPOINT", "RELEASE", "ROLLBACK", "BEGIN", "COMMIT")


def queries_made(person, send):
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
def test_a_route_makes_the_same_few_queries_however_full_the_table(cast, route):
    scene = set_scene(cast)
    role = next(role for role, due in zip(ROLES, route.statuses, strict=True) if due in (200, 302))
    person = getattr(cast, role)
    few = queries_made(person, lambda: route.send(person, scene))
    crowd(cast)
    many = queries_made(person, lambda: route.send(person, scene))
    assert few == QUERIES[str(route)]
    assert many - few == NEWCOMERS * FOR_EACH_SEAT.get(str(route), 0)


@pytest.mark.parametrize(("faces", "queries"), [((6, 6), 12), ((1, 1), 13)], ids=["hit", "miss"])
def test_a_players_roll_stores_a_sheet_only_if_it_changed(cast, dice, faces, queries):
    dice.load(*faces)
    assert queries_made(cast.actor, lambda: cast.actor.start("sneak-past")) == queries


def test_a_page_that_is_current_learns_so_in_two_queries(cast, django_assert_num_queries):
    version = cast.version
    with django_assert_num_queries(2):
        cast.actor.get("snapshot", version=version, expect=204)
