"""Starting moves, and answering what they ask."""

from django.http import Http404, HttpResponse

from moves.engine import answering, revising, starting
from moves.engine.rules import find

from ..forms import AnswerForm, DeclarationForm, valid
from ..screens import cards, moves
from .base import Visit, action, reading


@reading
def move_form(visit: Visit, actor: str, move: str) -> HttpResponse:
    visit.require_control(actor)
    sitting = visit.sitting
    if move not in sitting.game.moves_by_key:
        raise Http404
    declared = valid(DeclarationForm(visit.data)).declaration(actor, move)
    context = moves.move_form(sitting.game, sitting.world, declared)
    return visit.render("play/panels/move_form.html", context)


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
    declared = valid(DeclarationForm(visit.data)).declaration(actor, move)
    with visit.sitting.new_play(visit.seat) as turn:
        starting.start(turn, declared)


@action
def answer(visit: Visit, number: int, token: str) -> None:
    given = valid(AnswerForm(visit.data)).answer()
    with visit.sitting.turn(visit.seat, number) as turn:
        answering.answer(turn, token, given)


@reading
def play_menu(visit: Visit, number: int) -> HttpResponse:
    visit.require_gm()
    play = visit.sitting.play(visit.seat, number)
    game = visit.sitting.stage.plays[number].game
    heading = cards.heading(game, play.acts[0]) if play.acts else play.title or play.lines[0].text
    return visit.render(
        "play/panels/play_menu.html", {"play": play, "number": number, "heading": heading}
    )


@action
def cancel(visit: Visit, number: int) -> None:
    visit.require_gm()
    with visit.sitting.turn(visit.seat, number) as turn:
        revising.cancel(turn)
