"""An import's work in a process of its own, and what is left when it goes wrong."""

import os
import sys
import threading
from datetime import timedelta
from io import BytesIO, StringIO
from uuid import uuid4

import pytest
from django.core.management.base import OutputWrapper
from django.urls import reverse
from django.utils import timezone

from moves.bringing import clearing, jobs, uploads, work
from moves.management.progress import Meter
from moves.models import Game, Import

from .bringing import BRING, LEAP, Desk, bundled, desk  # noqa: F401

# ruff: noqa: F811 - the fixture


@pytest.fixture
def big(transactional_db, client, monkeypatch):
    """A desk at which even a small paste counts as long work."""
    monkeypatch.setattr(uploads, "SMALL_BYTES", 0)
    monkeypatch.setattr(jobs, "SECONDS_BETWEEN_BEATS", 0.05)
    yield Desk(client)
    supervisors_end()


def supervisors_end():
    for thread in threading.enumerate():
        if thread.name == "import":
            thread.join()


def run_instead(monkeypatch, code):
    monkeypatch.setattr(jobs, "_command", lambda _job: [sys.executable, "-S", "-c", code])


def test_long_work_is_done_by_another_process(big, monkeypatch):
    monkeypatch.setattr(work.Worker, "run", lambda _worker: pytest.fail("It ran in the server."))
    big.bring(text=LEAP)
    assert "<progress" in big.page().text
    supervisors_end()
    assert big.client.get(big.address + "progress/")["HX-Refresh"] == "true"
    assert [each["read"].name for each in big.page().context["moves"]] == ["Leap", "Haggle"]
    assert (big.row.claim, big.row.bench, big.row.folder.exists()) == (None, None, False)


def test_a_small_paste_needs_no_process(transactional_db, client, monkeypatch):
    monkeypatch.setattr(jobs, "Thread", None)
    desk = Desk(client)
    desk.bring(text=LEAP)
    assert desk.save().moves.count() == 2


def test_a_process_that_dies_says_so_and_can_be_tried_again(big, monkeypatch):
    run_instead(monkeypatch, "import os; os._exit(139)")
    big.bring(text=LEAP)
    supervisors_end()
    assert "stopped unexpectedly" in big.page().text
    monkeypatch.setattr(jobs, "is_quick", lambda _row: True)
    assert "Haggle" in big.post({}).text


def test_a_process_is_ended_when_its_time_is_up(big, monkeypatch):
    run_instead(monkeypatch, "import time; time.sleep(600)")
    monkeypatch.setattr(jobs, "MOST_TIME", timedelta())
    big.bring(text=LEAP)
    supervisors_end()
    assert "and was stopped" in big.page().text
    assert big.row.bench is None


def test_only_so_many_run_at_once_and_discarding_ends_the_work(big, monkeypatch):
    run_instead(monkeypatch, "import time; time.sleep(600)")
    for _each in range(jobs.BENCHES + 1):
        big.bring(text=LEAP)
    while not Import.objects.filter(doing__startswith="Waiting").exists():
        threading.Event().wait(0.02)
    assert Import.objects.exclude(bench=None).count() == jobs.BENCHES
    assert "still being read" in big.bring(text=LEAP).text
    rows = list(Import.objects.all())
    for row in rows:
        big.client.post(reverse("admin:bring-discard", args=[row.pk]))
    supervisors_end()
    assert not Import.objects.exists()
    assert not any(row.folder.exists() for row in rows)


def test_a_save_whose_server_died_goes_back_to_its_review(desk):
    desk.bring(text=LEAP)
    desk.post({"name-0": "Vault"})
    long_ago = timezone.now() - 2 * jobs.SILENCE
    Import.objects.update(stage="saving", claim=uuid4(), heard=long_ago, bench=0)
    assert "The server stopped" in desk.page().text
    assert desk.save().moves.first().name == "Vault"


def test_a_save_that_has_lost_its_claim_saves_nothing(desk, monkeypatch):
    desk.bring(text=LEAP)
    Import.objects.update(stage="saving", claim=uuid4())
    worker = work.Worker(desk.row)
    monkeypatch.setattr(worker, "_report", lambda *_told: Import.objects.all().delete())
    worker.run()
    assert not Game.objects.exists()


def test_what_was_given_up_is_cleared_with_its_files(desk):
    desk.bring(text=LEAP)
    saved = desk.save()
    old, orphan, new = Import.objects.create(owner=desk.user), Import(), Import()
    for row in (old, orphan, new):
        row.folder.mkdir(parents=True)
    for row in (old, orphan):
        os.utime(row.folder, (0, 0))
    Import.objects.update(touched=timezone.now() - clearing.KEPT)
    desk.client.get(reverse(BRING))
    assert Import.objects.get().game == saved
    assert [row.folder.exists() for row in (old, orphan, new)] == [False, False, True]


def test_an_account_goes_with_its_imports(desk):
    desk.bring(text=LEAP)
    desk.user.delete()
    assert not Import.objects.exists()


def test_uploaded_names_are_made_fit_for_any_system(tmp_path):
    paths = ["../up.md", "/root.md", "C:\\notes\\a.md", "aux.md", "why?.md", "a.md", "a.md"]
    uploads.store([uploads.Upload(path, 1, BytesIO(b"x")) for path in paths], tmp_path / "in")
    stored = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.md")}
    expected = ["._/up", "root", "C__notes_a", "_aux", "why_", "a", "a (2)"]
    assert stored == {f"in/{name}.md" for name in expected}


@pytest.mark.parametrize(
    ("name", "content", "is_small"),
    [("a.md", b"Leap", True), ("a.md", b"%PDF-1.7", False), ("a.js", b"1", False)],
)
def test_native_parsers_never_run_in_a_request(tmp_path, name, content, is_small):
    (tmp_path / name).write_bytes(content)
    assert uploads.is_small(tmp_path) == is_small


def shown(is_terminal, **pauses):
    out = StringIO()
    out.isatty = lambda: is_terminal
    with Meter(OutputWrapper(out)) as meter:
        vars(meter).update(pauses)
        meter("Reading \x1b[2Jpages", 1, 4)
    return out.getvalue()


def test_progress_is_redrawn_in_a_terminal_and_plain_in_a_log():
    line = "[#####               ] Reading  [2Jpages: 1 of 4"
    assert shown(True, seconds_between_draws=0) == f"\r{line}\r\r{' ' * len(line)}\r"
    assert shown(False, seconds_between_lines=0) == "Reading  [2Jpages: 1 of 4\n"
    assert shown(False, seconds_between_lines=600) == ""
