"""Gets an import's work done: a little in the request, and any more in a process of its own.

There it can't hold the interpreter while a table rolls, and a parser's crash ends nothing else.
All that processes know of each other is in the row, so any worker can answer for any import.
"""

import logging
import os
import subprocess
import sys
import time
from contextlib import suppress
from datetime import timedelta
from threading import Thread
from uuid import uuid4

from django.conf import settings
from django.db import DatabaseError, IntegrityError, connection
from django.db.models import Case, F, QuerySet, TextField, Value, When
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from moves.models import Import

from .work import Worker, is_quick

logger = logging.getLogger(__name__)

BENCHES = 2
"""How many processes may work at once, on the whole site."""
MOST_TIME = timedelta(minutes=10)
SECONDS_BETWEEN_BEATS = 2
SILENCE = timedelta(seconds=30)
"""A claim that isn't renewed for this long has died with its server."""
_RELEASED = {"claim": None, "heard": None, "bench": None, "doing": "", "done": 0, "total": 0}


def start(wanted: Import) -> None:
    """Unless it has no work, or someone is at it: they look for more before they stop."""
    notice_deaths()
    row = Import.objects.light().filter(pk=wanted.pk, claim=None).first()
    if not (row and row.has_work):
        return
    claim = uuid4()
    if not Import.objects.filter(pk=row.pk, claim=None).update(claim=claim, heard=timezone.now()):
        return
    job = Import(pk=row.pk, claim=claim)
    # Another process couldn't see a row that isn't committed.
    if is_quick(row) or connection.in_atomic_block:
        _work_here(job)
    else:
        supervise = translation.override(translation.get_language())(_supervise)
        Thread(target=supervise, args=[job], name="import", daemon=True).start()


def finish(row: Import) -> None:
    """For a caller that has no way to come back later."""
    start(row)
    while (now := Import.objects.light().filter(pk=row.pk).first()) and now.has_work:
        time.sleep(0.2)
        start(now)


def notice_deaths() -> None:
    silent = Import.objects.filter(heard__lt=timezone.now() - SILENCE)
    if silent.exists():
        _stop(silent, _("The server stopped before this was finished."))


def _mine(job: Import) -> QuerySet[Import]:
    return Import.objects.filter(pk=job.pk, claim=job.claim)


def _stop(rows: QuerySet[Import], trouble: str) -> None:
    """A save that was cut short goes back to its review. One that got through is left be."""
    stages = Import.Stage
    is_over = When(stage__in=[stages.SAVED, stages.UNREADABLE], then="trouble")
    rows.update(
        trouble=Case(is_over, default=Value(trouble), output_field=TextField()),
        stage=Case(When(stage=stages.SAVING, then=Value(stages.REVIEW)), default=F("stage")),
        **_RELEASED,
    )


def _work_here(job: Import) -> None:
    try:
        Worker(job).run()
    except Exception:
        logger.exception("An import failed.")
        _stop(_mine(job), _crashed())
    else:
        _release(job)


def _release(job: Import) -> None:
    """A correction that came after the last look found the claim taken, and started nothing."""
    if _mine(job).update(**_RELEASED):
        start(job)


def _crashed() -> str:
    return _("The work stopped unexpectedly. A file may be damaged, or the server short of memory.")


def _supervise(job: Import) -> None:
    try:
        if trouble := _wait_for_a_bench(job) and _run(job):
            _stop(_mine(job), trouble)
        else:
            _release(job)
    except Exception:
        logger.exception("An import's process couldn't be run.")
        # If it is the database that is away, the claim's silence tells instead.
        with suppress(DatabaseError):
            _stop(_mine(job), _crashed())
    finally:
        connection.close()


def _beat(job: Import) -> bool:
    """False once the import has been discarded."""
    stands = _mine(job).update(heard=timezone.now())
    # Requests need all of the pool's connections.
    connection.close()
    return bool(stands)


def _wait_for_a_bench(job: Import) -> bool:
    while True:
        notice_deaths()
        for bench in range(BENCHES):
            with suppress(IntegrityError):
                return bool(_mine(job).update(bench=bench))
        _mine(job).update(doing=_("Waiting for other imports to finish"))
        if not _beat(job):
            return False
        time.sleep(SECONDS_BETWEEN_BEATS)


def _command(job: Import) -> list[str]:
    arguments = job.pk, job.claim, connection.settings_dict["NAME"], settings.DATA_DIR
    language = translation.get_language() or settings.LANGUAGE_CODE
    return [sys.executable, "-P", "-m", __package__, *map(str, arguments), language]


def _run(job: Import) -> str:
    """What went wrong, if anything did."""
    deadline = time.monotonic() + MOST_TIME.total_seconds()
    # The server's own code, whatever else lies in the current folder.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # No input reaches the command.
    process = subprocess.Popen(_command(job), env=environment, stdin=subprocess.DEVNULL)  # noqa: S603
    try:
        while _beat(job):
            with suppress(subprocess.TimeoutExpired):
                return _crashed() if process.wait(SECONDS_BETWEEN_BEATS) else ""
            if time.monotonic() > deadline:
                slow = _(
                    "It took more than %d minutes, and was stopped. Bring it in smaller parts."
                )
                return slow % (MOST_TIME // timedelta(minutes=1))
        return ""
    finally:
        process.kill()
        process.wait()
