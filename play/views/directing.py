"""What the GM brings to the table: requests, grants, NPCs, clocks, and the ends of things."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns import limits
from moves.engine import GM, Game, RefusalError, Sheet, directing, kinds

from .. import forms, gm_forms
from ..screens import move_list, nightfall
from .base import Visit, action, reading


@reading
def tools(visit: Visit) -> HttpResponse:
    visit.require_gm()
    rows = move_list.rows(visit.sitting.game, visit.sitting.world, GM, "gm")
    visit.sitting.load_open_plays()
    context = {"rows": rows, "nightfall": nightfall.what_ends(visit.sitting.stage)}
    return visit.render("play/panels/tools.html", context)


@reading
def request_form(visit: Visit) -> HttpResponse:
    visit.require_gm()
    askable = [move for move in visit.sitting.game.moves if move.use == "player"]
    context = {"askable": askable, "pcs": visit.sitting.world.pcs}
    return visit.render("play/panels/request.html", context)


@action
def request_move(visit: Visit) -> None:
    visit.require_gm()
    data = forms.cleaned(gm_forms.RequestForm, visit.data)
    asked = dict.fromkeys(data["who"] or [sheet.id for sheet in visit.sitting.world.pcs])
    with visit.sitting.new_play(visit.seat) as turn:
        directing.request(turn, data["move"], asked, data["words"])


def _own_events(game: Game) -> list[str]:
    every = (step for move in game.moves for step in move.every_step())
    return sorted(
        {step.until for step in every if isinstance(step, kinds.Expire)} - {"scene", "night"}
    )


@reading
def grant_form(visit: Visit) -> HttpResponse:
    visit.require_gm()
    game = visit.sitting.game
    context = {
        "pcs": visit.sitting.world.pcs,
        "rolled": [move for move in game.moves if move.roll and not move.roll.flat],
        "events": _own_events(game),
    }
    return visit.render("play/panels/grant.html", context)


@action
def grant(visit: Visit) -> None:
    visit.require_gm()
    form = forms.valid(gm_forms.GrantForm(visit.data))
    if not form.cleaned_data["who"]:
        raise RefusalError(_("Tick who gets it."))
    until = form.cleaned_data["until"]
    if until not in ("", "scene", "night", *_own_events(visit.sitting.game)):
        raise RefusalError(_("This game has no “%s”.") % until)
    with visit.sitting.new_play(visit.seat) as turn:
        directing.grant(turn, dict.fromkeys(form.cleaned_data["who"]), *form.grant(turn.game))


@action
def end_scene(visit: Visit) -> None:
    visit.require_gm()
    with visit.sitting.new_play(visit.seat) as turn:
        directing.end_scene(turn)


@action
def end_night(visit: Visit) -> None:
    visit.require_gm()
    sitting = visit.sitting
    with sitting.new_play(visit.seat) as turn:
        directing.end_night(turn)
    sitting.stage.close_the_night(sitting.table.version)
    sitting.rows[sitting.table.version].ends_night = True
    sitting.table.night += 1


@action
def add_npc(visit: Visit) -> None:
    visit.require_gm()
    name = forms.cleaned(forms.NameForm, visit.data)["name"]
    visit.sitting.add_character(Sheet(id="", name=name, npc=True))


@action
def add_clock(visit: Visit) -> None:
    visit.require_gm()
    if len(visit.sitting.clocks) >= limits.MOST_CLOCKS:
        message = _("A table holds %d clocks at most. Remove one first.")
        raise RefusalError(message % limits.MOST_CLOCKS)
    form = forms.valid(gm_forms.ClockForm(visit.data))
    form.instance.table = visit.sitting.table
    clock = form.save()
    visit.sitting.clocks[clock.pk] = clock


@reading
def clock(visit: Visit, key: int) -> HttpResponse:
    visit.require_gm()
    if key not in visit.sitting.clocks:
        raise RefusalError(_("That clock is gone."))
    return visit.render("play/panels/clock.html", {"clock": visit.sitting.clocks[key]})


@action
def change_clock(visit: Visit, key: int) -> None:
    visit.require_gm()
    change = forms.cleaned(gm_forms.ClockChangeForm, visit.data)["change"]
    found = visit.sitting.clocks.get(key)
    if found is None:
        raise RefusalError(_("That clock is gone."))
    if change == "remove":
        visit.sitting.clocks.pop(key).delete()
        return
    dial = visit.sitting.world.clocks[str(key)]
    if change in ("reveal", "hide"):
        dial = dial.model_copy(update={"secret": change == "hide"})
    else:
        dial = dial.model_copy(update={"filled": min(max(dial.filled + int(change), 0), dial.size)})
    with visit.sitting.new_play(visit.seat) as turn:
        directing.set_clock(turn, str(key), dial)
