from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from pydantic import ValidationError

from moves.admin.ownership import may_edit, visible_games
from moves.engine import RefusalError, checks, queries, rules
from moves.models import Game, Move

from . import drafts, screens, taps
from .trials import Trial

MOST_RATING = 20

P = ParamSpec("P")


class RatingForm(forms.Form):
    rating = forms.IntegerField(
        label=_("With a stat of"), min_value=-MOST_RATING, max_value=MOST_RATING
    )


def _editor() -> admin.ModelAdmin[Any]:
    return admin.site.get_model_admin(Move)


def for_editors(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Refuses outright, since a redirect to the sign-in page would end up inside the panel."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not (admin.site.has_permission(request) and _editor().has_view_permission(request)):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    return never_cache(guarded)


def _open_game(request: HttpRequest, key: object) -> Game:
    try:
        return get_object_or_404(visible_games(request.user), pk=int(str(key)))
    except ValueError:
        raise Http404 from None


def _panel(request: HttpRequest, game: Game, read: Callable[[], drafts.Draft]) -> HttpResponse:
    try:
        draft = read()
    except drafts.UnfitDraftError as unfit:
        return render(request, "preview/faults.html", {"faults": unfit.faults})
    form = RatingForm(request.GET)
    rating = form.cleaned_data["rating"] if form.is_valid() else 1
    rules, written = draft.game, draft.game.moves_by_key[draft.move]
    trial = Trial.of(game.pk, draft, rating)
    host = rules.moves_by_key[trial.host] if trial else None
    context = {
        "passages": queries.read_back(rules, written),
        "advice": checks.explained(checks.advice(rules, written), None),
        "rating": rating,
        "chances": screens.chances(rules, written, rating),
        "outcomes": screens.outcomes(rules, host, written) if host else {},
        "host": host if host is not written else None,
        "trial": trial,
    }
    return render(request, "preview/reading.html", context)


@require_POST
@for_editors
def new_move(request: HttpRequest) -> HttpResponse:
    game, editor = _open_game(request, request.POST.get("game")), _editor()
    if not (editor.has_add_permission(request) and may_edit(request.user, game)):
        raise PermissionDenied
    return _panel(request, game, lambda: drafts.as_typed(request, editor, None))


@require_POST
@for_editors
def written(request: HttpRequest) -> HttpResponse:
    """For a move that is being written in sentences, whose own page shows its faults."""
    game = _open_game(request, request.POST.get("game"))
    if not may_edit(request.user, game):
        raise PermissionDenied
    if draft := drafts.as_written(request, game):
        return _panel(request, game, lambda: draft)
    return render(request, "preview/waiting.html")


@require_http_methods(["GET", "POST"])
@for_editors
def move(request: HttpRequest, key: int) -> HttpResponse:
    """The move as it is saved or, if its form is posted, as it is typed."""
    saved, editor = get_object_or_404(Move, pk=key), _editor()
    game = _open_game(request, saved.game_id)
    typed = request.method == "POST"
    if not (editor.has_change_permission if typed else editor.has_view_permission)(request, saved):
        raise PermissionDenied
    if typed:
        return _panel(request, game, lambda: drafts.as_typed(request, editor, saved))
    return _panel(request, game, lambda: drafts.as_saved(saved))


@require_safe
@xframe_options_sameorigin
@for_editors
def phone(request: HttpRequest) -> HttpResponse:
    return render(request, "preview/phone.html")


@require_POST
@for_editors
def tap(request: HttpRequest) -> HttpResponse:
    """With no address, this shows the trial as it begins."""
    try:
        trial = Trial.unsealed(request.POST.get("trial", ""))
    except (BadSignature, ValidationError):
        reason = _("This test is out of date. Reload the page.")
        return JsonResponse({"refusal": reason}, status=400)
    _open_game(request, trial.game_id)
    forced = next((each for each in rules.QUALITIES if each == request.POST.get("forced")), None)
    try:
        if not (address := request.POST.get("address")):
            trial.begin(forced)
        elif (panel := taps.carry_out(trial, address, request.POST, forced)) is not None:
            return JsonResponse({"html": panel})
    except RefusalError as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=409)
    shown = {"html": screens.phone(trial), "accent": trial.game.accent}
    return JsonResponse({**shown, "trial": trial.sealed()})
