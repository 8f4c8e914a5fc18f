"""Reading and editing sheets. Each form changes one thing, so two editors never collide."""

from typing import Any

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.limits import MOST_ENTRIES, MOST_WORDS
from campaigns.models import Seat
from characters.display import LISTS
from characters.layout import laid_out
from moves.engine import Actor, Entry, RefusalError, World, editing, find, formulas, rules, state
from moves.names import as_read

from .. import forms
from ..limits import Merger
from ..screens import move_list
from ..screens.rules import Reader
from ..visibility import EVERYONE
from .base import (
    Visit,
    action,
    action_after,
    director_action,
    read_only,
)


def world_of(visit: Visit, key: Actor) -> World:
    """The world in which the viewer reads this sheet: less what they have spent in secret."""
    view = visit.view
    view.character(key)
    return view.known_to(key) if key in view.own.characters else view.at_hand


def may_edit(visit: Visit, key: Actor) -> bool:
    """A shared sheet is for anyone who has a character."""
    is_shared = any(each.id == key for each in visit.view.world.shared)
    return visit.controls(key) or (is_shared and bool(visit.view.own.characters))


def require_editor(visit: Visit, key: Actor) -> None:
    if not may_edit(visit, key):
        visit.require_control(key)


def _whole(visit: Visit, key: Actor) -> dict[str, Any]:
    world = world_of(visit, key)
    faces = visit.view.faces
    return laid_out(visit.game, world, world.sheets[key], faces) | {"face": faces[key]}


def _playbooks(visit: Visit, key: Actor) -> list[rules.Playbook]:
    shared = visit.view.world.sheets[key].shared
    return [each for each in visit.game.playbooks if each.shared == shared]


@read_only
def sheet(visit: Visit, key: Actor) -> HttpResponse:
    view = visit.view
    character = view.character(key)
    others = {as_read(sheet.name) for sheet in view.world.pcs if sheet.id != key}
    context = {
        **_whole(visit, key),
        "character": character,
        "editable": may_edit(visit, key),
        "controls": visit.controls(key),
        "acts": visit.controls(key) and any(each.id == key for each in view.world.pcs),
        "playbooks": _playbooks(visit, key),
        "namesakes": not character.npc and as_read(character.name) in others,
        "ready_npc": view.own.directs and find(visit.game.npcs, view.world.sheets[key].ready_npc),
        "players": [seat for seat in view.seats.values() if seat.role == Seat.Role.PLAYER],
    }
    return visit.render("play/panels/sheet.html", context)


@read_only
def printable(visit: Visit, key: Actor) -> HttpResponse:
    view = visit.view
    if key not in view.characters:
        raise Http404
    context = _whole(visit, key)
    world = world_of(visit, key)
    rows = [] if world.sheets[key].shared else move_list.rows(view.game, world, key, "player")
    own = [owned.move for owned in context["own_moves"] if owned.move.outcomes]
    badged = {move.key: ("", move) for move in own} | {r.move.key: (r.badge, r.move) for r in rows}
    context["moves"] = [(badge, Reader(view.game, move).rule()) for badge, move in badged.values()]
    return visit.render("play/printable.html", context)


def _run_of_taps(visit: Visit, key: Actor, group: str, counter: str) -> int | None:
    """The latest card, if all that it says is this same person's change to this same counter."""
    writer = visit.writer
    row = writer.table.plays.seen_by(EVERYONE).first()
    if row is None or row.by != visit.view.own.name:
        return None
    # A card keeps the rules that it began under, and with them the counter's old ends.
    if row.revision_id != writer.revision_id:
        return None
    writer.load([row])
    play = writer.plays[row.number].play
    match play.changes:
        case [state.Count() as last] if not play.acts and len(play.lines) == 1:
            if (last.owner, last.group, last.key) == (key, group, counter):
                return row.number
    return None


