"""Addresses that people are handed."""

import segno
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString, mark_safe

from .models import Link


def site_has_admin() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def first_gm_path() -> str | None:
    if site_has_admin():
        return None
    return Link.objects.get_or_create(purpose=Link.Purpose.FIRST_GM)[0].get_absolute_url()


def public_url(request: HttpRequest, path: str) -> str:
    """The address as another device must write it, even if this one is at localhost."""
    return f"{import_string(settings.PUBLIC_ORIGIN_FINDER)(request)}{path}"


def qr_code(url: str) -> SafeString:
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, svgclass="qr", light="#fff")
    return mark_safe(svg)  # noqa: S308 - only paths; the address itself isn't in it
