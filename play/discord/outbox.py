"""What waits to be sent. It is noted with the write, so a restart or a rollback can't part them."""

from django.db import transaction

from ..writer import Writer
from .courier import courier
from .dispatch import is_for_discord
from .models import Delivery


def note_changes(writer: Writer) -> None:
    """One query. The courier works out later whether a card now reads any differently."""
    table, before = writer.table, writer.began.plays
    changed = [
        Delivery(webhook_id=table.pk, play=writer.rows[number], due=table.version)
        for number, pinned in writer.plays.items()
        if is_for_discord(pinned.play) and pinned != before.get(number)
    ]
    if changed:
        Delivery.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["play"], update_fields=["due"]
        )
        transaction.on_commit(courier.wake, robust=True)


def note_trial(writer: Writer) -> None:
    """Further taps add nothing while one is waiting."""
    table = writer.table
    Delivery.objects.filter(webhook=table.pk, play=None).delete()
    Delivery.objects.create(webhook_id=table.pk, due=table.version)
    transaction.on_commit(courier.wake, robust=True)
