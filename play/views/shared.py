"""What belongs to everyone at the table: dice, notes, and the means to keep it safe."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import GM, NOBODY, RefusalError, formulas, tabletalk

from .. import forms, gm_forms
from ..limits import Merger
from .base import Visit, action, action_after, anonymous_action, read_only

QUICK_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "2d6", "d100")


@read_only
def roller(visit: Visit) -> HttpResponse:
    limits = {"most_dice": formulas.MOST_DICE, "most_sides": formulas.MOST_SIDES}
    return visit.render("play/panels/roller.html", {"quick": QUICK_DICE, **limits})


@action
def free_roll(visit: Visit) -> None:
    data, secret_with = forms.cleaned(forms.FreeRollForm, visit.data), NOBODY
    thrower = character.key if (character := visit.writer.in_hand(visit.seat)) else NOBODY
    if data["secret"]:
        if not (thrower or visit.seat.is_gm):
            raise RefusalError(_("Pick a character before you roll in secret."))
        secret_with = thrower or GM
    with visit.writer.new_play(visit.seat, secret_with) as turn:
        tabletalk.roll_formula(turn, data["quick"] or data["formula"], data["words"], thrower)


@action
def show_move(visit: Visit, move: str) -> None:
    with visit.writer.new_play(visit.seat) as turn:
        tabletalk.show_move(turn, move)


@read_only
def notes(visit: Visit) -> HttpResponse:
    return visit.render("play/panels/notes.html", {})


@read_only
def safety(visit: Visit) -> HttpResponse:
    return visit.render("play/panels/safety.html", {})


def _merge_note(visit: Visit) -> Merger:
    data = forms.cleaned(forms.FieldForm, visit.data)
    if data["key"] not in ("notes", "lines", "veils"):
        raise RefusalError(_("The table has no “%s”.") % data["key"])
    return Merger.of(data["was"], getattr(visit.view.table, data["key"]), data["words"])


@action_after(_merge_note, anonymous=True)
def write_note(visit: Visit, merger: Merger) -> None:
    table, key = visit.writer.table, forms.cleaned(forms.FieldForm, visit.data)["key"]
    setattr(table, key, merger.over(getattr(table, key)))


@anonymous_action
def pause(visit: Visit) -> None:
    visit.writer.table.paused = forms.cleaned(gm_forms.OnOffForm, visit.data)["on"]
