"""Counts by address, kept in the cache so that they hold across processes.

A counter is one number under a keyed hash. It says nothing of what was asked, or by which seat,
so it can't tie a pause to a person.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, wraps
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address, ip_network
from time import time
from typing import Any
from unicodedata import normalize

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from . import limits
from .refusals import refused

View = Callable[..., Any]
FEWEST_BATCHES = 1000
"""So a worker may let in a thousandth more than a large rate, and a small one is exact."""
_parsed = lru_cache(ip_address)


def client_address(peer: str, forwarded_for: str) -> str:
    """The nearest hop that isn't a trusted proxy. Anything before it, the client could forge."""
    found = ""
    for hop in [peer, *reversed(forwarded_for.split(","))]:
        try:
            address = _parsed(hop.strip())
        except ValueError:
            break
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        # One household has a whole /64 to pick from.
        is_v6 = isinstance(address, IPv6Address)
        found = str(ip_network((address.packed, 64), strict=False) if is_v6 else address)
        if not any(address in network for network in settings.TRUSTED_PROXIES):
            break
    return found


def address_of(request: HttpRequest) -> str:
    peer = request.META.get("REMOTE_ADDR", "")
    return client_address(peer, request.META.get("HTTP_X_FORWARDED_FOR", ""))


@lru_cache(maxsize=512)
def _hashed(window: int, who: tuple[str, ...]) -> str:
    return salted_hmac(__name__, ascii((window, who))).hexdigest()


class Counter:
    """A cache that is down must not stop a game, so any fault of its own lets the request in."""

    def __init__(self, rate: limits.Rate, *who: str) -> None:
        window, elapsed = divmod(int(time()), rate.seconds)
        self.rate, self.seconds_left = rate, rate.seconds - elapsed
        self.key = f"{rate.name}:{_hashed(window, who)}"

    def spend(self) -> bool:
        """Count one, and say whether it is within the rate."""
        with suppress(Exception):
            if count := getattr(cache, "count", None):
                batch = self.rate.most // FEWEST_BATCHES
                return bool(count(self.key, self.seconds_left + 1, batch) <= self.rate.most)
            with suppress(ValueError):
                return cache.incr(self.key) <= self.rate.most
            first = cache.add(self.key, 1, self.seconds_left + 1)
            return first or cache.incr(self.key) <= self.rate.most
        return True

    def refund(self) -> None:
        with suppress(Exception):
            cache.decr(self.key)

    def refusal(self, reason: str) -> HttpResponse:
        minutes = math.ceil(self.seconds_left / limits.MINUTE)
        advice = ngettext("Try again in %d minute.", "Try again in %d minutes.", minutes) % minutes
        response = refused(f"{reason} {advice}", HTTPStatus.TOO_MANY_REQUESTS)
        response["Retry-After"] = self.seconds_left
        return response


def too_many_links(counter: Counter) -> HttpResponse:
    return counter.refusal(_("Too many wrong codes or links have come from your network."))


def guards_a_secret(view: View) -> View:
    """For a view whose address holds a secret, and which raises Http404 for a wrong one."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> Any:
        # Counted first and refunded after, so that guesses sent at once can't slip past.
        counter = Counter(limits.WRONG_LINKS, address_of(request))
        if not counter.spend():
            return too_many_links(counter)
        wrong = False
        try:
            return view(request, **kwargs)
        except Http404:
            wrong = True
            raise
        finally:
            if not wrong:
                counter.refund()

    return wrapper


def guards_a_password(view: View, *, signed_in: bool = False) -> View:
    """For a view that redirects when the password is right.

    Every count is of one address, so a guesser can't lock a GM out from elsewhere.
    """

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> Any:
        if request.method in ("GET", "HEAD"):
            return view(request, **kwargs)
        address = address_of(request)
        name = request.user.get_username() if signed_in else request.POST.get("username", "")
        counters = [
            Counter(limits.WRONG_PASSWORDS, address),
            Counter(limits.WRONG_PASSWORDS_FOR_A_NAME, address, normalize("NFKC", name.strip())),
        ]
        for counter in counters:
            if not counter.spend():
                return counter.refusal(_("Too many wrong passwords have come from your network."))
        response = view(request, **kwargs)
        if response.status_code == HTTPStatus.FOUND:
            for counter in counters:
                counter.refund()
        return response

    return wrapper
