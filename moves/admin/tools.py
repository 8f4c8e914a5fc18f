"""The workshop's pages and buttons that aren't a game's or a move's own form."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.admin import AdminSite
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST
from markdown_it import MarkdownIt

from moves.arranging import copy_game, duplicate_move, reorder_moves
from moves.creating import replace_rules
from moves.engine import FaultyRulesError, checks
from moves.exporting import export_yaml
from moves.models import Game, Move, Playbook, Revision
from moves.reference import step_reference
from moves.revisions import rules_of
from moves.writing.holds import playbook_of

from . import parts
from .keeping import counts_once
from .ownership import OwnedAdmin

MOST_UNFOLDED = 200
"""In a game with more moves, each playbook's are folded away."""


class CopyForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of your copy"), max_length=200)


def tool_url(page: OwnedAdmin, view: Callable[..., HttpResponse]) -> URLPattern:
    """Route `<pk>/<the view's name>/` to the view, with a row that the user may see."""

    @counts_once
    def with_row(request: HttpRequest, pk: int) -> HttpResponse:
        _require(page.has_view_permission(request))
        return view(request, page, page.get_object_or_404(request, pk))

    name = f"moves_{page.opts.model_name}_{view.__name__}"
    return path(f"<int:pk>/{view.__name__}/", page.admin_site.admin_view(with_row), name=name)


def moves_by_playbook(game: Game) -> list[tuple[Playbook | None, list[Move]]]:
    """Everyone's come first, under no playbook."""
    rules = rules_of(game.current_id) if game.current_id else None
    listed = {move.key: playbook_of(rules, move) for move in rules.moves} if rules else {}
    moves = defaultdict[str, list[Move]](list)
    for move in game.moves.all():
        moves[listed.get(move.key, move.playbook)].append(move)
    return [(each, moves[each.key if each else ""]) for each in (None, *game.playbooks.all())]


def overview(request: HttpRequest, page: OwnedAdmin, game: Game) -> HttpResponse:
    (_everyone, common), *playbooks = moves_by_playbook(game)
    summaries = list(parts.summaries(game))
    return show(
        page.admin_site,
        request,
        "game/overview",
        game.name,
        game=game,
        moves=[move for move in common if move.use not in ("advance", "creation")],
        growth=[move for move in common if move.use in ("advance", "creation")],
        playbooks=[
            (each, [m for m in own if m.use not in ("advance", "creation")])
            for each, own in playbooks
        ],
        used=[each for each in summaries if each.names],
        unused=[each for each in summaries if not each.names],
        may_change=page.has_change_permission(request, game),
        may_delete=page.has_delete_permission(request, game),
        may_play=game.current_id and game.owner_id in (None, request.user.pk),
        is_long=game.moves.count() > MOST_UNFOLDED,
        lists_drafts=True,
    )


def copy(request: HttpRequest, page: OwnedAdmin, game: Game) -> HttpResponse:
    _require(page.has_add_permission(request))
    name = _("%s (copy)") % game.name
    form = CopyForm(request.POST if request.method == "POST" else None, initial={"name": name})
    if form.is_valid():
        with _reporting_faults(request):
            made = copy_game(_current(game), form.cleaned_data["name"], _user(request))
            page.log_addition(request, made, _("Copied from %s.") % game)
            messages.success(request, _("“%s” is yours to change.") % made)
            if move := made.moves.filter(key=request.GET.get("move", "")).first():
                return redirect("admin:moves_move_change", move.pk)
            if playbook := made.playbooks.filter(key=request.GET.get("playbook", "")).first():
                return redirect("admin:moves_playbook_change", playbook.pk)
            return redirect("admin:moves_game_change", made.pk)
    return show(page.admin_site, request, "game/copy", _("Copy %s") % game, game=game, form=form)


def export(request: HttpRequest, page: OwnedAdmin, game: Game) -> HttpResponse:
    text = export_yaml(_current(game).read())
    headers = {"Content-Disposition": content_disposition_header(True, f"{game.key}.yaml")}
    return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=headers)


def order(request: HttpRequest, page: OwnedAdmin, game: Game) -> HttpResponse:
    _require(page.has_change_permission(request, game))
    if request.method == "POST":
        with _reporting_faults(request):
            reorder_moves(game, request.POST.getlist("move"), _user(request))
            page.log_change(request, game, _("Changed the order of the moves."))
            messages.success(request, _("The order is saved."))
            return redirect("admin:moves_game_change", game.pk)
    title, shelves = _("Order the moves of %s") % game, moves_by_playbook(game)
    context = {"game": game, "shelves": shelves, "is_long": game.moves.count() > MOST_UNFOLDED}
    return show(page.admin_site, request, "game/order", title, **context)


@require_POST
def duplicate(request: HttpRequest, page: OwnedAdmin, move: Move) -> HttpResponse:
    _require(page.has_add_permission(request) and page.has_change_permission(request, move))
    with _reporting_faults(request):
        twin = duplicate_move(move, _user(request))
        page.log_addition(request, twin, _("Copied from %s.") % move)
        messages.success(request, _("This is the duplicate. Give it a name of its own."))
        return redirect("admin:moves_move_change", twin.pk)
    return redirect("admin:moves_move_change", move.pk)


@require_POST
def restore(request: HttpRequest, page: OwnedAdmin, revision: Revision) -> HttpResponse:
    game, games = revision.game, page.admin_site.get_model_admin(Game)
    _require(games.has_change_permission(request, game))
    with _reporting_faults(request):
        replace_rules(game, revision.read(), _user(request))
        message = _("The rules are again those of revision %d.") % revision.number
        games.log_change(request, game, message)
        messages.success(request, message)
        return redirect("admin:moves_revision_change", game.current_id)
    return redirect("admin:moves_revision_change", revision.pk)


def reference(site: AdminSite, request: HttpRequest) -> HttpResponse:
    html = SafeString(MarkdownIt("commonmark", {"html": False}).render(step_reference()))
    return show(site, request, "move/reference", _("Reference for game files"), reference=html)


def _require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def _user(request: HttpRequest) -> User:
    return cast("User", request.user)


def _current(game: Game) -> Revision:
    if game.current is None:
        raise Http404
    return game.current


@contextmanager
def _reporting_faults(request: HttpRequest) -> Iterator[None]:
    """Rules that were published once can fail the checks of a later release."""
    try:
        yield
    except FaultyRulesError as error:
        messages.error(request, _("Nothing was changed, because the rules fail the checks."))
        for fault in checks.explained(error.faults, None):
            messages.error(request, fault.sentence)


def show(
    site: AdminSite, request: HttpRequest, template: str, title: str, **context: Any
) -> HttpResponse:
    context |= site.each_context(request) | {"title": title}
    return TemplateResponse(request, f"admin/moves/{template}.html", context)
