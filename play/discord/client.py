"""One request to a webhook, and what its answer means.

`http.client` follows no redirect, logs no address, and tells a failure to connect, after which it
is safe to try again, from a later one, after which it isn't.
"""

import json
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection
from importlib.metadata import version
from typing import Any, NamedTuple

from .addresses import Address, is_id
from .models import Failure

SECONDS_TO_WAIT = 10
MOST_ANSWER_BYTES = 200_000
LONGEST_PAUSE = 24 * 60 * 60
LONG_PAUSE = 60
UNSTATED_PAUSE = 5
UNKNOWN_MESSAGE = 10008
"""Discord's code for one that somebody has deleted there."""


class Answer(NamedTuple):
    message: str = ""
    failure: str = ""
    is_limited: bool = False
    pause: float = 0
    """Seconds before the next request."""
    is_global: bool = False
    """The pause is for every webhook."""


def _seconds(*stated: Any) -> float:
    for each in stated:
        with suppress(TypeError, ValueError):
            if float(each) >= 0:
                return min(float(each), LONGEST_PAUSE)
    return UNSTATED_PAUSE


def _object(body: bytes) -> dict[str, Any]:
    """A proxy in front of Discord answers in HTML."""
    with suppress(ValueError):
        if isinstance(found := json.loads(body), dict):
            return found
    return {}


def _failure(status: int, said: dict[str, Any]) -> str:
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return "" if said.get("code") == UNKNOWN_MESSAGE else Failure.GONE
    if status in (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE):
        return Failure.UNREACHABLE
    by_class = {2: "", 3: Failure.REDIRECTED, 4: Failure.REJECTED}
    return by_class.get(status // 100, Failure.UNANSWERED)


def _read(status: int, headers: HTTPMessage, said: dict[str, Any]) -> Answer:
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        pause = _seconds(said.get("retry_after"), headers["Retry-After"])
        is_global = said.get("global") is True or headers["X-RateLimit-Global"] == "true"
        return Answer("", Failure.SLOWED if pause > LONG_PAUSE else "", True, pause, is_global)
    is_spent = headers["X-RateLimit-Remaining"] == "0"
    return Answer(
        message=said["id"] if is_id(said.get("id")) else "",
        failure=_failure(status, said),
        pause=_seconds(headers["X-RateLimit-Reset-After"]) if is_spent else 0,
    )


def send(address: Address, payload: dict[str, Any], message: str = "") -> Answer:
    """Post a message, or edit the one with this id."""
    scheme, _, host = address.origin.partition("://")
    kind = HTTPSConnection if scheme == "https" else HTTPConnection
    # Discord asks every client to begin its name so.
    agent = f"DiscordBot (Tabletop, {version('tabletop')})"
    headers = {"Content-Type": "application/json", "User-Agent": agent}
    with closing(kind(host, timeout=SECONDS_TO_WAIT)) as connection:
        try:
            connection.connect()
        except OSError:
            return Answer(failure=Failure.UNREACHABLE)
        try:
            method = "PATCH" if message else "POST"
            connection.request(method, address.target(message), json.dumps(payload), headers)
            with connection.getresponse() as response:
                said = _object(response.read(MOST_ANSWER_BYTES))
        except (OSError, HTTPException):
            # An edit does no harm by arriving twice.
            return Answer(failure=Failure.UNREACHABLE if message else Failure.UNANSWERED)
    return _read(response.status, response.headers, said)
