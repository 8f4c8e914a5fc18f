"""Which pages take a large body, and from whom. It is asked before there is a request to ask."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.http import HttpRequest, parse_cookie
from django.urls import Resolver404, resolve

from campaigns.accounts import RUN_TABLES

PERMISSIONS = {"admin:bring-game": "moves.add_game", "import-table": RUN_TABLES}
"""What each upload page requires, by its view's name."""


def permission_for(path: str) -> str | None:
    """None unless this is an upload page."""
    try:
        return PERMISSIONS.get(resolve(path).view_name)
    except Resolver404:
        return None


def is_permitted(cookies: str, permission: str) -> bool:
    request = HttpRequest()
    key = parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    user = get_user(request)
    return isinstance(user, User) and user.has_perm(permission)
