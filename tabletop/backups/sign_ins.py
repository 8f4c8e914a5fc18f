"""Who is signed in. A backup holds no secret key: the site that restores it signs these afresh."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone

from .archive import Section

SECTION = "sign-ins"


def _proof(data: dict[str, Any]) -> str | None:
    user = User.objects.filter(pk=data.get(SESSION_KEY, 0)).only("password").first()
    return user.get_session_auth_hash() if user else None


def _rows() -> Iterator[list[Any]]:
    for session in Session.objects.filter(expire_date__gt=timezone.now()).iterator():
        data = session.get_decoded()
        # One that a change of password has ended must not come back.
        if data.pop(HASH_SESSION_KEY, "") == _proof(data):
            yield [session.session_key, data, session.expire_date]


def read() -> Section:
    return Section(SECTION, ["key", "data", "expires"], _rows())


def insert(rows: Iterable[list[Any]]) -> None:
    for key, data, expires in rows:
        Session.objects.save(key, data | {HASH_SESSION_KEY: _proof(data)}, expires)
