"""Starting moves, and answering what they ask."""

from django.http import Http404, HttpResponse

from moves.engine import answering, revising, starting
from moves.engine.rules import find

from ..forms import AnswerForm, DeclarationForm, HelpForm, valid
from ..screens import moves
from ..screens.move_list import rows
from .base import Visit, action, reading


@reading
def move_form(visit: Visit, actor: str, move: str) -> HttpResponse:
    visit.require_control(actor)
    sitting = visit.sitting
    if move not in sitting.game.moves_by_key:
        raise Http404
    declared = valid(DeclarationForm(visit.data)).declaration(actor, move)
    # Whose dice they are changes no odds.
    context = moves.move_form(
        sitting.game, sitting.world, declared.model_copy(update={"real_dice": False})
    )
    return visit.render("play/panels/move_form.html", context)


@reading
def move_list(visit: Visit, actor: str) -> HttpResponse:
    """For the GM, who can make any move for anyone."""
    visit.require_gm()
    sitting = visit.sitting
    if sitting.character(actor).npc:
        raise Http404
    found = rows(sitting.game, sitting.world, actor, "player", "offered", "opened")
    return visit.render(
        "play/panels/move_list.html", {"rows": found, "who": sitting.character(actor)}
    )


@reading
def guide(visit: Visit, key: str) -> HttpResponse:
    found = find(visit.sitting.game.guides, key)
    if found is None:
        raise Http404
    return visit.render(
        "play/panels/guide.html", {"guide": found, "proposes": not found.on_move_list}
    )


@action
def start(visit: Visit, actor: str, move: str) -> None:
    visit.require_control(actor)
    form = valid(DeclarationForm(visit.data))
    with visit.sitting.new_play(visit.seat, actor if form.cleaned_data["secret"] else "") as turn:
        starting.start(turn, form.declaration(actor, move))


@action
def answer(visit: Visit, number: int, token: str) -> None:
    given = valid(AnswerForm(visit.data)).answer()
    with visit.sitting.turn(visit.seat, number) as turn:
        answering.answer(turn, token, given)


@action
def offer_help(visit: Visit, number: int, actor: str, move: str) -> None:
    visit.require_control(actor)
    form = valid(HelpForm(visit.data))
    index, place = form.cleaned_data["act"], form.cleaned_data["place"]
    with visit.sitting.turn(visit.seat, number) as turn:
        starting.offer_help(turn, form.declaration(actor, move), index, place)


@action
def take_back(visit: Visit, number: int) -> None:
    stored = visit.sitting.play(visit.seat, number)
    with visit.sitting.turn(visit.seat, number) as turn:
        revising.take_back(turn, stored)
