"""Settings for a server with a fault planted in it, which SOAK_PLANTED names."""

import os
from itertools import count

from django.db import transaction

from tabletop.settings import *  # noqa: F403
from tabletop.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.{os.environ['SOAK_PLANTED']}"]


def lost_action(get_response):
    """Some writes are answered, and then rolled back."""
    posts = count(1)

    def respond(request):
        if request.method != "POST" or next(posts) % 5:
            return get_response(request)
        with transaction.atomic():
            response = get_response(request)
            transaction.set_rollback(True)
        return response

    return respond


def doubled_action(get_response):
    """A token that comes again is taken for a new one."""
    seen = set()

    def respond(request):
        if token := request.POST.get("once"):
            request.POST = request.POST.copy()
            request.POST["once"] += "-again" * (token in seen)
            seen.add(token)
        return get_response(request)

    return respond


def unsaved_sheet(get_response):
    """Cards tell of changes that never reach a sheet's row."""
    from characters.models import Character  # noqa: PLC0415

    fill_in = Character.fill_in
    Character.fill_in = lambda row, sheet: None if row.pk else fill_in(row, sheet)
    return get_response


def stale_screen(get_response):
    """Updates leave out the cards."""
    from campaigns.broadcasts import Update  # noqa: PLC0415

    def html_for(update, audience):
        fragments = (update.fragments[place] for place in update.audiences.get(audience, ()))
        return "".join(each for each in fragments if 'id="card-' not in each)

    Update.html_for = html_for
    return get_response


def leaked_secret(get_response):
    """Everyone is in on every play."""
    from play import visibility  # noqa: PLC0415

    visibility.knows_of = lambda _hand, _play: True
    return get_response
