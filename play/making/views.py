"""Ordinary pages and forms. Saying the same thing twice changes nothing, so few need a token."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from random import SystemRandom
from typing import Any, Concatenate
from urllib.parse import urlencode

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.access import seat_or_404
from campaigns.models import Seat, new_secret
from campaigns.views import form_methods
from characters.models import NAME_LENGTH
from moves.engine import Actor, RefusalError, find, making

from .. import actions
from ..forms import TokenForm, cleaned, valid
from ..translated_views import TranslatedView, translated_refusal
from ..views.base import View, Visit, action
from ..visibility import TableView
from ..writer import Writer
from . import keeping, screens
from .course import NAME, NEWCOMER, PLAYBOOK, STATS, Course, any_playbook, is_guided, playbooks_for
from .drafts import Draft
from .forms import NameForm, PlaceForm, ReplyForm, SharedSheetForm, posted_stats

chance = SystemRandom()


def page(view: Callable[Concatenate[Visit, ...], HttpResponse]) -> View:
    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
        seat = seat_or_404(request, slug)
        if seat.role == Seat.Role.TV:
            raise PermissionDenied(_("This screen only watches."))
        visit = Visit(request, seat)
        if key := kwargs.get("key"):
            if key not in visit.view.characters:
                raise Http404
            visit.require_control(key)
        return view(visit, **kwargs)

    return wrapper


def address(seat: Seat, route: str, *args: object, **query: object) -> str:
    """One browser can hold several seats, so each address says which is meant."""
    path = reverse(route, args=[seat.table.slug, *args])
    return f"{path}?{urlencode({'seat': seat.pk, **query})}"


def _course(
    table: Writer | TableView, seat: Seat, key: Actor, *, begins: bool = False
) -> Course | None:
    table.character(key)
    draft = Draft.on(table.world.sheets[key]) or (Draft(is_new=False) if begins else None)
    if draft and isinstance(table, TranslatedView):
        draft = table.translation.of(draft)
    return Course(table.game, table.world, key, table.hand(seat), draft) if draft else None


def show(visit: Visit, course: Course, at: str, refusal: object = "") -> HttpResponse:
    seat, is_stored, is_new = visit.seat, course.who != NEWCOMER, course.draft.is_new
    at = at if at in course.screens else course.next_screen
    template, context = screens.screen(course, at, visit.data)
    of_the_draft = {"draft": course.who} if is_stored else {}
    is_a_new_pc = is_new and not course.sheet.shared
    is_begun = is_stored and Draft.on(course.sheet) is not None
    route = ("making" if is_begun else "take-up", course.who)
    context |= {
        "here": address(seat, *route) if is_stored else address(seat, "new-character"),
        "is_stored": is_stored,
        "face": keeping.face_to_come(visit.view, course) if is_stored else None,
        "is_begun": is_begun,
        "others": is_a_new_pc
        and address(seat, "pick-character", **_another(visit), **of_the_draft),
        "ready": is_a_new_pc and not context["back"] and screens.ready_characters(visit.view),
        "surprise": not is_stored and visit.data.get("surprise"),
        "refusal": translated_refusal(visit.view, refusal) or course.problem,
        "offers_namesake": isinstance(refusal, keeping.NamesakeError),
        "once": new_secret(),
    }
    response = visit.render(template, context)
    if isinstance(refusal, RefusalError):
        response.status_code = HTTPStatus.CONFLICT
    return response


def _another(visit: Visit) -> dict[str, str]:
    playing = {sheet.id for sheet in visit.view.world.pcs} & visit.view.own.characters
    return {"another": "on"} if playing else {}


def opening(visit: Visit, refusal: object = "") -> HttpResponse:
    """The first screen of a character who has no name yet."""
    course = Course.of_a_newcomer(visit.game, visit.view.world, "")
    return show(visit, course, course.next_screen, refusal)


def _perform(visit: Visit, name: str, act: Callable[[Writer], None], *, once: bool = False) -> None:
    token = cleaned(TokenForm, visit.data)["once"] if once else new_secret()
    try:
        actions.perform(visit.seat.table_id, visit.seat, token, name, act)
    finally:
        visit.seat.table.refresh_from_db()


def _to_the_newest_draft(visit: Visit, *, shared: bool = False) -> HttpResponse:
    """A second tap leads where the first did."""
    view, player = (
        Visit(visit.request, visit.seat).view,
        None if shared or visit.seat.is_gm else visit.seat.pk,
    )
    theirs = (key for key, each in view.characters.items() if each.player_id == player)
    keys = [key for key in theirs if view.world.sheets[key].unfinished]
    return redirect(address(visit.seat, "making", keys[-1]) if keys else visit.seat)


@form_methods
@page
def new_character(visit: Visit) -> HttpResponse:
    """The screens up to the name, with which the character comes to be stored."""
    seat, view = visit.seat, visit.view
    if not is_guided(visit.game):
        return redirect(address(seat, "pick-character", **_another(visit)))
    playbook, is_surprise = visit.data.get("playbook", ""), bool(visit.data.get("surprise"))

    def begin(writer: Writer) -> None:
        key, data = keeping.begin(writer, seat).key, cleaned(NameForm, visit.data)
        keeping.name(writer, key, data["name"], namesake=data["namesake"])
        if course := _course(writer, seat, key):
            course = course.with_playbook(playbook) if course.playbooks else course
            keeping.save(writer, course.surprised(chance) if is_surprise else course)

    refusal: object = ""
    # Chance gives no name, so the screen comes again to say that.
    lacks_a_name = is_surprise and not visit.data.get("name", "").strip()
    if visit.request.method == "POST" and not lacks_a_name:
        try:
            _perform(visit, "new_character", begin, once=True)
        except RefusalError as error:
            refusal = error
        else:
            return _to_the_newest_draft(visit)
    elif draft := keeping.own_draft(view, seat):
        return redirect(address(seat, "making", draft.key))
    course = Course.of_a_newcomer(visit.game, view.world, playbook)
    if is_surprise and course.playbooks and not course.playbook:
        course = course.with_draft(
            playbook=any_playbook(view.game, view.world, course.sheet, chance)
        )
    return show(visit, course, course.next_screen, refusal)


def _answer(visit: Visit, writer: Writer, course: Course) -> None:
    data = cleaned(PlaceForm, visit.data)
    if data["surprise"]:
        course = course.surprised(chance)
    elif data["at"] not in course.screens:
        raise RefusalError(_("That has been answered already, or is no longer open."))
    elif data["at"] == PLAYBOOK:
        course = course.with_playbook(data["playbook"])
    elif data["at"] == NAME:
        named = cleaned(NameForm, visit.data)
        keeping.name(writer, course.who, named["name"], namesake=named["namesake"])
    elif data["at"] == STATS:
        course = course.with_stats(posted_stats(course.game, visit.data))
    elif question := course.question(data["at"]):
        course = course.with_answer(
            question, valid(ReplyForm(visit.as_written("words", "starter"))).answer()
        )
    keeping.save(writer, course)


def _step(
    visit: Visit,
    key: Actor,
    name: str,
    act: Callable[[Writer, Course], None],
    *,
    begins: bool = False,
) -> HttpResponse:
    """Change a draft, if there still is one, and go on to whatever comes next."""
    seat = visit.seat

    def change(writer: Writer) -> None:
        Visit(visit.request, seat, writer).require_control(key)
        if course := _course(writer, seat, key, begins=begins):
            act(writer, course)

    try:
        _perform(visit, name, change)
    except RefusalError as refusal:
        return _screen(Visit(visit.request, seat), key, refusal, begins=begins)
    sheet = Visit(visit.request, seat).view.world.sheets.get(key)
    return redirect(address(seat, "making", key) if sheet and Draft.on(sheet) else seat)


def _screen(
    visit: Visit, key: Actor, refusal: object = "", *, begins: bool = False
) -> HttpResponse:
    is_here = key in visit.view.characters
    course = _course(visit.view, visit.seat, key, begins=begins) if is_here else None
    if course is None:
        return redirect(visit.seat)
    keys, at = list(course.screens), visit.data.get("at", "")
    # Screens past the first open one rest on guesses, and the last look must show none.
    is_reached = at in keys[: keys.index(course.next_screen)]
    return show(visit, course, at if is_reached else course.next_screen, refusal)


@form_methods
@page
def carry_on(visit: Visit, key: Actor, *, begins: bool = False) -> HttpResponse:
    """With `begins`, a character in play who has no draft sets out to take up a playbook."""
    begins = begins and bool(playbooks_for(visit.game, shared=visit.view.world.sheets[key].shared))
    if visit.request.method != "POST":
        return _screen(visit, key, begins=begins)
    return _step(visit, key, "draft", lambda *found: _answer(visit, *found), begins=begins)


@require_POST
@page
def finish(visit: Visit, key: Actor) -> HttpResponse:
    return _step(visit, key, "finish", lambda w, course: keeping.finish(w, visit.seat, course))


@require_POST
@page
def discard(visit: Visit, key: Actor) -> HttpResponse:
    return _step(visit, key, "discard", lambda w, _course: keeping.discard(w, visit.seat, key))


@form_methods
@page
def new_shared_sheet(visit: Visit) -> HttpResponse:
    visit.require_director()
    playbooks = playbooks_for(visit.game, shared=True)

    def begin(writer: Writer) -> None:
        asked = cleaned(SharedSheetForm, visit.data)
        chosen = asked["playbook"]
        if (playbook := find(playbooks, chosen)) is None:
            raise RefusalError(_("“%s” isn't one of the choices.") % chosen)
        key = keeping.begin(writer, visit.seat, shared=True).key
        keeping.name(writer, key, asked["name"] or playbook.label[:NAME_LENGTH], namesake=True)
        if course := _course(writer, visit.seat, key):
            keeping.save(writer, course.with_playbook(chosen))

    refusal: object = ""
    if visit.request.method == "POST":
        try:
            _perform(visit, "new_shared_sheet", begin, once=True)
        except RefusalError as error:
            refusal = error
        else:
            return _to_the_newest_draft(visit, shared=True)
    context = {"playbooks": playbooks, "refusal": refusal, "once": new_secret()}
    context["name"] = visit.data.get("name", "")
    response = visit.render("making/shared_sheet.html", context)
    response.status_code = HTTPStatus.CONFLICT if refusal else HTTPStatus.OK
    return response


@action
def name_later(visit: Visit, key: Actor, move: str) -> None:
    visit.require_control(key)
    with visit.writer.new_play(visit.seat) as turn:
        making.name_later(turn, key, move)
