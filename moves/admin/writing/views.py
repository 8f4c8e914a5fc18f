from functools import partial
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from moves import models
from moves.engine import FaultyRulesError, Game, RefusalError, checks
from moves.publishing import revise_rules
from moves.writing import ClashError, Manuscript, Words, correct, placed, verdict_on

from .. import tools
from ..keeping import counts_once
from ..ownership import OwnedAdmin, editable_games
from .forms import WritingForm, published
from .highlights import differences
from .understanding import understanding

FULL_FORM = "_full"
OVERRULE = "_overrule"
"""Its value is the revision whose edit the writer has seen, and chosen to replace."""


def urls(page: OwnedAdmin) -> list[URLPattern]:
    def view(answer: Any) -> Any:
        return page.admin_site.admin_view(partial(answer, page=page))

    return [
        path("write/", view(write), name="moves_move_write"),
        path("<int:pk>/write/", view(write), name="moves_move_rewrite"),
        path("read/", view(read), name="moves_move_read"),
    ]


def home_of(game: models.Game, playbook: str) -> str:
    """The page that lists a move."""
    if row := game.playbooks.filter(key=playbook).first():
        return reverse("admin:moves_playbook_change", args=[row.pk])
    return reverse("admin:moves_game_change", args=[game.pk])


def _asked_for(request: HttpRequest) -> models.Game | None:
    try:
        pk = int(request.POST.get("game") or request.GET.get("game", ""))
    except ValueError:
        return None
    return editable_games(request.user).filter(pk=pk).first()


@counts_once
def write(request: HttpRequest, /, page: OwnedAdmin, pk: int | None = None) -> HttpResponse:
    """A move that was deleted while its page was open is saved anew."""
    row: models.Move | None = page.get_object(request, str(pk)) if pk else None
    if row and not page.has_change_permission(request, row) and request.method != "POST":
        return redirect("admin:moves_move_change", row.pk)
    if not (page.has_change_permission(request, row) if row else page.has_add_permission(request)):
        raise PermissionDenied
    game = row.game if row else _asked_for(request)
    if game is None and (pk or request.method == "POST"):
        raise Http404
    if game is None:
        return which_game(request, page)
    rules, extra = published(game), dict[str, Any]()
    if request.method != "POST":
        form = WritingForm(rules, initial=_opening(request, game, rules, row))
    elif (form := WritingForm(rules, request.POST)).is_valid():
        try:
            if response := _save(request, page, game, form, row):
                return response
        except ClashError as clash:
            theirs = extra["theirs"] = Manuscript.of(published(game), clash.theirs)[1]
            extra["differences"] = differences(theirs.text, form.words.text)
        except FaultyRulesError as error:
            extra["faults"] = [fault.sentence for fault in checks.explained(error.faults, rules)]
        extra["was_refused"] = True
    playbook = game.playbooks.filter(key=form["playbook"].value() or "").first()
    context = understanding(form) | extra | {"game": game, "playbook": playbook, "original": row}
    context["home"] = home_of(game, playbook.key) if playbook else ""
    title = row.name if row else _("New move")
    return tools.show(page.admin_site, request, "writing/page", title, **context)


def which_game(request: HttpRequest, page: OwnedAdmin) -> HttpResponse:
    title, games = _("Which game is the move for?"), editable_games(request.user)
    return tools.show(page.admin_site, request, "move/which_game", title, games=games)


def _opening(
    request: HttpRequest, game: models.Game, rules: Game, row: models.Move | None
) -> dict[str, Any]:
    if row and row.key in rules.moves_by_key:
        script, words = Manuscript.of(rules, rules.moves_by_key[row.key])
    else:
        keys = {str(each.pk): each.key for each in game.playbooks.all()}
        playbook = keys.get(request.GET.get("playbook", ""), "")
        script = Manuscript.blank()
        words = Words(playbook=playbook, taken=request.GET.get("taken") == "1")
    return {"script": script, **dict(words)}


def _save(
    request: HttpRequest,
    page: OwnedAdmin,
    game: models.Game,
    form: WritingForm,
    row: models.Move | None,
) -> HttpResponse | None:
    """Gives nothing if the move has faults, which the page shows by itself."""
    reading, to_full_form = form.reading(), FULL_FORM in request.POST
    if to_full_form and not row and not form.words.text.strip():
        words = form.words
        query = {
            "game": str(game.pk),
            "playbook": words.playbook,
            "taken": "on" if words.taken else "",
        }
        return redirect(f"{reverse('admin:moves_move_add')}?{urlencode(query)}")
    if not (row and reading.is_untouched):
        if verdict_on(reading).faults:
            return None
        row = _publish(request, page, game, form, is_new=row is None)
    elif not to_full_form:
        messages.info(request, _("“%s” is unchanged.") % row)
    if to_full_form:
        return redirect("admin:moves_move_change", row.pk)
    return redirect(home_of(game, row.playbook))


def _publish(
    request: HttpRequest, page: OwnedAdmin, game: models.Game, form: WritingForm, *, is_new: bool
) -> models.Move:
    keys: list[str] = []

    def revise(latest: models.Game) -> Game:
        overrule = request.POST.get(OVERRULE) == str(latest.current_id)
        rules, moves = placed(form.reading(published(latest)), overrule=overrule)
        keys[:] = [move.key for move in moves]
        return rules

    revise_rules(game, revise, cast("User", request.user), strict=True)
    row, *spenders = (game.moves.get(key=key) for key in keys)
    (page.log_addition if is_new else page.log_change)(request, row, _("Written in sentences."))
    messages.success(request, _("“%s” is saved, and the next play uses it.") % row)
    for spender in spenders:
        message = _("Its hold is spent with “%s”, which a phone offers while some is held.")
        messages.info(request, message % spender)
    return row


@require_POST
def read(request: HttpRequest, /, page: OwnedAdmin) -> HttpResponse:
    """What the words now mean, after any correction that comes with them. Nothing is stored."""
    if not (page.has_add_permission(request) or page.has_change_permission(request)):
        raise PermissionDenied
    if (game := _asked_for(request)) is None:
        raise Http404
    form, extra = WritingForm(published(game), request.POST), {}
    if form.is_valid() and (correction := form.cleaned_data["correction"]):
        try:
            form.cleaned_data["script"] = correct(form.reading(), correction)
            extra["script"] = form.fields["script"].prepare_value(form.cleaned_data["script"])
        except RefusalError as refusal:
            extra["refusal"] = str(refusal)
    context = understanding(form) | extra | {"game": game}
    return render(request, "admin/moves/writing/reply.html", context)
