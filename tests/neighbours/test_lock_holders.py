"""What runs inside a transaction, for which on SQLite every table waits. Nothing here is timed."""

import re
import sys
from collections import Counter
from contextlib import closing, contextmanager
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connections
from django.urls import reverse

from benchmarks.chores import MOVE
from campaigns import deleting
from campaigns.models import Table
from moves.models import Game, Revision
from play import actions
from play.models import Play
from play.screens import snapshots
from tests.faults.client import until
from tests.rulebook.pages import Form, url

SLOW = re.compile(
    r"moves.engine.checks:|moves.importing|moves.compiling:_Compiler"
    r"|django.template|django.forms.forms:BaseForm.full_clean|yaml"
)
FEW, MANY = 3, 23
MOST_CALLS_FOR_A_MOVE = {"sqlite": 100, "postgresql": 600}
"""To write one by the ORM, or check one, takes thousands. psycopg quotes values in Python."""


@contextmanager
def calls_under_lock():
    calls, database = Counter(), connections["default"]

    def note(frame, event, _argument):
        if event == "call" and database.in_atomic_block:
            calls[frame.f_globals.get("__name__", ""), frame.f_code.co_qualname] += 1

    sys.setprofile(note)
    try:
        yield calls
    finally:
        sys.setprofile(None)


def slow_among(calls):
    return [name for name in map("{0[0]}:{0[1]}".format, calls) if SLOW.match(name)]


def paste(gm, text, **form):
    review = gm.post(reverse("admin:bring-game"), {"text": text, **form})
    carried = {key: value for key, value in review.context["form"].initial.items() if value}
    return gm.post(reverse("admin:bring-game"), carried | {"save": ""})


def ways_to_save(gm, moves, folder):
    """Each is ready to be called, and answers with a redirect once it has saved."""
    name, text = f"Feats {moves}", "".join(MOVE.format(number=n) for n in range(moves))
    yield "paste", lambda: paste(gm, text, name=name)
    game = Game.objects.get(name=name)
    first, move = game.current, game.moves.first()
    yield "paste into", lambda: paste(gm, MOVE.format(number="x"), into=game.pk)
    yield "copy", lambda: gm.post(url(game, "copy"), {"name": "A copy"})
    page = Form(gm.get(url(game)))
    yield "save the game", lambda: page.post(summary="Changed")
    page = Form(gm.get(url(move)))
    yield "save a move", lambda: page.post(name="Changed")
    page.url = f"/preview/moves/{move.pk}/"
    yield "preview", lambda: page.post(name="Previewed")
    yield "duplicate", lambda: gm.post(url(move, "duplicate"))
    yield "order", lambda: gm.post(url(game, "order"), {"move": [game.moves.last().key]})
    yield "delete a move", lambda: gm.post(url(move, "delete"), {"post": "yes"})
    yield "restore", lambda: gm.post(url(first, "restore"))
    yield "delete the game", lambda: gm.post(url(game, "delete"), {"post": "yes"})
    (folder / "feats.md").write_text(text)
    yield "import", lambda: call_command("import", folder / "feats.md", stdout=StringIO())


@pytest.mark.django_db(transaction=True)
def test_every_way_to_save_a_game_does_its_slow_work_outside_the_lock(gm, tmp_path):
    work = {}
    for moves in (FEW, MANY):
        for way, save in ways_to_save(gm, moves, tmp_path):
            before = list(Revision.objects.values_list("pk"))
            with calls_under_lock() as calls:
                response = save()
            if way == "preview":
                assert "passages" in response.context
            else:
                assert list(Revision.objects.values_list("pk")) != before, way
            assert slow_among(calls) == [], way
            work[way, moves] = calls.total()
    growth = {way: (work[way, MANY] - work[way, FEW]) / (MANY - FEW) for way, _moves in work}
    most = MOST_CALLS_FOR_A_MOVE[connections["default"].vendor]
    assert {way: each for way, each in growth.items() if each > most} == {}


@pytest.mark.django_db(transaction=True)
def test_a_write_is_committed_without_waiting_for_its_rendering(cast, dice, sent, monkeypatch):
    other, draw, stored = connections.create_connection("default"), actions.update_between, []

    def version_stored():
        with other.cursor() as cursor:
            cursor.execute("SELECT version FROM campaigns_table WHERE id = %s", [cast.table.pk])
            return cursor.fetchone()[0]

    def draw_once_others_can_read_it(before, after):
        stored.append(until(lambda: version_stored() == after.table.version, "it is committed"))
        return draw(before, after)

    monkeypatch.setattr(actions, "update_between", draw_once_others_can_read_it)
    dice.load(6, 5)
    with closing(other):
        cast.actor.start("sneak-past")
    assert stored == [True]
    assert "Nobody saw a thing" in "".join(sent[-1]["fragments"])


@pytest.mark.django_db(transaction=True)
def test_a_write_whose_update_fails_to_render_still_reaches_every_screen(
    cast, dice, sent, monkeypatch
):
    monkeypatch.setattr(actions, "update_between", lambda *states: 1 / 0)
    dice.load(6, 5)
    cast.actor.start("sneak-past")
    assert sent == [{"type": "table.beat", "version": Table.objects.get(pk=cast.table.pk).version}]
    assert "Nobody saw a thing" in cast.other.card()


@pytest.mark.django_db(transaction=True)
def test_a_snapshot_that_reads_again_sees_one_moment_and_keeps_no_writer_waiting(cast, monkeypatch):
    seat, read, names = cast.gm.seat, snapshots._read, iter(["First", "Second"])
    other = connections.create_connection("default")

    def read_after_a_write(*arguments):
        with other.cursor() as cursor:
            cursor.execute("UPDATE campaigns_table SET version = version + 1")
            cursor.execute("UPDATE campaigns_seat SET name = %s", [next(names)])
        return read(*arguments)

    monkeypatch.setattr(snapshots, "_read", read_after_a_write)
    try:
        view = snapshots.snapshot(seat).view
    finally:
        other.close()
    assert view.table.version == Table.objects.get(pk=cast.table.pk).version - 1
    assert view.seats[seat.pk].name == "First"


@pytest.mark.django_db(transaction=True)
def test_a_log_is_deleted_in_short_transactions(cast, dice, monkeypatch):
    monkeypatch.setattr(deleting, "ROWS_AT_A_TIME", 2)
    for _roll in range(5):
        dice.load(6, 5)
        cast.actor.start("sneak-past")
    database, commit, left = connections["default"], connections["default"].commit, []

    def count_and_commit():
        left.append(Play.objects.count())
        commit()

    monkeypatch.setattr(database, "commit", count_and_commit)
    plays = Play.objects.count()
    deleting.delete_log(cast.table)
    assert left[:2] == [plays - 2, plays - 4]
    assert (cast.table.plays.count(), cast.table.receipts.count()) == (0, 0)
