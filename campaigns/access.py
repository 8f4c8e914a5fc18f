"""Which seats a browser holds. Anyone who holds none at a table is told that it doesn't exist."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import HttpHeaders

from . import broadcasts
from .limits import YEAR
from .models import Device, Seat, new_secret
from .precompiled import Blank, Precompiled

DEVICE_COOKIE = "tabletop_device"
SEAT_HEADER = "Tabletop-Seat"
_SEAT_KEY = HttpHeaders.to_wsgi_name(SEAT_HEADER)

Visitor = AbstractBaseUser | AnonymousUser
Response = TypeVar("Response", bound=HttpResponse)


class NoSeatError(Http404):
    """The 404 page knows this by name. It is the same whether or not the table exists."""


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def seats_held(user: Visitor, cookies: Mapping[str, str]) -> QuerySet[Seat]:
    held = Q(pk__in=[])
    if secret := cookies.get(DEVICE_COOKIE):
        held |= Q(pk__in=Device.objects.filter(digest=digest_of(secret)).values("seat"))
    if user.is_authenticated:
        held |= Q(user=user.pk) | Q(held_by__user=user.pk)
    return Seat.objects.filter(held).select_related("table__game")


@Precompiled
def _seats_of_device() -> QuerySet[Seat]:
    held = Seat.objects.filter(table__slug=Blank("slug"), devices__digest=Blank("digest"))
    return held.order_by("role", "-pk")


def _seats_at(slug: str, user: Visitor, cookies: Mapping[str, str]) -> Iterator[Seat]:
    if user.is_authenticated:
        yield from Seat.objects.filter(table__slug=slug, user=user.pk)
        yield from Seat.objects.filter(table__slug=slug, held_by__user=user.pk)
    if secret := cookies.get(DEVICE_COOKIE):
        yield from _seats_of_device(slug=slug, digest=digest_of(secret))


def find_seat(user: Visitor, cookies: Mapping[str, str], slug: str, wanted: str) -> Seat | None:
    """One browser can hold several seats at a table, one to a tab; `wanted` says which is meant."""
    seats = _seats_at(slug, user, cookies)
    return next((seat for seat in seats if wanted in ("", str(seat.pk))), None)


def seat_or_404(request: HttpRequest, slug: str) -> Seat:
    wanted = request.META.get(_SEAT_KEY) or request.GET.get("seat", "")
    if seat := find_seat(request.user, request.COOKIES, slug, wanted):
        return seat
    raise NoSeatError


def player_seat(request: HttpRequest, slug: str) -> Seat | None:
    """The newest of this browser's seats at a table that is a player's."""
    seats = _seats_at(slug, AnonymousUser(), request.COOKIES)
    return next((seat for seat in seats if seat.role == Seat.Role.PLAYER), None)


def _device_secret(request: HttpRequest) -> str:
    if not request.COOKIES.get(DEVICE_COOKIE):
        request.COOKIES[DEVICE_COOKIE] = new_secret()
    return request.COOKIES[DEVICE_COOKIE]


def device_digest(request: HttpRequest) -> str:
    return digest_of(_device_secret(request))


def admit(request: HttpRequest, seat: Seat) -> None:
    """Let this browser hold the seat. The response must go through `remember_device`."""
    account = getattr(request, "user", AnonymousUser())
    seat.devices.get_or_create(digest=device_digest(request), defaults={"user_id": account.pk})


def vacate(seat: Seat) -> None:
    """Take the seat from every browser that holds it, and end its links."""
    seat.devices.all().delete()
    seat.links.all().delete()
    broadcasts.evict(seat)


def remember_device(request: HttpRequest, response: Response) -> Response:
    """Each visit starts the cookie's year afresh."""
    response.set_cookie(
        DEVICE_COOKIE,
        _device_secret(request),
        max_age=YEAR,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response
