"""A GM's socket lasts only as long as the sign-in that opened it."""

from collections.abc import Collection

from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models import Q, QuerySet
from django.utils import timezone

from . import broadcasts
from .models import Connection, Seat


def lapsed(connections: QuerySet[Connection]) -> list[Connection]:
    """Those whose browser would be asked to sign in, were it to make a request now."""
    of_gms = connections.exclude(session_key="")
    sockets = list(of_gms.select_related("seat__user", "seat__held_by__user"))
    if not sockets:
        return []
    sessions = Session.objects.filter(
        pk__in=of_gms.values("session_key"), expire_date__gt=timezone.now()
    )
    proofs = {each.pk: each.get_decoded().get(HASH_SESSION_KEY) for each in sessions}
    return [
        each
        for each in sockets
        if not _proves(proofs.get(each.session_key), (each.seat.held_by or each.seat).user)
    ]


def _proves(proof: str | None, account: User | None) -> bool:
    return account is not None and account.is_active and proof == account.get_session_auth_hash()


def session_ended(instance: Session, **_signal: object) -> None:
    """All of a seat's sockets close. A page that is still signed in opens another."""
    for seat in Seat.objects.filter(connections__session_key=instance.pk).distinct():
        broadcasts.evict(seat)


def account_saved(
    instance: User, created: bool, update_fields: Collection[str] | None, **_signal: object
) -> None:
    if not created and (update_fields is None or {"password", "is_active"} & {*update_fields}):
        theirs = Connection.objects.filter(Q(seat__user=instance) | Q(seat__held_by__user=instance))
        for seat in {each.seat for each in lapsed(theirs)}:
            broadcasts.evict(seat)
