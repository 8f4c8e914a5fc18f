"""The language in which a seat is sent its updates."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import get_language

from . import broadcasts, writes
from .models import Seat


def current() -> str:
    """That of the request being answered."""
    return get_language() or settings.LANGUAGE_CODE


def switch(seat: Seat, language: str) -> None:
    """A new version, so that every process reads the seat again. No screen shows anything new."""
    with transaction.atomic():
        table = writes.lock(seat.table_id)
        seats = list(table.seats.all())
        table.seats.filter(pk=seat.pk).update(language=language)
        table.version += 1
        table.save(update_fields=["version"])
    quiet = broadcasts.Update(audiences={each.audience: [] for each in seats})
    broadcasts.announce(table.pk, table.version, quiet)
