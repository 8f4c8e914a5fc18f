"""A table travels in short steps, which other tables neither wait for nor see."""

import gzip
import io
import json
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from itertools import count
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.models import F

from campaigns.models import Table
from moves.engine import state
from moves.models import Game, Move, Revision
from play.models import Appearance, Play
from play.transfer import exporting, files, importing, packed, unfinished
from play.transfer.models import Import
from tests.play.cast import Cast, dice, stored

pytestmark = pytest.mark.django_db(transaction=True)
SLOW_PARTS = ("/moves/engine/", "/pydantic/", "/django/template/", "/play/transfer/renaming")


def with_a_log(game, plays):
    cast, dice.fallback = Cast(game), lambda sides: 1
    cast.actor.post(f"/t/{cast.table.slug}/dice/roll/", formula="d6", words="Again " * 150)
    first = cast.table.plays.first()
    rows = [copy(first) for _play in range(plays - 1)]
    for number, row in enumerate(rows, start=first.number + 1):
        row.pk, row.number = None, number
    Appearance.objects.bulk_create(
        Appearance(play=row, character_id=cast.actor.key) for row in Play.objects.bulk_create(rows)
    )
    Table.objects.filter(pk=cast.table.pk).update(version=F("version") + plays)
    return cast


def meanwhile(request):
    """On a connection of its own. It would never end if the caller held a lock that it needs."""

    def run():
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(run).result()


def everything():
    return stored(), [list(model.objects.values("pk")) for model in (Game, Move, Revision)]


@contextmanager
def slow_calls_in_transactions():
    found, database = set(), connection.cursor().db

    def note(frame, event, _argument):
        if event == "call" and database.in_atomic_block:
            found.add(frame.f_code.co_filename.replace("\\", "/"))

    slow = []
    sys.setprofile(note)
    try:
        yield slow
    finally:
        sys.setprofile(None)
    assert any("/django/db/" in path for path in found)
    slow += [path for path in found if any(part in path for part in SLOW_PARTS)]


def test_an_import_only_writes_under_the_lock_and_few_plays_at_a_time(game, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 10)
    cast = with_a_log(game, 35)
    content, counts = files.pack(exporting.export_table(cast.table.pk)), []
    write = importing.short_write

    @contextmanager
    def counted(table):
        assert not connection.in_atomic_block
        before = table.plays.count()
        with write(table):
            yield
        counts.append(table.plays.count() - before)

    monkeypatch.setattr(importing, "short_write", counted)
    with slow_calls_in_transactions() as slow:
        importing.import_table(files.unpack(io.BytesIO(content)), cast.gm.seat.user)
    assert slow == []
    assert [each for each in counts if each] == [10, 10, 10, 5]


def test_long_records_make_shorter_batches(game, monkeypatch):
    plays = exporting.export_table(with_a_log(game, 6).table.pk).plays
    monkeypatch.setattr(importing, "BATCH_BYTES", sum(plays.sizes[:2]) - 10)
    assert [len(batch) for batch in importing._batches(plays)] == [2, 2, 2]


class Killed(BaseException):
    """No handler runs, as when the process dies."""


def test_an_import_killed_at_any_write_is_never_seen_and_is_cleared_away(game, monkeypatch):
    cast = with_a_log(game, 3)
    document, write = exporting.export_table(cast.table.pk), unfinished.short_write
    before, home = everything(), cast.gm.get("home").text

    for fatal in count():
        writes = count()

        def dying(table, writes=writes, fatal=fatal):
            if next(writes) == fatal:
                raise Killed
            return write(table)

        for module in (importing, unfinished):
            monkeypatch.setattr(module, "short_write", dying)
        try:
            importing.import_table(document, cast.gm.seat.user)
            break
        except Killed:
            assert cast.gm.get("home").text == home
            cast.gm.get(Import.objects.get().table.get_absolute_url(), expect=404)
            unfinished.discard_unfinished()
            assert everything() == before
    assert fatal > 5
    assert cast.gm.get("home").text != home
    assert not Import.objects.exists()


def test_the_next_import_clears_a_dead_one_but_not_a_live_one(game, monkeypatch):
    cast = with_a_log(game, 1)
    document, user = exporting.export_table(cast.table.pk), cast.gm.seat.user

    def die(*_arguments):
        raise Killed

    with monkeypatch.context() as patch:
        patch.setattr(importing, "_try_pages", die)
        for _import in range(2):
            with pytest.raises(Killed):
                importing.import_table(document, user)
    dead, live = Import.objects.order_by("pk")
    Import.objects.filter(pk=dead.pk).update(touched=F("touched") - unfinished.DEAD_AFTER)
    importing.import_table(document, user)
    assert list(Import.objects.all()) == [live]
    assert not Table.objects.filter(pk=dead.table_id).exists()


def test_an_import_that_is_cleared_away_while_it_runs_says_so(game, monkeypatch):
    cast = with_a_log(game, 1)
    document, before = exporting.export_table(cast.table.pk), everything()
    monkeypatch.setattr(
        importing, "_store_clocks", lambda *_: meanwhile(unfinished.discard_unfinished)
    )
    with pytest.raises(files.BadFileError, match="interrupted"):
        importing.import_table(document, cast.gm.seat.user)
    assert everything() == before


def test_a_table_plays_on_during_its_export_which_is_still_one_version(game, monkeypatch):
    cast = with_a_log(game, 3)
    alone, record = exporting.export_table(cast.table.pk), exporting._character

    def interrupted(row):
        meanwhile(lambda: cast.actor.post(f"/t/{cast.table.slug}/dice/roll/", formula="d6"))
        return record(row)

    monkeypatch.setattr(exporting, "_character", interrupted)
    disturbed = exporting.export_table(cast.table.pk)
    assert cast.table.plays.count() > 3
    assert disturbed.model_dump() == alone.model_dump()


def test_more_plays_add_little_to_the_memory_that_a_file_takes(game):
    cast = with_a_log(game, 1_000)

    def measure():
        tracemalloc.start()
        content = files.pack(exporting.export_table(cast.table.pk))
        files.unpack(io.BytesIO(content))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak, gzip.decompress(content)

    many, text = measure()
    assert len(json.loads(text)["plays"]) == 1_000
    cast.table.plays.filter(number__gt=500).delete()
    few, less = measure()
    assert many - few < len(text) - len(less)


def test_a_long_list_of_records_gives_way_to_other_threads(monkeypatch):
    pauses = []
    monkeypatch.setattr(packed.time, "sleep", pauses.append)
    stretches = [state.Line(text="Any")] * (3 * packed.RECORDS_AT_A_STRETCH)
    records = packed.Packed(state.Line, SimpleNamespace(spend=bool), stretches)
    assert (len([*records.texts()]), len(pauses)) == (len(stretches), 6)
