"""The pages around the tables: home, a new table, and the pages of secret links."""

from typing import cast

from django.contrib.auth import login
from django.contrib.auth.decorators import login_required, permission_required
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from . import accounts
from .access import seats_held
from .forms import AccountForm, CodeForm, GameChoiceField, TableForm
from .links import site_has_admin
from .models import Link

form_methods = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    code_form = CodeForm(request.GET if "code" in request.GET else None)
    if code_form.is_valid():
        return redirect("join", code_form.cleaned_data["code"])
    context = {
        "seats": seats_held(request.user, request.COOKIES).order_by("-table__created"),
        "code_form": code_form,
        "games": GameChoiceField().queryset,
        "site_has_admin": site_has_admin,
    }
    return render(request, "campaigns/home.html", context)


@form_methods
@login_required
@permission_required(accounts.RUN_TABLES, raise_exception=True)
def new_table(request: HttpRequest) -> HttpResponse:
    form = TableForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        seat = accounts.open_table(gm=cast(User, request.user), **form.cleaned_data)
        return redirect(seat.table)
    return render(request, "campaigns/new_table.html", {"form": form})


def _first_gm(request: HttpRequest, link: Link) -> HttpResponse:
    if site_has_admin():
        raise Http404
    form = AccountForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "campaigns/first_gm.html", {"form": form})
    form.instance.is_staff = form.instance.is_superuser = True
    with transaction.atomic():
        # Of two people who send the form at once, only one deletes the link.
        if not Link.objects.filter(pk=link.pk).delete()[0]:
            raise Http404
        user = form.save()
        accounts.let_run_tables(user)
    login(request, user)
    return redirect("home")


def _sample_gm(request: HttpRequest, link: Link) -> HttpResponse:
    seat = link.seat
    if seat is None or seat.user is None:
        raise Http404
    if request.method != "POST":
        signs_out = request.user.is_authenticated and request.user != seat.user
        context = {"table": seat.table, "who": seat.table.rules.gm_word, "signs_out": signs_out}
        return render(request, "campaigns/take_seat.html", context)
    login(request, seat.user)
    return redirect(seat.table)


@never_cache
@form_methods
def link(request: HttpRequest, secret: str) -> HttpResponse:
    found = get_object_or_404(Link, secret=secret)
    pages = {Link.Purpose.FIRST_GM: _first_gm, Link.Purpose.SAMPLE_GM: _sample_gm}
    return pages[Link.Purpose(found.purpose)](request, found)
