"""A GM's socket lasts only as long as the sign-in that opened it."""

from collections.abc import Collection
from functools import lru_cache

from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from . import broadcasts
from .models import Connection, Seat

MOST_PROOFS_KEPT = 20_000


def lapsed(connections: QuerySet[Connection]) -> list[int]:
    """The ids of those whose browser would be asked to sign in, were it to make a request now."""
    session = Session.objects.filter(pk=OuterRef("session_key"), expire_date__gt=timezone.now())
    rows = connections.exclude(session_key="").values_list(
        "pk",
        Subquery(session.values("session_data")),
        Coalesce("seat__held_by__user__password", "seat__user__password"),
        Coalesce("seat__held_by__user__is_active", "seat__user__is_active"),
    )
    return [
        key
        for key, signed, password, is_active in rows
        if not (signed and is_active and _proves(signed, password))
    ]


@lru_cache(MOST_PROOFS_KEPT)
def _proves(session_data: str, password: str) -> bool:
    """Each heartbeat asks again, and the same two always give the same answer."""
    proof = Session(session_data=session_data).get_decoded().get(HASH_SESSION_KEY)
    return proof == User(password=password).get_session_auth_hash()


def session_ended(instance: Session, **_signal: object) -> None:
    """All of a seat's sockets close. A page that is still signed in opens another."""
    for seat in Seat.objects.filter(connections__session_key=instance.pk).distinct():
        broadcasts.evict(seat)


def account_saved(
    instance: User, created: bool, update_fields: Collection[str] | None, **_signal: object
) -> None:
    if not created and (update_fields is None or {"password", "is_active"} & {*update_fields}):
        theirs = Connection.objects.filter(Q(seat__user=instance) | Q(seat__held_by__user=instance))
        for seat in Seat.objects.filter(connections__in=lapsed(theirs)).distinct():
            broadcasts.evict(seat)
