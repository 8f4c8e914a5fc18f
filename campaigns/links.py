"""Addresses that people are handed."""

from datetime import timedelta

import segno
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString

from . import resets
from .models import Link, Seat

LIFETIMES = {
    Link.Purpose.MOVE_SEAT: timedelta(days=1),
    Link.Purpose.SHARE_TABLE: timedelta(days=7),
    Link.Purpose.OWN_TABLES: timedelta(days=7),
}


def issue(seat: Seat, purpose: Link.Purpose) -> Link:
    """A new link, which ends the seat's earlier one of this purpose."""
    seat.links.filter(purpose=purpose).delete()
    expires = timezone.now() + LIFETIMES[purpose] if purpose in LIFETIMES else None
    return seat.links.create(purpose=purpose, expires=expires)


def site_has_admin() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def first_gm_path() -> str | None:
    if site_has_admin():
        return None
    return Link.objects.get_or_create(purpose=Link.Purpose.FIRST_GM)[0].get_absolute_url()


def reset_path(account: User) -> str:
    """A new link, which ends the earlier one. Signing in, with either password, ends this one."""
    who = urlsafe_base64_encode(str(account.pk).encode())
    return reverse("reset-password", args=[who, resets.tokens.make_token(account)])


def public_url(request: HttpRequest, path: str) -> str:
    """The address as another device must write it, even if this one is at localhost."""
    return f"{import_string(settings.PUBLIC_ORIGIN_FINDER)(request)}{path}"


def scannable(request: HttpRequest, path: str) -> dict[str, str]:
    url = public_url(request, path)
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, svgclass="qr", light="#fff")
    # The picture is only paths; the address itself isn't in it.
    return {"path": path, "url": url, "qr_code": SafeString(svg)}
