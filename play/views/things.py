"""Gear and spells: gained, used, changed, handed over and dropped by hand."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from characters import things
from moves.engine import (
    Actor,
    Play,
    RefusalError,
    Sheet,
    Situation,
    carrying,
    find,
    limits,
    outfitting,
    rules,
    state,
)
from moves.translating import for_reader

from .. import forms, gm_forms, sheet_forms
from .base import Visit, action, read_only
from .sheets import may_edit, require_editor, world_of

OWN_THING = outfitting.ONE_OFF + "thing"
"""The key of whatever is written at the table."""


def _list(visit: Visit, key: str) -> rules.SheetField:
    field = find(visit.game.fields, key)
    if field is None or field.kind != "things":
        raise RefusalError(_("This sheet has no “%s”.") % key)
    return field


def _thing(sheet: Sheet, thing_id: str) -> state.Thing:
    if (found := sheet.thing(thing_id)) is None:
        raise RefusalError(_("That is gone already."))
    return found


def _for_writing(visit: Visit, field: rules.SheetField, item: rules.Item | None) -> dict[str, Any]:
    """A form asks only for what this game's things can do."""
    game = visit.game
    alike = [each for each in (*game.items, item) if each and each.field == field.key]
    kinds = {each.kind for each in game.fields}
    events = {*sheet_forms.own_events(game), item.uses_return if item else ""}
    return {
        "field": field,
        "fitting_slot": sheet_forms.FITTING_SLOT,
        "item": item,
        "events": sorted(events - {"", "scene", "night"}),
        "slots": sorted({each.slot for each in alike} - {""}),
        "weighs": field.load_base is not None or field.load_stat or any(e.weight for e in alike),
        "guards": "armour" in kinds or any(each.armour for each in alike),
        "hurts": "damage" in kinds or any(e.damage or carrying.piercing_of(e) for e in alike),
    }


def _written(visit: Visit, before: rules.Item) -> rules.Item:
    item = forms.valid(sheet_forms.ThingForm(visit.data, visit.game)).item(before)
    translation = for_reader(visit.game)
    return translation.item_as_written(item, before) if translation else item


@read_only
def catalogue(visit: Visit, key: Actor, field: str) -> HttpResponse:
    require_editor(visit, key)
    game, world = visit.game, world_of(visit, key)
    items = (item for item in game.items if item.field == field)
    context = {
        **_for_writing(visit, _list(visit, field), None),
        "sheet": world.sheets[key],
        "items": [(item, carrying.item_terms(game, item)) for item in items],
        "lack": limits.lack_of_room(world, key, "things"),
    }
    return visit.render("play/sheet/catalogue.html", context)


@read_only
def thing(visit: Visit, key: Actor, thing_id: str) -> HttpResponse:
    game, world = visit.game, world_of(visit, key)
    sheet = world.sheets[key]
    found = _thing(sheet, thing_id)
    field = _list(visit, found.field)
    takers = things.takers(game, world, sheet, found)
    context = {
        **_for_writing(visit, field, found),
        "sheet": sheet,
        "held": things.held(Situation(game, Play(), world), sheet, field, found),
        "editable": may_edit(visit, key),
        "takers": takers,
        "can_be_given": not all(bar for _taker, bar in takers),
    }
    return visit.render("play/sheet/thing.html", context)


@action
def add_thing(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    chosen = forms.cleaned(sheet_forms.KeyForm, visit.data)["key"]
    if (item := find(visit.game.items, chosen)) is None:
        raise RefusalError(_("“%s” isn't one of the choices.") % chosen)
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.add_thing(turn, key, item)


@action
def write_thing(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    field = _list(visit, forms.cleaned(sheet_forms.KeyForm, visit.data)["key"])
    blank = rules.Item(key=OWN_THING, label="", field=field.key)
    item = _written(visit, blank)
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.add_thing(turn, key, item)


@action
def edit_thing(visit: Visit, key: Actor, thing_id: str) -> None:
    require_editor(visit, key)
    before = _thing(world_of(visit, key).sheets[key], thing_id)
    item = _written(visit, before)
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.edit_thing(turn, key, thing_id, item)


@action
def use_thing(visit: Visit, key: Actor, thing_id: str) -> None:
    require_editor(visit, key)
    times = forms.cleaned(sheet_forms.UseForm, visit.data)["times"]
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.use_thing(turn, key, thing_id, times)


@action
def ready_thing(visit: Visit, key: Actor, thing_id: str) -> None:
    require_editor(visit, key)
    in_use = forms.cleaned(gm_forms.OnOffForm, visit.data)["on"]
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.set_in_use(turn, key, thing_id, in_use=in_use)


@action
def hand_over(visit: Visit, key: Actor, thing_id: str) -> None:
    require_editor(visit, key)
    to = forms.cleaned(sheet_forms.KeyForm, visit.data)["key"]
    if to in visit.view.world.sheets and (taker := visit.view.world.sheets[to]).unfinished:
        raise RefusalError(_("%s is still being made.") % taker.name)
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.hand_over(turn, key, thing_id, to)


@action
def drop_thing(visit: Visit, key: Actor, thing_id: str) -> None:
    require_editor(visit, key)
    with visit.writer.new_play(visit.seat) as turn:
        outfitting.drop_thing(turn, key, thing_id)
