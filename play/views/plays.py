"""Starting moves, and answering what they ask."""

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from moves.engine import (
    NOBODY,
    Actor,
    Play,
    RefusalError,
    answering,
    find,
    owning,
    revising,
    starting,
)

from ..forms import AnswerForm, DeclarationForm, HelpForm, valid
from ..screens import moves, prospects
from ..screens.move_list import rows
from ..visibility import knows_of
from .base import Visit, action, director_read_only, read_only


def _secret_followed(visit: Visit, form: DeclarationForm, actor: Actor, move: str) -> int | None:
    """The secret play that offered this move, by the form's own word or while the offer stands."""
    number: int | None = form.cleaned_data["follows"]
    if number is not None and visit.view.including_play(number).plays[number].play.secret_with:
        return number
    if not visit.knows_a_secret:
        return None
    return visit.view.new_referee(visit.view.known_secrets).secret_offer(actor, move)


@read_only
def move_form(visit: Visit, actor: Actor, move: str) -> HttpResponse:
    visit.require_control(actor)
    try:
        owning.move_for(visit.game, visit.view.world, actor, move)
    except RefusalError as unknown:
        raise Http404 from unknown
    form = valid(DeclarationForm(visit.data))
    # Whose dice they are changes no odds.
    declared = form.declaration(actor, move).but(real_dice=False)
    context = moves.move_form(visit.game, visit.view.known_to(actor), declared)
    follows = _secret_followed(visit, form, actor, move)
    context |= {"follows": follows, "in_secret": follows is not None}
    return visit.render("play/panels/move_form.html", context)


@director_read_only
def move_list(visit: Visit, actor: Actor) -> HttpResponse:
    """For the GM, who can make any move for anyone."""
    view = visit.view
    if view.character(actor).npc:
        raise Http404
    found = rows(view.game, view.known_to(actor), actor, "player", "offered", "opened")
    return visit.render("play/panels/move_list.html", {"rows": found, "who": view.character(actor)})


@read_only
def guide(visit: Visit, key: str) -> HttpResponse:
    if (found := find(visit.game.guides, key)) is None:
        raise Http404
    context = {"guide": found, "proposes": not found.on_move_list}
    return visit.render("play/panels/guide.html", context)


@read_only
def prospect(visit: Visit, number: int, token: str) -> HttpResponse:
    """The odds and the stakes, as a roller ticks. Another screen may have answered meanwhile."""
    view = visit.view.including_play(number)
    situation = view.referee.situation(number)
    prompt = situation.play.prompt(token)
    if prompt is None or not answering.may_answer(situation, prompt, view.own):
        return HttpResponse()
    if not prompt.task.step.details(situation, prompt).get("has_prospect"):
        return HttpResponse()
    found = prospects.prospect(situation, prompt, valid(AnswerForm(visit.data)).answer().picks)
    return visit.render("play/panels/prospect.html", {"prospect": found})


@action
def start(visit: Visit, actor: Actor, move: str) -> None:
    visit.require_control(actor)
    form = valid(DeclarationForm(visit.as_written("words", "entry", "variant")))
    secret_with = actor if form.cleaned_data["secret"] else NOBODY
    if secret_with and not knows_of(visit.view.own, Play(secret_with=secret_with)):
        raise RefusalError(_("You can keep a secret only for your own character."))
    if (followed := _secret_followed(visit, form, actor, move)) is not None:
        secret_with = visit.writer.play(visit.seat, followed).secret_with
    with visit.writer.new_play(visit.seat, secret_with) as turn:
        starting.start(turn, form.declaration(actor, move))


@action
def pin(visit: Visit, actor: Actor, move: str) -> None:
    """A pin only orders one's own list, so the log doesn't tell of it."""
    visit.require_control(actor)
    world, key = visit.writer.world, visit.writer.character(actor).key
    own = owning.owned(visit.game, world, world.sheets[key])
    pins = (
        {*world.sheets[key].pins, move}
        if visit.data.get("pinned")
        else {*world.sheets[key].pins} - {move}
    )
    visit.writer.referee.world = world.with_values(key, pins=sorted(pins & own))


@action
def answer(visit: Visit, number: int, token: str) -> None:
    given = valid(AnswerForm(visit.as_written("words"))).answer()
    with visit.writer.turn(visit.seat, number) as turn:
        answering.answer(turn, token, given)


@action
def offer_help(visit: Visit, number: int, actor: Actor, move: str) -> None:
    visit.require_control(actor)
    form = valid(HelpForm(visit.as_written("words", "entry", "variant")))
    index, place = form.cleaned_data["act"], form.cleaned_data["place"]
    with visit.writer.turn(visit.seat, number) as turn:
        starting.offer_help(turn, form.declaration(actor, move), index, place)


@action
def take_back(visit: Visit, number: int) -> None:
    stored = visit.writer.play(visit.seat, number)
    visit.writer.load_plays(stored.touched)
    with visit.writer.turn(visit.seat, number) as turn:
        revising.take_back(turn, stored)
