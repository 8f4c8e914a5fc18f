"""Sending what is due. Several processes may do so at once, since each claims a webhook first."""

import json
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import override

from campaigns import writes
from campaigns.models import Table
from moves.engine import Pinned, Play, RefusalError
from moves.translating import for_reader

from ..translated_views import translated_play
from ..visibility import public_plays
from . import client, messages
from .addresses import Address
from .models import Delivery, Failure, Webhook

MOST_WAITING = 100
"""Cards for one table."""
MOST_TRIES = 6
FIRST_RETRY = 5
"""Seconds, which double with each try."""
CLAIM = timedelta(minutes=2)
"""It outlasts any request, and runs out only if its process has died."""


def is_for_discord(play: Play) -> bool:
    """Finished and public. A whisper stays at the table even if the GM reveals it there."""
    is_private = play.secret_with or (play.speech and play.speech.hearer_name)
    return not (is_private or any(prompt.holds for prompt in play.prompts))


def _due(webhook: Webhook) -> QuerySet[Delivery]:
    return webhook.deliveries.filter(due__isnull=False).order_by("due", "pk")


def _payload(webhook: Webhook, delivery: Delivery) -> dict[str, Any] | None:
    """The card as it now stands, if Discord should be told of it."""
    row, is_new = delivery.play, not delivery.digest
    # One that may have arrived, but whose id we never learnt, can be neither edited nor repeated.
    if not (is_new or delivery.message):
        return None
    if row is None:
        return messages.trial(webhook.table.name)
    for game, play in public_plays([row] if row.number > webhook.since else []):
        if is_for_discord(play) and not (is_new and play.ended == "undone"):
            if translation := for_reader(webhook.table.rules):
                return messages.card(
                    *translated_play(translation, set(), Pinned(game, play)), row.by
                )
            return messages.card(game, play, row.by)
    return None


def _record(webhook: Webhook, *, tell: bool = False, **columns: object) -> None:
    """By its key, since the GM may have removed it. An open page is told of a new failure."""
    if columns.get("failure"):
        columns["failed"] = timezone.now()
        tell |= columns["failure"] != webhook.failure
    with transaction.atomic():
        # The table's row comes first, as in every write.
        if tell:
            writes.refresh(Table.objects.filter(pk=webhook.table_id))
        Webhook.objects.filter(pk=webhook.pk).update(**columns)


def _send(webhook: Webhook, payload: dict[str, Any], message: str) -> client.Answer:
    try:
        address = Address.parse(webhook.address)
    except RefusalError:
        return client.Answer(failure=Failure.FORBIDDEN)
    return client.send(address, payload, message)


def _deliver(webhook: Webhook, delivery: Delivery) -> None:
    """Make one request at most, and give up the claim."""
    row = Delivery.objects.filter(pk=delivery.pk)
    # It stays due if its card changes again meanwhile.
    unchanged = row.filter(due=delivery.due)
    # A channel has no reader of its own, so it is told in the language of the GM who chose it.
    with override((webhook.set_by and webhook.set_by.language) or settings.LANGUAGE_CODE):
        payload = _payload(webhook, delivery)
    digest = sha256(json.dumps(payload).encode()).hexdigest()
    if payload is None or digest == delivery.digest:
        unchanged.update(due=None)
        _record(webhook, not_before=timezone.now())
        return
    if not delivery.message:
        # Beforehand, so that a server which stops midway doesn't post it twice.
        row.update(digest=digest)
    answer = _send(webhook, payload, delivery.message)
    setbacks = webhook.setbacks + 1 if answer.failure == Failure.UNREACHABLE else 0
    comes_again = answer.is_limited or 0 < setbacks < MOST_TRIES
    arrived = not (answer.is_limited or answer.failure)
    if arrived:
        row.update(digest=digest, message=answer.message)
    elif answer.failure != Failure.UNANSWERED:
        row.update(digest=delivery.digest)
    if not comes_again:
        unchanged.update(due=None)
    pause = max(answer.pause, FIRST_RETRY * 2 ** (setbacks - 1) if setbacks else 0)
    resumes = timezone.now() + timedelta(seconds=pause)
    if answer.is_global:
        Webhook.objects.filter(not_before__lt=resumes).update(not_before=resumes)
    news: dict[str, object] = {"delivered": timezone.now()} if arrived else {}
    news |= {"failure": answer.failure} if answer.failure else {}
    is_trial = delivery.play_id is None and not comes_again
    _record(webhook, tell=is_trial, not_before=resumes, setbacks=setbacks % MOST_TRIES, **news)


def _thin_out(webhook: Webhook) -> None:
    keeps = 0 if webhook.is_stopped else MOST_WAITING
    if surplus := list(_due(webhook).reverse().values_list("pk", flat=True)[keeps:]):
        Delivery.objects.filter(pk__in=surplus).update(due=None)
        if not webhook.is_stopped:
            _record(webhook, failure=Failure.CROWDED)


def _attend(webhook: Webhook) -> None:
    now = timezone.now()
    free = Webhook.objects.filter(pk=webhook.pk, not_before__lte=now)
    if webhook.not_before > now or not free.update(not_before=now + CLAIM):
        return
    if (delivery := _due(webhook).first()) is None:
        _record(webhook, not_before=now)
        return
    try:
        _deliver(webhook, delivery)
    except Exception:
        # Or one card that can't be worded would hold up all that follow.
        Delivery.objects.filter(pk=delivery.pk).update(due=None)
        raise


def send_round() -> datetime | None:
    """One card for each table that may send, so none waits for another's backlog.

    It returns when to come again, or None if nothing waits.
    """
    tables = Delivery.objects.filter(due__isnull=False).values("webhook")
    waiting = Webhook.objects.filter(table__in=tables).order_by("not_before")
    for webhook in waiting:
        _thin_out(webhook)
        _attend(webhook)
    return waiting.values_list("not_before", flat=True).first()
