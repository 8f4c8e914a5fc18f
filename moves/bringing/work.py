"""The long work on an import: reading its files, working out its review, and saving its game."""

import json
import os
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from django.utils.translation import gettext as _

from moves.engine import FaultyRulesError, checks
from moves.files import FileError
from moves.importing.assembling import Decisions
from moves.importing.sources import read_download
from moves.importing.transcripts import Transcript
from moves.models import Import

from .plans import Brought, GivenUpError, Plan, as_json, packed, source_of, titled, unpacked
from .reviews import Review, review_of

SMALL_MOVES = 40
SMALL_TRANSCRIPT = 400_000
SMALL_GAME = 400
"""Within these moves, characters of JSON and moves of the game joined, a request does the work."""
SECONDS_BETWEEN_REPORTS = 0.5


def decisions_of(row: Import) -> Decisions:
    return Decisions.model_validate(json.loads(row.decisions))


def review_in(row: Import) -> Review:
    return Review.model_validate(json.loads(row.review))


def brought_by(row: Import) -> Brought:
    return unpacked(*json.loads(row.transcript))


def columns_for(brought: Brought) -> dict[str, object]:
    """Those of an import that has been read."""
    transcript = json.dumps(packed(brought))
    return {
        "stage": Import.Stage.REVIEW,
        "transcript": transcript,
        "source": source_of(brought),
        "is_small": len(brought.moves) <= SMALL_MOVES and len(transcript) <= SMALL_TRANSCRIPT,
    }


def is_quick(row: Import) -> bool:
    return row.is_small and not (row.game and row.game.moves.count() > SMALL_GAME)


class _OvertakenError(Exception):
    """A later correction, or Save, has made this review of no use."""


class Worker:
    """It writes to the row only while its claim stands."""

    def __init__(self, row: Import, *, is_watched: bool = False) -> None:
        self._mine = Import.objects.filter(pk=row.pk, claim=row.claim)
        self._is_watched = is_watched
        self._reported = 0.0

    def run(self) -> None:
        """Until nothing is left to do, since corrections may come in meanwhile."""
        with suppress(GivenUpError):
            while (row := self._mine.first()) and row.has_work:
                if row.stage == Import.Stage.READING:
                    self._read(row)
                elif row.stage == Import.Stage.SAVING:
                    self._save(row)
                else:
                    with suppress(_OvertakenError):
                        self._review(row)

    def _write(self, **columns: object) -> None:
        if not self._mine.update(**columns):
            raise GivenUpError

    def _is_due(self, total: int) -> bool:
        """Work that has no count is told only once, so its report is never passed over."""
        now = time.monotonic()
        if not self._is_watched or (total and now - self._reported < SECONDS_BETWEEN_REPORTS):
            return False
        self._reported = now
        return True

    def _report(self, doing: str, done: int, total: int) -> None:
        if self._is_due(total):
            self._write(doing=doing.replace("\0", ""), done=done, total=total)

    def _read(self, row: Import) -> None:
        self._report(_("Opening the files"), 0, 0)
        try:
            if not row.folder.is_dir():
                raise FileError(row.brought_as, _("It is no longer here. Upload it again."))
            brought = read_download(sorted(row.folder.iterdir()), self._report)
        except FileError as error:
            reason = str(error).replace(f"{row.folder}{os.sep}", "").replace("\0", "")
            self._write(stage=Import.Stage.UNREADABLE, trouble=reason)
        else:
            self._keep(row, titled(brought, PurePath(row.brought_as).stem))
        shutil.rmtree(row.folder, ignore_errors=True)

    def _keep(self, row: Import, brought: Brought) -> None:
        if row.game and not isinstance(brought, Transcript):
            whole = _("An export is a whole game, so it can't join another.")
            self._write(stage=Import.Stage.UNREADABLE, trouble=whole)
        else:
            self._write(**columns_for(brought))

    def _plan(self, row: Import) -> Plan:
        return Plan(brought_by(row), row.name, decisions_of(row), self._report)

    def _review(self, row: Import) -> None:
        self._report(_("Putting the game together"), 0, 0)
        plan = self._plan(row)
        base = row.game.current_id if row.game else None

        def report(doing: str, done: int, total: int) -> None:
            if self._is_due(total):
                current = self._mine.filter(stage=row.stage, edition=row.edition)
                if not current.update(doing=doing, done=done, total=total):
                    raise _OvertakenError

        plan = replace(plan, progress=report)
        review = review_of(plan.brought, plan.assembled(row.game)).but(decisions=plan.decisions)
        self._write(review=as_json(review), reviewed=row.edition, base=base)

    def _save(self, row: Import) -> None:
        self._report(_("Putting the game together"), 0, 0)
        try:
            self._plan(row).save(row.game, row.owner, row)
        except FaultyRulesError as error:
            faults = [fault.sentence for fault in checks.explained(error.faults, None)]
            lines = [_("Nothing was saved, because the rules fail the checks."), *faults]
            self._write(stage=Import.Stage.REVIEW, trouble="\n".join(lines))
