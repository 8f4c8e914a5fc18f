"""The GM's say over a play that has begun."""

from django.http import HttpResponse

from moves.engine import directing, revising

from .. import forms
from ..screens import cards, helping
from .base import Visit, action, reading


@reading
def play_menu(visit: Visit, number: int) -> HttpResponse:
    visit.require_gm()
    play = visit.sitting.play(visit.seat, number)
    situation = visit.sitting.stage.situation(number)
    game = situation.game
    everyone = [sheet.id for sheet in situation.world.pcs]
    context = {
        "game": game,
        "play": play,
        "number": number,
        "heading": cards.title(game, play),
        "rolls": [
            {"index": index, "act": act, "heading": cards.heading(game, act)}
            for index, act in enumerate(play.acts)
            if cards.shown_roll(play, index) and not act.void and play.ended != "undone"
        ],
        "askable": [move for move in game.moves if move.use == "player" and move.roll],
        "offers": [
            helping.offer_form(situation, a, number) for a in helping.offers(situation, everyone)
        ],
    }
    return visit.render("play/panels/play_menu.html", context)


@action
def cancel(visit: Visit, number: int) -> None:
    visit.require_gm()
    with visit.sitting.turn(visit.seat, number) as turn:
        revising.cancel(turn)


@action
def flag(visit: Visit, number: int) -> None:
    visit.require_gm()
    data = forms.cleaned(forms.ActForm, visit.data)
    with visit.sitting.turn(visit.seat, number) as turn:
        directing.flag_ill_suited(turn, data["act"])


@action
def suggest(visit: Visit, number: int) -> None:
    visit.require_gm()
    data = forms.cleaned(forms.SuggestionForm, visit.data)
    with visit.sitting.turn(visit.seat, number) as turn:
        directing.suggest(turn, data["act"], data["move"])
