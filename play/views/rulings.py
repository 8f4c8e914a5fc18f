"""The GM's say over a play that has begun."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F
from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import RefusalError, Turn, contests, directing, forecast, helping, revising

from .. import forms, gm_forms
from ..screens import cards, odds
from ..screens.helping import offer_form, offers
from .base import Visit, action, reading


@reading
def play_menu(visit: Visit, number: int) -> HttpResponse:
    visit.require_gm()
    play = visit.sitting.play(visit.seat, number)
    situation = visit.sitting.stage.situation(number)
    game = situation.game
    everyone = [sheet.id for sheet in situation.world.pcs]
    with visit.sitting.including_retired(_affected(visit, number)):
        no_undo, stays = forecast.of_undo(visit.sitting.stage.situation(number))
    context = {
        "no_undo": no_undo,
        "stays": stays,
        "game": game,
        "play": play,
        "number": number,
        "heading": cards.title(game, play),
        "rolls": [
            {
                "index": index,
                "act": act,
                "heading": cards.heading(game, act),
                "outcomes": [] if contests.is_side(play, index) else odds.shares(roll.plan),
                "can_reopen": roll.kept and helping.can_be_helped(situation, act),
            }
            for index, act in enumerate(play.acts)
            if (roll := cards.shown_roll(play, index)) and not act.void and play.ended != "undone"
        ],
        "askable": [move for move in game.moves if move.use == "player" and move.roll],
        "offers": [offer_form(situation, a, number) for a in offers(situation, everyone)],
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
    data = forms.cleaned(gm_forms.SuggestionForm, visit.data)
    with visit.sitting.turn(visit.seat, number) as turn:
        directing.suggest(turn, data["act"], data["move"])


def _affected(visit: Visit, number: int) -> set[str]:
    play = visit.sitting.play(visit.seat, number)
    return {act.actor for act in play.acts} | {change.owner for change in play.changes}


@contextmanager
def _revising(visit: Visit, number: int) -> Iterator[Turn]:
    """A new outcome reaches a foe who has left since. A PC might be asked things."""
    sitting, present = visit.sitting, set(visit.sitting.characters)
    with sitting.including_retired(_affected(visit, number)):
        for sheet in sitting.world.pcs:
            if sheet.id not in present:
                raise RefusalError(_("%s is off the table. Bring them back first.") % sheet.name)
        with sitting.turn(visit.seat, number) as turn:
            yield turn


@action
def undo(visit: Visit, number: int) -> None:
    visit.require_gm()
    sitting = visit.sitting
    sitting.load_plays_touched_by(sitting.play(visit.seat, number))
    with (
        sitting.including_retired(_affected(visit, number)),
        sitting.turn(visit.seat, number) as turn,
    ):
        revising.undo(turn)
    row = sitting.rows[number]
    if row.ends_night:
        # The night goes on, and takes in whatever was played since.
        sitting.table.plays.filter(night__gt=row.night).update(night=F("night") - 1)
        sitting.table.night -= 1
        row.ends_night = False


@action
def amend(visit: Visit, number: int) -> None:
    visit.require_gm()
    form = forms.valid(gm_forms.AmendmentForm(visit.data))
    data, factor = form.cleaned_data, form.factor(visit.sitting.game)
    with _revising(visit, number) as turn:
        revising.amend(turn, data["act"], factor, data["quality"] or None)


@action
def reopen(visit: Visit, number: int) -> None:
    visit.require_gm()
    data = forms.cleaned(forms.ActForm, visit.data)
    with _revising(visit, number) as turn:
        revising.reopen(turn, data["act"])


@action
def reveal(visit: Visit, number: int) -> None:
    visit.require_gm()
    visit.sitting.play(visit.seat, number)
    visit.sitting.stage.reveal(number, visit.sitting.hand(visit.seat))
