"""The pages of secret links. A GET shows a button, and only its POST acts.

On a slow link people tap twice, and their browser drops the first answer with its cookies. So the
page sets the device's cookie beforehand, and a used link still leads that browser where it led.
"""

from datetime import timedelta

from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render, resolve_url
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters

from moves.translating import rules_for_reader

from . import accounts, throttle, writes
from .access import admit, device_digest, digest_of, remember_device, vacate
from .forms import AccountForm
from .links import site_has_admin
from .models import Link, Seat, Table, UsedLink
from .views import form_methods

REMEMBERED_FOR = timedelta(minutes=10)


def _use_up(link: Link) -> None:
    """Of two people who press the button at once, only one deletes the row."""
    if not Link.objects.filter(pk=link.pk).delete()[0]:
        raise Http404


def _digest(request: HttpRequest, secret: str) -> str:
    return digest_of(device_digest(request) + secret)


def _lead(
    request: HttpRequest, link: Link, to: Seat | Table | str, user: User | None = None
) -> HttpResponse:
    now, destination = timezone.now(), resolve_url(to)
    UsedLink.objects.filter(expires__lte=now).delete()
    UsedLink.objects.update_or_create(
        digest=_digest(request, link.secret),
        defaults={"destination": destination, "user": user, "expires": now + REMEMBERED_FOR},
    )
    return redirect(destination)


def _lead_again(request: HttpRequest, secret: str) -> HttpResponse | None:
    recent = UsedLink.objects.filter(expires__gt=timezone.now())
    used = recent.filter(digest=_digest(request, secret)).first()
    if used is None or (used.user and request.method != "POST"):
        return None
    if used.user and used.user != request.user:
        # The first tap made the account, and this one carries its password again.
        typed = {"username": used.user.get_username(), "password": request.POST.get("password1")}
        form = AuthenticationForm(request, typed)
        if not form.is_valid():
            return None
        login(request, form.get_user())
    return redirect(used.destination)


def _first_gm(request: HttpRequest, link: Link) -> HttpResponse:
    if site_has_admin():
        raise Http404
    form = AccountForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "campaigns/first_gm.html", {"form": form})
    # Hashing the password is slow, so it comes before the lock.
    user = form.save(commit=False)
    user.is_staff = user.is_superuser = True
    with transaction.atomic():
        _use_up(link)
        user.save()
        accounts.let_run_tables(user)
        response = _lead(request, link, "home", user)
    login(request, user)
    return response


def _invited_gm(request: HttpRequest, link: Link, inviter: Seat) -> HttpResponse:
    """Someone who already has a real account just accepts."""
    known = request.user if isinstance(request.user, User) else None
    known = known if known and known.has_usable_password() else None
    table = inviter.table if link.purpose == Link.Purpose.SHARE_TABLE else None
    form = AccountForm(request.POST if request.method == "POST" else None)
    if request.method != "POST" or not (known or form.is_valid()):
        context = {"form": None if known else form, "inviter": inviter, "table": table}
        return render(request, "campaigns/invited_gm.html", context)
    user = known or form.save(commit=False)
    with transaction.atomic():
        table = table and writes.lock(table.pk)
        _use_up(link)
        if not known:
            user.save()
        accounts.let_run_tables(user)
        if table:
            accounts.seat_gm(table, user)
            writes.refresh(Table.objects.filter(pk=table.pk))
        response = _lead(request, link, table or "home", user)
    if not known:
        login(request, user)
    return response


def _take_seat(request: HttpRequest, link: Link, seat: Seat) -> HttpResponse:
    moves = link.purpose == Link.Purpose.MOVE_SEAT
    if request.method != "POST":
        context = {
            "table": seat.table,
            "game": (game := rules_for_reader(seat.table.rules)),
            "who": game.gm_word if seat.is_gm else seat.name,
            "moves": moves,
            "signs_out": seat.user and request.user.is_authenticated and request.user != seat.user,
        }
        return render(request, "campaigns/take_seat.html", context)
    if seat.user:
        login(request, seat.user)
        return _lead(request, link, seat, seat.user)
    with transaction.atomic():
        # Whoever ends a link holds this lock, so it is still good or it has gone.
        writes.lock(seat.table_id)
        get_object_or_404(Link, pk=link.pk)
        if moves:
            vacate(seat)
        admit(request, seat)
        return _lead(request, link, seat) if moves else redirect(seat)


@csrf_protect
def _follow(request: HttpRequest, secret: str) -> HttpResponse:
    found = get_object_or_404(Link.objects.live(), secret=secret)
    if found.seat is None:
        return _first_gm(request, found)
    if found.purpose in (Link.Purpose.SHARE_TABLE, Link.Purpose.OWN_TABLES):
        return _invited_gm(request, found, found.seat)
    return _take_seat(request, found, found.seat)


# A first tap that signs in changes the CSRF token, so only a first tap is asked for it.
@csrf_exempt
@never_cache
@form_methods
@sensitive_post_parameters()
@throttle.guards_a_secret
def link(request: HttpRequest, secret: str) -> HttpResponse:
    try:
        response = _lead_again(request, secret) or _follow(request, secret)
    except Http404:
        # The other tap may have used the link while this one was under way.
        if (again := _lead_again(request, secret)) is None:
            raise
        response = again
    return remember_device(request, response)
