from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from moves.admin.keeping import counts_once
from moves.bringing import clearing, jobs, uploads
from moves.bringing.plans import as_json
from moves.bringing.work import decisions_of, review_in
from moves.files import FileError
from moves.models import Import
from moves.templatetags.bringing import in_words

from . import pages
from .browsing import Spot
from .corrections import Corrections
from .forms import DestinationForm, ReviewForm, SourceForm, joinable_games

FOLLOWS = "follows"
"""Marks a post from the page, which follows the work. Any other is answered once it is done."""
RowView = Callable[[HttpRequest, admin.AdminSite, Import], HttpResponse]


def urlpatterns(site: admin.AdminSite) -> list[URLPattern]:
    def own(view: RowView) -> Callable[..., HttpResponse]:
        def with_row(request: HttpRequest, pk: UUID) -> HttpResponse:
            _require_permission(request)
            return view(request, site, get_object_or_404(Import, pk=pk, owner=request.user))

        return site.admin_view(with_row)

    return [
        path("bring/", site.admin_view(partial(bring, site=site)), name="bring-game"),
        path("bring/<uuid:pk>/", own(review), name="bring-review"),
        path("bring/<uuid:pk>/progress/", own(progress), name="bring-progress"),
        path("bring/<uuid:pk>/discard/", own(discard), name="bring-discard"),
    ]


def _require_permission(request: HttpRequest) -> None:
    if not request.user.has_perm("moves.add_game"):
        raise PermissionDenied


def _now(row: Import) -> Import:
    return get_object_or_404(Import, pk=row.pk)


@counts_once
def bring(request: HttpRequest, site: admin.AdminSite) -> HttpResponse:
    _require_permission(request)
    clearing.clear_old()
    source = SourceForm(request.user)
    if "reading" in request.POST:
        whole = ReviewForm(request.user, request.POST)
        if whole.is_valid():
            return _review_at_once(request, site, whole)
        messages.error(request, " ".join(str(each[0]) for each in whole.errors.values()))
    elif request.method == "POST":
        source = SourceForm(request.user, request.POST, request.FILES)
        if source.is_valid() and (row := _begin(source)):
            if FOLLOWS in request.POST:
                return redirect(row)
            return pages.page_of(request, site, row, Spot())
    return pages.source_page(request, site, source)


def _begin(form: SourceForm) -> Import | None:
    """What is known at once to be unreadable is refused on the form, which still holds it."""
    data = form.cleaned_data
    row = Import(owner=form.user, name=data["name"], game=data["into"], pasted=data["text"])
    try:
        uploads.store(data["files"], row.folder)
    except FileError as error:
        row.stage, row.trouble = Import.Stage.UNREADABLE, str(error)
    else:
        row.brought_as, row.is_small = data["brought_as"], uploads.is_small(row.folder)
        row.save()
        (jobs.start if FOLLOWS in form.data else jobs.finish)(row)
        row = _now(row)
    if row.stage != Import.Stage.UNREADABLE:
        return row
    form.add_error(None, in_words(row.trouble))
    clearing.discard(row)
    return None


def _store(
    request: HttpRequest, row: Import, posted: Corrections, going: dict[str, Any], *, saves: bool
) -> None:
    """Lays the post over what is stored, which another tab may be doing too."""
    while row.stage == Import.Stage.REVIEW:
        earlier = decisions_of(row)
        decisions, rewords = posted.over(earlier), posted.rewords(earlier)
        is_changed = decisions != earlier or going["into"] != row.game
        if Import.objects.filter(pk=row.pk, stage=row.stage, edition=row.edition).update(
            decisions=as_json(decisions),
            edition=row.edition + is_changed,
            stage=Import.Stage.SAVING if saves and not rewords else row.stage,
            name=going["name"],
            game=going["into"],
            trouble="",
            touched=timezone.now(),
        ):
            if rewords and not request.headers.get("HX-Request"):
                messages.info(request, _("Your corrections were read. Nothing is saved yet."))
            return
        row = _now(row)


def _review_at_once(request: HttpRequest, site: admin.AdminSite, form: ReviewForm) -> HttpResponse:
    row = form.cleaned_data["reading"]
    if row.review:
        _store(request, row, form.corrections, form.cleaned_data, saves="save" in form.data)
    jobs.finish(row)
    row = _now(row)
    if not (row.stage == Import.Stage.SAVED and row.game):
        return pages.page_of(request, site, row, Spot())
    done = _("%s is saved, and ready to play.") % row.game.name
    messages.success(request, format_html('{} <a href="/">{}</a>', done, _("Open a table")))
    return redirect("admin:moves_game_change", row.game.pk)


def review(request: HttpRequest, site: admin.AdminSite, row: Import) -> HttpResponse:
    if request.method == "POST":
        return _correct(request, row)
    row, spot = _up_to_date(request, row), Spot.at(request.GET)
    if row.stage == Import.Stage.SAVED and not row.game:
        raise Http404
    if "HX-Request" not in request.headers:
        return pages.page_of(request, site, row, spot)
    if not pages.is_in_review(row):
        return HttpResponseClientRefresh()
    if row.has_work and request.headers.get("HX-Trigger") == "awaited":
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = pages.review_context(request, row, spot) | {"is_alone": True}
    return render(request, "admin/moves/bring/desk.html", context)


def _up_to_date(request: HttpRequest, row: Import) -> Import:
    """The game that it would join may have been edited or deleted since."""
    if pages.is_in_review(row) and not (row.has_work or row.trouble):
        game = joinable_games(request.user).filter(pk=row.game_id).first() if row.game_id else None
        if row.base != (game and game.current_id):
            same = Import.objects.filter(pk=row.pk, stage=row.stage, edition=row.edition)
            same.update(edition=row.edition + 1, game=game)
    jobs.start(row)
    return _now(row)


def _correct(request: HttpRequest, row: Import) -> HttpResponse:
    post = request.POST
    if pages.is_in_review(row):
        shown = review_in(row)
        chosen = post.get("update") or post.get("into", str(row.game_id or ""))
        into = None if shown.is_export else chosen
        going = DestinationForm(request.user, {"name": post.get("name", row.name), "into": into})
        if not going.is_valid():
            # Its corrections are stored all the same.
            messages.error(request, " ".join(str(each[0]) for each in going.errors.values()))
        destination = {"name": row.name, "into": row.game} | going.cleaned_data
        saves = going.is_valid() and "save" in post
        _store(request, row, Corrections(post, shown), destination, saves=saves)
    elif row.stage != Import.Stage.UNREADABLE:
        Import.objects.filter(pk=row.pk).update(trouble="")
    jobs.start(row)
    query = str(Spot.after(post))
    return redirect(row.get_absolute_url() + (query and f"?{query}"))


def progress(request: HttpRequest, _site: admin.AdminSite, row: Import) -> HttpResponse:
    jobs.start(row)
    if not row.has_work:
        return HttpResponseClientRefresh()
    return render(request, "admin/moves/bring/progress.html", {"row": row})


@require_POST
def discard(request: HttpRequest, _site: admin.AdminSite, row: Import) -> HttpResponse:
    if row.stage == Import.Stage.SAVED:
        return redirect(row)
    clearing.discard(row)
    messages.info(request, _("The import was discarded."))
    return redirect("admin:bring-game")
