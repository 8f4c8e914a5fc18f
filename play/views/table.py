"""The table's own page, and how it catches up."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import languages, presence
from campaigns.access import remember_device, seat_or_404

from .. import assets
from ..forms import PagingForm, cleaned
from ..screens import log
from ..screens.parts import Contents, by_slot, joined, unpacked
from ..screens.snapshots import page_of, snapshot
from .base import Visit, gm_read_only, read_only, render_view, snapshot_response, update_response


@never_cache
@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, slug)
    if seat.audience_in(languages.current()) != seat.audience:
        languages.switch(seat, languages.current())
        seat = seat_or_404(request, slug)
    taken = snapshot(seat)
    context: dict[str, object] = {
        "edition": assets.edition(),
        "slots": by_slot(taken.parts),
        "older_than": taken.older_than,
        "present": presence.present_at(seat.table_id),
    }
    if seat.is_gm:
        own = next((s for s in taken.view.seats.values() if s.held_by_id == seat.pk), None)
        context |= {"own_seat": own, "own_character": own and taken.view.in_hand(own)}
    response = render_view(request, taken.view, f"play/{seat.role}.html", context)
    return response if seat.is_gm else remember_device(request, response)


@never_cache
@require_safe
def catch_up(request: HttpRequest, slug: str) -> HttpResponse:
    seat, form = seat_or_404(request, slug), PagingForm(request.GET)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    polling = "polling" in request.GET
    if polling:
        presence.note_poll(seat)
    # A page that shows nothing of the table, as while a character is made, only says it is here.
    is_following = request.GET.get("polling") != "only"
    if is_following and form.cleaned_data["version"] != seat.table.version:
        response = snapshot_response(seat, form.cleaned_data["cards"] or 0)
    else:
        headers = {"Tabletop-Present": presence.present_at(seat.table_id)} if polling else {}
        response = HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
    response["Tabletop-Edition"] = assets.edition()
    return response


@gm_read_only
def preparation(visit: Visit) -> HttpResponse:
    """How the first of a new table's steps stands."""
    has_pages = visit.view.table.pages.exists()
    return visit.render("play/panels/preparation.html", {"has_pages": has_pages})


@read_only
def older(visit: Visit) -> HttpResponse:
    rows, older_than = page_of(visit.view.log, cleaned(PagingForm, visit.data)["before"])
    bundles = log.bundles_of(Contents(visit.view.including(rows)), (row.number for row in rows))
    parts = joined(unpacked(bundles))
    return update_response(visit.view.table.version, parts, older=True, older_than=older_than)
