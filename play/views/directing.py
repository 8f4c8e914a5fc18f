"""What the GM brings to the table: requests, grants, NPCs, clocks, and the ends of things."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import GM, RefusalError, Sheet, directing

from .. import forms, gm_forms
from ..notebook import staging
from ..notebook.writing_views import render_page
from ..screens import move_list, nightfall
from ..sheet_forms import own_events
from .base import Visit, director_action, director_read_only, gm_read_only

CLOCK_SIZES = (4, 6, 8, 10, 12)


def _own_moves(visit: Visit) -> dict[str, object]:
    return {"rows": move_list.rows(visit.game, visit.view.world, GM, "gm")}


def _endings(visit: Visit) -> dict[str, object]:
    return _own_moves(visit) | {"nightfall": nightfall.what_ends(visit.view.referee)}


@director_read_only
def gm_moves(visit: Visit) -> HttpResponse:
    return visit.render("play/panels/gm_moves.html", _own_moves(visit))


@director_read_only
def new_clock(visit: Visit) -> HttpResponse:
    return visit.render("play/panels/new_clock.html", {"sizes": CLOCK_SIZES})


@gm_read_only
def tools(visit: Visit) -> HttpResponse:
    return visit.render("play/panels/tools.html", _endings(visit))


@director_read_only
def scene_tools(visit: Visit) -> HttpResponse:
    """What a phone needs of the GM's screen."""
    world = visit.view.world
    context = {
        "sizes": CLOCK_SIZES,
        "has_company": len(world.pcs) > 1,
        "shared_drafts": [s for s in world.sheets.values() if s.shared and s.unfinished],
    }
    return visit.render("play/panels/scene_tools.html", context | _endings(visit))


@director_read_only
def request_form(visit: Visit) -> HttpResponse:
    askable = [move for move in visit.game.moves if move.use == "player"]
    context = {"askable": askable, "pcs": visit.view.world.pcs}
    return visit.render("play/panels/request.html", context)


@director_action
def request_move(visit: Visit) -> None:
    data = forms.cleaned(gm_forms.RequestForm, visit.data)
    asked = dict.fromkeys(data["who"] or [sheet.id for sheet in visit.writer.world.pcs])
    with visit.writer.new_play(visit.seat) as turn:
        directing.request(turn, data["move"], asked, data["words"])


@director_read_only
def grant_form(visit: Visit) -> HttpResponse:
    game = visit.game
    context = {
        "pcs": visit.view.world.pcs,
        "rolled": [move for move in game.moves if move.roll and not move.roll.flat],
        "events": own_events(game),
    }
    return visit.render("play/panels/grant.html", context)


@director_action
def grant(visit: Visit) -> None:
    form = forms.valid(gm_forms.GrantForm(visit.data))
    if not form.cleaned_data["who"]:
        raise RefusalError(_("Tick who gets it."))
    until = form.cleaned_data["until"]
    if until not in ("", "scene", "night", *own_events(visit.game)):
        raise RefusalError(_("This game has no “%s”.") % until)
    with visit.writer.new_play(visit.seat) as turn:
        directing.grant(turn, dict.fromkeys(form.cleaned_data["who"]), *form.grant(turn.game))


@director_action
def end_scene(visit: Visit) -> None:
    staging.begin_scene(visit.writer, visit.seat, "", None)


@director_action
def end_night(visit: Visit) -> None:
    writer = visit.writer
    with writer.new_play(visit.seat) as turn:
        directing.end_night(turn)
        staging.put_handouts_away(writer, turn)
    writer.referee.close_the_night(writer.table.version)
    writer.rows[writer.table.version].ends_night = True
    writer.table.night += 1


@director_action
def add_npc(visit: Visit) -> None:
    name = forms.cleaned(forms.NameForm, visit.data)["name"]
    visit.writer.add_character(Sheet(id="", name=name, npc=True))


@director_action
def add_clock(visit: Visit) -> None:
    clock = forms.valid(gm_forms.ClockForm(visit.data)).instance
    if clock.secret:
        visit.require_gm()
    visit.writer.add_clock(clock)


@director_read_only
def clock(visit: Visit, key: int) -> HttpResponse:
    if key not in visit.view.clocks:
        raise RefusalError(_("That clock is gone."))
    page = visit.view.pages.filter(clock=key).first()
    if page and visit.seat.is_gm:
        return render_page(visit, page)
    context = {"clock": visit.view.clocks[key], "page_key": page and page.key}
    return visit.render("play/panels/clock.html", context)


@director_action
def change_clock(visit: Visit, key: int) -> None:
    change = forms.cleaned(gm_forms.ClockChangeForm, visit.data)["change"]
    if key not in visit.view.clocks:
        raise RefusalError(_("That clock is gone."))
    if change == "remove":
        visit.writer.remove(visit.writer.clocks[key])
        return
    if change in ("reveal", "hide"):
        visit.require_gm()
        dial = visit.writer.world.clocks[str(key)].but(secret=change == "hide")
        staging.set_clock(visit.writer, visit.seat, key, dial)
    else:
        staging.tick(visit.writer, visit.seat, key, int(change))
