"""The phone beside a playbook's page follows the form as it is typed.

The rules that saving would publish are too long for an address, so they wait in the cache: one set
for each account and page, which bounds their room.
"""

from hashlib import sha256
from typing import cast

from django.contrib import admin
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST

from campaigns.views import form_methods
from moves.admin.ownership import editable_games
from moves.admin.playbook.page import PlaybookAdmin
from moves.engine import Game
from moves.models import Playbook

from . import drafts
from .making import making_screen
from .views import for_editors

SECONDS_KEPT = 3600


def _slot(request: HttpRequest, page: int) -> str:
    return f"typed-playbook:{request.user.pk}:{page}"


@require_POST
@for_editors
def typed(request: HttpRequest, page: int) -> HttpResponse:
    """`page` is the playbook's id, or 0 for a new one, whose game is in the query."""
    editor = cast("PlaybookAdmin", admin.site.get_model_admin(Playbook))
    rows = Playbook.objects.filter(game__in=editable_games(request.user))
    saved = get_object_or_404(rows, pk=page) if page else None
    may_add = not saved and editor.has_add_permission(request) and editor.game_of(request, None)
    if not (editor.has_change_permission(request, saved) if saved else may_add):
        raise PermissionDenied
    try:
        rules, key = drafts.playbook_as_typed(request, editor, saved)
    except drafts.UnfitDraftError as unfit:
        return render(request, "preview/playbook_reply.html", {"faults": unfit.faults})
    text = rules.model_dump_json()
    digest = sha256(text.encode()).hexdigest()[:16]
    cache.set(_slot(request, page), (digest, text, key), SECONDS_KEPT)
    address = reverse("preview:making-as-typed", args=[page, digest])
    return render(request, "preview/playbook_reply.html", {"address": address})


@form_methods
@xframe_options_sameorigin
@for_editors
def making(request: HttpRequest, page: int, digest: str) -> HttpResponse:
    kept, text, key = cache.get(_slot(request, page), ("", "", ""))
    if kept != digest:
        return render(request, "preview/stale.html")
    return making_screen(request, Game.model_validate_json(text), key)
