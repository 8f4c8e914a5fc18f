"""The pages of secret links. A GET shows a button, and only its POST acts."""

from django.contrib.auth import login
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from . import accounts, broadcasts, throttle, writes
from .access import admit, remember_device
from .forms import AccountForm
from .links import site_has_admin
from .models import Link, Seat, Table
from .views import form_methods


def _use_up(link: Link) -> None:
    """Of two people who press the button at once, only one deletes the row."""
    if not Link.objects.filter(pk=link.pk).delete()[0]:
        raise Http404


def _first_gm(request: HttpRequest, link: Link) -> HttpResponse:
    if site_has_admin():
        raise Http404
    form = AccountForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "campaigns/first_gm.html", {"form": form})
    form.instance.is_staff = form.instance.is_superuser = True
    with transaction.atomic():
        _use_up(link)
        user = form.save()
        accounts.let_run_tables(user)
    login(request, user)
    return redirect("home")


def _invited_gm(request: HttpRequest, link: Link, inviter: Seat) -> HttpResponse:
    """Someone who already has a real account just accepts."""
    known = request.user if isinstance(request.user, User) else None
    known = known if known and known.has_usable_password() else None
    table = inviter.table if link.purpose == Link.Purpose.SHARE_TABLE else None
    form = AccountForm(request.POST if request.method == "POST" else None)
    if request.method != "POST" or not (known or form.is_valid()):
        context = {"form": None if known else form, "inviter": inviter, "table": table}
        return render(request, "campaigns/invited_gm.html", context)
    with transaction.atomic():
        _use_up(link)
        user = known or form.save()
        accounts.let_run_tables(user)
        if table:
            accounts.seat_gm(writes.lock(table.pk), user)
            writes.refresh(Table.objects.filter(pk=table.pk))
    if not known:
        login(request, user)
    return redirect(table or "home")


def _take_seat(request: HttpRequest, link: Link, seat: Seat) -> HttpResponse:
    moves = link.purpose == Link.Purpose.MOVE_SEAT
    if request.method != "POST":
        context = {
            "table": seat.table,
            "game": seat.table.rules,
            "who": seat.table.rules.gm_word if seat.is_gm else seat.name,
            "moves": moves,
            "signs_out": seat.user and request.user.is_authenticated and request.user != seat.user,
        }
        return render(request, "campaigns/take_seat.html", context)
    if seat.user:
        login(request, seat.user)
        return redirect(seat)
    with transaction.atomic():
        if moves:
            _use_up(link)
            seat.devices.all().delete()
            broadcasts.evict(seat)
        admit(request, seat)
    return remember_device(request, redirect(seat))


@never_cache
@form_methods
@throttle.guards_a_secret
def link(request: HttpRequest, secret: str) -> HttpResponse:
    found = get_object_or_404(Link.objects.live(), secret=secret)
    if found.seat is None:
        return _first_gm(request, found)
    if found.purpose in (Link.Purpose.SHARE_TABLE, Link.Purpose.OWN_TABLES):
        return _invited_gm(request, found, found.seat)
    return _take_seat(request, found, found.seat)
