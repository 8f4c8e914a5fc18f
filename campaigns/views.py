"""The pages around the tables: home, and opening or deleting one."""

from typing import cast

from django.contrib.auth.decorators import login_required, permission_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from . import accounts, broadcasts, limits, throttle, visitors, writes
from .access import seat_or_404, seats_held
from .deleting import delete_log
from .forms import CodeForm, DeletionForm, TableForm, playable_games
from .links import site_has_admin
from .models import Seat

form_methods = require_http_methods(["GET", "HEAD", "POST"])


def _ways_in(seats: list[Seat]) -> list[Seat]:
    """A GM who also plays is shown one seat: the player's, if the table has no GM."""
    own = (seat for seat in seats if seat.held_by_id)
    spare = {seat.held_by_id if seat.table.no_gm else seat.pk for seat in own}
    return [seat for seat in seats if seat.pk not in spare]


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    code_form = CodeForm(request.GET if "code" in request.GET else None)
    guesses = throttle.Counter(limits.WRONG_LINKS, throttle.address_of(request))
    if code_form.is_bound and not guesses.spend():
        return throttle.too_many_links(guesses)
    if code_form.is_valid():
        guesses.refund()
        return redirect("join", code_form.cleaned_data["code"])
    visitors.see_out_the_overdue()
    seats = _ways_in(list(seats_held(request.user, request.COOKIES).order_by("-table_id")))
    is_gm = request.user.has_perm(accounts.RUN_TABLES)
    context = {
        "seats": [seat for seat in seats if not seat.table.archived],
        "archived": [seat for seat in seats if seat.table.archived],
        "code_form": code_form,
        "games": playable_games(request.user) if is_gm else visitors.games_for(request.user),
        "visitor_hours": limits.VISITOR_HOURS,
        "site_has_admin": site_has_admin,
    }
    return render(request, "campaigns/home.html", context)


@form_methods
@login_required
@permission_required(accounts.RUN_TABLES, raise_exception=True)
def new_table(request: HttpRequest) -> HttpResponse:
    form = TableForm(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        seat = accounts.open_table(gm=cast(User, request.user), **form.cleaned_data)
        if seat.is_gm:
            return redirect(seat.table)
        return redirect(reverse("pick-character", args=[seat.table.slug], query={"seat": seat.pk}))
    return render(request, "campaigns/new_table.html", {"form": form})


@never_cache
@form_methods
def delete_table(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, slug)
    if seat != seat.table.founder:
        raise PermissionDenied(_("Only the GM who opened this table can delete it."))
    form = DeletionForm(seat.table, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "campaigns/delete_table.html", {"form": form, "table": seat.table})
    delete_log(seat.table)
    with transaction.atomic():
        table = writes.lock(seat.table_id)
        for each in table.seats.all():
            broadcasts.evict(each)
        table.delete()
    return redirect("home")
