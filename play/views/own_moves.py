"""A sheet's own moves: reading them, and the GM's giving, writing and taking them away."""

from django.http import HttpResponse

from characters.own_moves import givable
from moves.engine import Actor, Play, Situation, limits, needs, outfitting, owning

from .. import forms, gm_forms, sheet_forms
from ..screens.rules import Reader
from .base import Visit, gm_action, gm_read_only, read_only
from .sheets import world_of


@read_only
def own_move(visit: Visit, key: Actor, move: str) -> HttpResponse:
    game, world = visit.game, world_of(visit, key)
    sheet, found = world.sheets[key], owning.move_for(game, world, key, move)
    situation, (keeper, record) = Situation(game, Play(), world), needs.record_of(found, key)
    is_made = found.use in ("player", "offered") and visit.controls(key) and situation.is_pc(key)
    context = {
        "sheet": sheet,
        "rule": Reader(game, found).rule(),
        "is_made": is_made,
        "bar": is_made
        and (needs.unmet_need(situation, found, key) or needs.hindrance(situation, found, key)),
        "stays": move not in sheet.moves or found in owning.starting_moves(game, sheet.playbook),
        "keeper": keeper,
        "use": next((each for each in world.modifiers_of(keeper) if each.key == record), None),
    }
    return visit.render("play/sheet/own_move.html", context)


@read_only
def make_move(visit: Visit, key: Actor, move: str) -> HttpResponse:
    """A dialog round a move's usual form."""
    visit.require_control(key)
    world = world_of(visit, key)
    context = {"sheet": world.sheets[key], "move": owning.move_for(visit.game, world, key, move)}
    return visit.render("play/sheet/make_move.html", context)


@gm_read_only
def moves_to_give(visit: Visit, key: Actor) -> HttpResponse:
    world = world_of(visit, key)
    context = {
        "sheet": world.sheets[key],
        "moves": givable(visit.game, world.sheets[key]),
        "lack": limits.lack_of_room(world, key, "moves"),
        "events": sheet_forms.own_events(visit.game),
        "no_stat": sheet_forms.NO_STAT,
    }
    return visit.render("play/sheet/give_move.html", context)


@gm_action
def give_move(visit: Visit, key: Actor) -> None:
    move = forms.cleaned(sheet_forms.KeyForm, visit.data)["key"]
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.give_move(turn, key, move)


@gm_action
def write_move(visit: Visit, key: Actor) -> None:
    move = forms.valid(sheet_forms.OneOffForm(visit.data, visit.game)).move()
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.write_move(turn, key, move)


@gm_action
def take_move_away(visit: Visit, key: Actor) -> None:
    move = forms.cleaned(sheet_forms.KeyForm, visit.data)["key"]
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.take_move_away(turn, key, move)


@gm_action
def set_retired(visit: Visit, key: Actor) -> None:
    """Their story is over, but their sheet stays at the table."""
    retired = forms.cleaned(gm_forms.OnOffForm, visit.data)["on"]
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.set_retired(turn, key, retired=retired)
