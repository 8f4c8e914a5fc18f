from functools import partial
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext as _

from moves.admin.keeping import counts_once
from moves.admin.tools import show
from moves.creating import create_game
from moves.engine import FaultyRulesError, checks, rules
from moves.importing.assembling.game import Assembled, assemble
from moves.importing.transcripts import Transcript
from moves.models import Game
from moves.publishing import revise_rules

from .forms import Brought, ReviewForm, SourceForm, review_data


def urlpatterns(site: admin.AdminSite) -> list[URLPattern]:
    return [path("bring/", site.admin_view(partial(bring, site=site)), name="bring-game")]


def _assembled(form: ReviewForm, brought: Brought, into: Game | None) -> Assembled:
    name = form.cleaned_data["name"]
    if isinstance(brought, rules.Game):
        return Assembled(brought.but(name=name or brought.name), [])
    return assemble(brought, name, into.current.read() if into and into.current else None)


def _save(request: HttpRequest, form: ReviewForm) -> HttpResponse:
    user, game, kept = cast(User, request.user), form.cleaned_data["into"], form.kept()
    if game:
        revise_rules(game, lambda into: _assembled(form, kept, into).game, user)
    else:
        game = create_game(_assembled(form, kept, None).game, user)
    done = _("%s is saved, and ready to play.") % game.name
    messages.success(request, format_html('{} <a href="/">{}</a>', done, _("Open a table")))
    return redirect("admin:moves_game_change", game.pk)


def _review(request: HttpRequest, site: admin.AdminSite, form: ReviewForm) -> HttpResponse:
    brought = form.corrected()
    if form.needs_another_look():
        messages.info(request, _("Your corrections were read. Nothing is saved yet."))
    elif "save" in form.data:
        try:
            return _save(request, form)
        except FaultyRulesError as error:
            for fault in checks.explained(error.faults, None):
                messages.error(request, fault.sentence)
    assembled = _assembled(form, brought, form.cleaned_data["into"])
    game, notes = assembled.game, assembled.notes
    data = review_data(brought, form.cleaned_data["name"] or game.name, form.cleaned_data["into"])
    context: dict[str, Any] = {"form": ReviewForm(request.user, initial=data), "game": game}
    if isinstance(brought, Transcript):
        context["reading"] = brought
        context["moves"] = [
            {"read": move, "notes": [*move.warnings, *assumed], "skipped": form.skips(place)}
            for place, (move, assumed) in enumerate(zip(brought.moves, notes, strict=True))
        ]
    return show(site, request, "bring_review", _("Check the reading"), **context)


@counts_once
def bring(request: HttpRequest, site: admin.AdminSite) -> HttpResponse:
    if not request.user.has_perm("moves.add_game"):
        raise PermissionDenied
    source = SourceForm(request.user)
    if "reading" in request.POST:
        review = ReviewForm(request.user, request.POST)
        if review.is_valid():
            return _review(request, site, review)
        messages.error(request, " ".join(str(each[0]) for each in review.errors.values()))
    elif request.method == "POST":
        source = SourceForm(request.user, request.POST, request.FILES)
        if source.is_valid():
            data = source.cleaned_data
            first = review_data(data["brought"], data["name"], data["into"])
            review = ReviewForm(request.user, first)
            if review.is_valid():
                return _review(request, site, review)
    return show(site, request, "bring", _("Bring a game"), form=source)
