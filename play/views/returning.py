"""Getting a seat back on a browser that doesn't hold it: pick yourself, and a GM lets you in."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaigns import knocks, throttle
from campaigns.access import device_digest, player_seat, remember_device
from campaigns.models import Seat, Table, new_secret
from campaigns.views import form_methods
from moves.engine import RefusalError

from .. import actions, kept_states
from ..forms import TokenForm, cleaned
from ..gm_forms import AssignmentForm, OnOffForm
from ..table_state import Roster
from ..writer import Writer
from .base import Visit, gm_action


def _players(roster: Roster) -> dict[int, Seat]:
    """Less a GM's own seat, which only signing in opens."""
    players = (seat for seat in roster.seats.values() if seat.role == Seat.Role.PLAYER)
    return {seat.pk: seat for seat in players if not seat.held_by_id}


def _knock(request: HttpRequest, table: Table) -> bool:
    """Ask for the posted seat, or with none, stop asking. Return whether the browser now waits."""
    wanted, digest = cleaned(AssignmentForm, request.POST)["seat"], device_digest(request)

    def knock(writer: Writer) -> None:
        if writer.table.join_code != table.join_code:
            raise Http404
        players = _players(writer)
        if wanted is not None and wanted not in players:
            raise RefusalError(_("That seat is no longer at the table."))
        knocks.withdraw(players.values(), digest)
        if wanted is not None:
            knocks.add(players[wanted], digest)

    actions.perform(table.pk, None, cleaned(TokenForm, request.POST)["once"], "knock", knock)
    return wanted is not None


@never_cache
@form_methods
@throttle.guards_a_secret
def come_back(request: HttpRequest, code: str) -> HttpResponse:
    """It works at a table that is closed to newcomers, since it seats nobody new."""
    table = get_object_or_404(Table, join_code=code.upper())
    if seat := player_seat(request, table.slug):
        return redirect(seat)
    refusal = ""
    if request.method == "POST":
        counter = throttle.Counter(knocks.RATE, throttle.address_of(request))
        if not counter.spend():
            return counter.refusal(_("Too many requests for a seat have come from your network."))
        try:
            address = f"{request.path}?asked" if _knock(request, table) else request.path
            return remember_device(request, redirect(address))
        except RefusalError as error:
            refusal = str(error)
            # Only the version, since a stranger must not learn of a renewed code.
            table.refresh_from_db(fields=["version"])
    state = kept_states.load(table)
    players = _players(state).values()
    context = {
        "table": table,
        "game": state.game,
        "players": [(seat, state.characters_of(seat)) for seat in players],
        "refusal": refusal,
        "asked": "asked" in request.GET,
        "once": new_secret(),
    }
    if found := knocks.find(players, device_digest(request)):
        context["wanted"], context["knock"] = found
    page = "play/knocking.html" if found else "play/come_back.html"
    return remember_device(request, render(request, page, context))


@never_cache
@require_safe
def await_answer(request: HttpRequest, slug: str) -> HttpResponse:
    """The waiting phone polls this. A stranger gets the same answer for any table, or none."""
    # In this order, so that an answer between the two reads isn't taken for a refusal.
    if knocks.find(Seat.objects.filter(table__slug=slug), device_digest(request)):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if seat := player_seat(request, slug):
        return HttpResponseClientRedirect(seat.get_absolute_url())
    return HttpResponseClientRefresh()


@gm_action
def answer_knock(visit: Visit, key: int, tag: str) -> None:
    seat = visit.writer.seats.get(key)
    knock = next((each for each in knocks.at(seat) if each.tag == tag), None) if seat else None
    if seat is None or knock is None:
        raise RefusalError(_("That request has already been answered or withdrawn."))
    if not cleaned(OnOffForm, visit.data)["on"]:
        knocks.withdraw([seat], knock.digest)
    elif knock.has_lapsed:
        raise RefusalError(_("That request is too old. Turn it away, and have them ask again."))
    else:
        visit.writer.end_seat_links(seat)
        knocks.let_in(seat, knock)