@action
def count(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    data, writer = forms.cleaned(forms.CounterForm, visit.data), visit.writer
    run = _run_of_taps(visit, key, data["group"], data["key"])
    with writer.turn(visit.seat, run) if run else writer.new_play(visit.seat) as turn:
        editing.adjust(turn, key, **data)


@action
def condition(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    data = forms.cleaned(forms.ConditionForm, visit.data)
    with visit.writer.new_play(visit.seat) as turn:
        editing.set_condition(turn, key, **data)


@action
def clear_modifier(visit: Visit) -> None:
    data = forms.cleaned(forms.ClearForm, visit.data)
    with visit.writer.new_play(visit.seat) as turn:
        editing.clear_modifier(turn, data["owner"], data["modifier"])


def _field(visit: Visit, key: Actor, field_key: str, *, entries: bool = False) -> rules.SheetField:
    require_editor(visit, key)
    visit.view.character(key)
    field = find(visit.game.fields, field_key)
    fits = field and (field.kind == "entries" if entries else field.kind not in LISTS)
    if not (field and fits and visit.view.world.sheets[key].has(field)):
        raise RefusalError(_("This sheet has no “%s”.") % field_key)
    return field


def _set(visit: Visit, key: Actor, part: state.Written, value: state.Writing, at: str = "") -> None:
    with visit.writer.new_play(visit.seat) as turn:
        editing.rewrite(turn, key, part, at, value)


def _check_value(field: rules.SheetField, text: str) -> None:
    if field.kind != "long" and len(text) > MOST_WORDS:
        raise RefusalError(_("%s is too long.") % field.label)
    if field.kind == "choice" and text not in field.choices:
        raise RefusalError(_("“%s” isn't one of the choices.") % text)
    digits = text.removeprefix("-") if field.kind == "number" else text
    if field.kind in ("number", "armour") and not (digits.isdecimal() and len(digits) < 10):  # noqa: PLR2004
        raise RefusalError(_("%s takes a whole number.") % field.label)
    if field.kind == "damage" and not formulas.amount_in(text):
        raise RefusalError(_("%s takes dice or a number, such as d8, 1d10+2 or 2.") % field.label)


def _merge_field(visit: Visit, key: Actor) -> Merger | None:
    data = forms.cleaned(forms.FieldForm, visit.as_written("words", "was"))
    field = _field(visit, key, data["key"])
    if data["words"]:
        _check_value(field, data["words"])
    if field.kind not in ("text", "long"):
        return None
    return Merger.of(data["was"], visit.view.world.sheets[key].text(field), data["words"])


@action_after(_merge_field)
def write_field(visit: Visit, merger: Merger | None, key: Actor) -> None:
    data = forms.cleaned(forms.FieldForm, visit.as_written("words", "was"))
    field, text = _field(visit, key, data["key"]), data["words"]
    if merger:
        text = merger.over(visit.writer.world.sheets[key].text(field))
        text = text if field.kind == "long" else text.replace("\n", " / ")
    _set(visit, key, "fields", text, field.key)


@action
def write_entry(visit: Visit, key: Actor) -> None:
    """Add, replace or remove the entry of this name."""
    data = forms.cleaned(forms.EntryForm, visit.as_written("name", "cost"))
    field = _field(visit, key, data["key"], entries=True)
    current = visit.writer.world.sheets[key]
    entries = {entry.name: entry for entry in current.entries.get(field.key, ())}
    if data["remove"]:
        entries.pop(data["name"], None)
    elif not find(visit.game.stats, data["stat"]):
        raise RefusalError(_("Pick the %s.") % field.stat_label)
    else:
        entries[data["name"]] = Entry(name=data["name"], stat=data["stat"], cost=data["cost"])
    if len(entries) > MOST_ENTRIES:
        raise RefusalError(_("A list holds %d entries at most.") % MOST_ENTRIES)
    _set(visit, key, "entries", tuple(entries.values()), field.key)


@action
def rename(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    visit.view.character(key)
    _set(visit, key, "name", forms.cleaned(forms.NameForm, visit.data)["name"])


@director_action
def special(visit: Visit, key: Actor) -> None:
    data = forms.cleaned(forms.SpecialForm, visit.data)
    with visit.writer.new_play(visit.seat) as turn:
        editing.set_special(turn, key, data["name"], gained=not data["remove"])


def _merge_secret_notes(visit: Visit, key: Actor) -> Merger:
    visit.require_gm()
    data = forms.cleaned(forms.FieldForm, visit.data)
    return Merger.of(data["was"], visit.view.character(key).secret_notes, data["words"])


@action_after(_merge_secret_notes)
def secret_notes(visit: Visit, merger: Merger, key: Actor) -> None:
    character = visit.writer.character(key)
    character.secret_notes = merger.over(character.secret_notes)


@action
def playbook(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    visit.view.character(key)
    chosen = forms.cleaned(forms.PlaybookForm, visit.data)["key"]
    if chosen and not find(_playbooks(visit, key), chosen):
        raise RefusalError(_("“%s” isn't one of the choices.") % chosen)
    _set(visit, key, "playbook", chosen)
