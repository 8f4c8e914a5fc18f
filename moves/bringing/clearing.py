"""Imports that were given up, and their files."""

import shutil
from contextlib import suppress
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from moves.models import Import

KEPT = timedelta(days=14)
"""An unfinished import, from its last correction."""
_TO_GET_A_ROW = timedelta(hours=1)


def discard(row: Import) -> None:
    """Whoever is working on it notices, and stops."""
    folder = row.folder
    Import.objects.filter(pk=row.pk).delete()
    shutil.rmtree(folder, ignore_errors=True)


def clear_old() -> None:
    now, saved = timezone.now(), Q(stage=Import.Stage.SAVED)
    old = Import.objects.filter(~saved & Q(touched__lt=now - KEPT) | saved & Q(game=None))
    if old.exists():
        old.delete()
    folders = list(Import.folders().glob("*"))
    if not folders:
        return
    unread = Import.objects.filter(stage=Import.Stage.READING).values_list("pk", flat=True)
    wanted = {pk.hex for pk in unread}
    for folder in folders:
        # Another process may be clearing too.
        with suppress(FileNotFoundError):
            is_new = folder.stat().st_mtime > (now - _TO_GET_A_ROW).timestamp()
            if folder.name not in wanted and not is_new:
                shutil.rmtree(folder, ignore_errors=True)
