"""Making a character of a playbook, on the phone's own screens. The address holds all the state."""

from random import SystemRandom
from urllib.parse import urlencode

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_sameorigin

from campaigns.views import form_methods
from moves.admin.ownership import visible_games
from moves.engine import Actor, Game, Hand, RefusalError, Sheet, World, find, rules
from moves.models import Playbook
from moves.revisions import rules_of

from ..forms import cleaned, valid
from ..making import screens
from ..making.course import NAME, NEWCOMER, PLAYBOOK, STATS, Course
from ..making.drafts import Draft
from ..making.forms import NameForm, PlaceForm, ReplyForm, posted_stats
from .views import for_editors

_SALT = "play.preview.making"
FRIEND = Actor("friend")


def _course(game: Game, playbook: rules.Playbook, name: str, draft: Draft) -> Course:
    shared = playbook.shared
    sheets = {
        NEWCOMER: Sheet(id=NEWCOMER, name=name, unfinished=True, npc=shared, shared=shared),
        FRIEND: Sheet(id=FRIEND, name=_("Another player's character")),
    }
    return Course(game, World(sheets), NEWCOMER, Hand("", characters=frozenset([NEWCOMER])), draft)


def _address(request: HttpRequest, name: str, draft: Draft) -> str:
    said = [name, draft.model_dump(mode="json", exclude_defaults=True)]
    return f"{request.path}?{urlencode({'said': signing.dumps(said, salt=_SALT, compress=True)})}"


def _said(request: HttpRequest) -> tuple[str, Draft]:
    try:
        name, draft = signing.loads(request.GET.get("said", ""), salt=_SALT)
    except signing.BadSignature:
        return "", Draft()
    return name, Draft.model_validate(draft)


def _answered(course: Course, data: QueryDict) -> tuple[str, Draft]:
    place, name = cleaned(PlaceForm, data), course.sheet.name
    if place["surprise"]:
        # Or else the surprise could be another playbook.
        course = course if course.playbook else course.with_playbook(course.playbooks[0].key)
        return name or _("Someone"), course.surprised(SystemRandom()).draft
    if place["at"] == PLAYBOOK:
        course = course.with_playbook(place["playbook"])
    elif place["at"] == NAME:
        name = cleaned(NameForm, data)["name"]
    elif place["at"] == STATS:
        course = course.with_stats(posted_stats(course.game, data))
    elif question := course.question(place["at"]):
        course = course.with_answer(question, valid(ReplyForm(data)).answer())
    else:
        return "", Draft()
    return name, course.draft


@form_methods
@xframe_options_sameorigin
@for_editors
def playbook(request: HttpRequest, key: int) -> HttpResponse:
    row = get_object_or_404(Playbook, pk=key, game__in=visible_games(request.user))
    return making_screen(request, rules_of(row.game.current_id), row.key)


def making_screen(request: HttpRequest, game: Game, key: str) -> HttpResponse:
    if (shown := find(game.playbooks, key)) is None:
        raise Http404
    name, draft = _said(request)
    if draft.playbook not in ("", key):
        # A playbook that isn't saved has been renamed.
        name, draft = "", Draft()
    course, refusal = _course(game, shown, name, draft), ""
    # Its own card is the only one to pick.
    course.playbooks = [shown]
    data = request.POST if request.method == "POST" else request.GET
    if request.method == "POST":
        try:
            return redirect(_address(request, *_answered(course, data)))
        except RefusalError as error:
            refusal = str(error)
    keys, at = list(course.screens), data.get("at", "")
    is_reached = at in keys[: keys.index(course.next_screen)]
    template, context = screens.screen(course, at if is_reached else course.next_screen, data)
    context |= {
        "game": game,
        "here": _address(request, name, draft),
        "is_stored": True,
        "is_preview": True,
        "refusal": refusal or course.problem,
    }
    return render(request, template, context)
