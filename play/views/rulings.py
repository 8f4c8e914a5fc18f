"""The GM's say over a play that has begun."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import (
    NOBODY,
    Actor,
    Play,
    RefusalError,
    Turn,
    contests,
    directing,
    forecast,
    helping,
    revising,
)

from .. import forms, gm_forms
from ..notebook import staging
from ..recaps.models import join_nights
from ..screens import cards, odds
from ..screens.helping import offer_form, offers
from ..writer import touched_by
from .base import Visit, director_action, director_read_only


@director_read_only
def play_menu(visit: Visit, number: int) -> HttpResponse:
    view = visit.view.including_play(number)
    situation = view.referee.situation(number)
    game, play = situation.game, situation.play
    everyone = [sheet.id for sheet in situation.world.pcs if visit.controls(sheet.id)]
    with_retired = view.including(characters=view.retired(_affected(play)))
    no_undo, stays = forecast.of_undo(with_retired.referee.situation(number))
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


@director_action
def cancel(visit: Visit, number: int) -> None:
    with visit.writer.turn(visit.seat, number) as turn:
        revising.cancel(turn)


@director_action
def flag(visit: Visit, number: int) -> None:
    data = forms.cleaned(forms.ActForm, visit.data)
    with visit.writer.turn(visit.seat, number) as turn:
        directing.flag_ill_suited(turn, data["act"])


@director_action
def suggest(visit: Visit, number: int) -> None:
    data = forms.cleaned(gm_forms.SuggestionForm, visit.data)
    with visit.writer.turn(visit.seat, number) as turn:
        directing.suggest(turn, data["act"], data["move"])


def _affected(play: Play) -> set[str]:
    return {act.actor for act in play.acts} | set(touched_by(play.changes))


@contextmanager
def _revising(visit: Visit, number: int) -> Iterator[Turn]:
    """A new outcome reaches a foe who has left since. A PC might be asked things."""
    writer = visit.writer
    with writer.including_retired(_affected(writer.play(visit.seat, number))):
        for sheet in writer.world.pcs:
            if sheet.id not in visit.view.characters:
                raise RefusalError(_("%s is off the table. Bring them back first.") % sheet.name)
        with writer.turn(visit.seat, number) as turn:
            yield turn


def _send_away(visit: Visit, number: int, npc: Actor) -> None:
    """They are kept off the table if anything has happened since, which might name them."""
    writer, character = visit.writer, visit.writer.character(npc)
    if writer.table.version > number + 1:
        writer.take_off(npc, visit.view.own)
        return
    with writer.turn(visit.seat, number) as turn:
        turn.play.brings_in = NOBODY
    writer.remove_character(npc)
    writer.remove(character)


def _deed(visit: Visit, number: int) -> Play:
    """Players who direct have a say over what was done, but not over what others have said."""
    if (play := visit.writer.play(visit.seat, number)).speech:
        visit.require_gm()
    return play


@director_action
def undo(visit: Visit, number: int) -> None:
    writer, play = visit.writer, _deed(visit, number)
    writer.load_plays(play.touched)
    with writer.including_retired(_affected(play)), writer.turn(visit.seat, number) as turn:
        revising.undo(turn)
    staging.take_back(writer, visit.view.own, play.changes)
    if play.brings_in in writer.characters:
        _send_away(visit, number, play.brings_in)
    row = writer.rows[number]
    # "Previously…" tells of an earlier night, and is fetched again only with a whole screen.
    writer.redraw |= row.night < writer.table.night and not row.secret
    if row.ends_night:
        writer.resume_night(row)
        join_nights(writer.table, row.night)


@director_action
def amend(visit: Visit, number: int) -> None:
    form = forms.valid(gm_forms.AmendmentForm(visit.data))
    data, factor = form.cleaned_data, form.factor(visit.game)
    with _revising(visit, number) as turn:
        revising.amend(turn, data["act"], factor, data["quality"] or None)


@director_action
def reopen(visit: Visit, number: int) -> None:
    data = forms.cleaned(forms.ActForm, visit.data)
    with _revising(visit, number) as turn:
        revising.reopen(turn, data["act"])


@director_action
def reveal(visit: Visit, number: int) -> None:
    _deed(visit, number)
    visit.writer.referee.reveal(number, visit.view.own)
