"""The GM's options for one roll, and an action for each kind of consequence."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.forms import Form
from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import Actor, RefusalError, Turn, consequences, find

from ..forms import cleaned
from ..notebook.countdowns import passed
from ..notebook.threats import foe_in, steps_of
from ..views.base import Visit, director_action, director_read_only
from ..writer import touched_by
from . import forms, options
from .scene import scene_of


@director_read_only
def dialog(visit: Visit, number: int) -> HttpResponse:
    view, asked = visit.view.including_play(number), cleaned(forms.WhichRollForm, visit.data)
    situation = view.referee.situation(number)
    rolls = [each for each in consequences.open_to(situation.play) if asked["act"] in (None, each)]
    if not rolls:
        raise RefusalError(_("Only a miss or a mixed result that stands can have a consequence."))
    roll, actor = options.Roll(number, rolls[0]), situation.play.acts[rolls[0]].actor
    face, on = options.face_of(view, actor), Actor(asked["on"] or actor)
    party = [(sheet.id, sheet.name, options.face_of(view, sheet.id)) for sheet in view.world.pcs]
    context = options.card(situation, roll, face, scene_of(view), on) | {"party": party}
    return visit.render("consequences/dialog.html", context)


@contextmanager
def _landing(visit: Visit, number: int, form: type[Form]) -> Iterator[tuple[Turn, dict[str, Any]]]:
    data = cleaned(form, visit.as_written("move") if form is forms.MoveForm else visit.data)
    with visit.writer.turn(visit.seat, number) as turn:
        yield turn, data


@director_action
def strike(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.StrikeForm) as (turn, data):
        foe = foe_in(visit.view, data["npc"])
        consequences.harm(turn, data["act"], data["on"], foe.damage, foe.name)


@director_action
def harm(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.HarmForm) as (turn, data):
        piercing = f" {turn.game.piercing_word}" if data["piercing"] else ""
        consequences.harm(turn, data["act"], data["on"], data["damage"] + piercing)


@director_action
def burden(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.BurdenForm) as (turn, data):
        consequences.burden(turn, data["act"], data["on"], data["track"], data["amount"])


@director_action
def mark(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.ConditionForm) as (turn, data):
        consequences.mark(turn, data["act"], data["on"], data["condition"])


@director_action
def name_condition(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.NamedConditionForm) as (turn, data):
        consequences.name_condition(turn, data["act"], data["on"], data["name"])


@director_action
def use_up(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.ThingForm) as (turn, data):
        consequences.use_up(turn, data["act"], data["on"], data["thing"])


@director_action
def tick(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.TickForm) as (turn, data):
        key = data["clock"]
        filled = getattr(turn.world.clocks.get(key), "filled", 0)
        reached = passed(steps_of(visit.writer.leaves, key), filled, filled + 1)
        consequences.tick(turn, data["act"], key, [step.words for step in reached])


@director_action
def complicate(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.ComplicationForm) as (turn, data):
        if (table := find(scene_of(visit.view).complications, data["table"])) is None:
            raise RefusalError(_("That table is gone."))
        consequences.roll_on(turn, data["act"], table)


@director_action
def make_move(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.MoveForm) as (turn, data):
        maker = foe_in(visit.view, data["npc"]).name if data["npc"] else ""
        consequences.make_move(turn, data["act"], data["move"], maker)


@director_action
def narrate(visit: Visit, number: int) -> None:
    with _landing(visit, number, forms.NarrationForm) as (turn, data):
        consequences.narrate(turn, data["act"], data["words"], whisper=data["whisper"])


@director_action
def take_back(visit: Visit, number: int) -> None:
    touched = set(touched_by(visit.writer.play(visit.seat, number).changes))
    with (
        visit.writer.including_retired(touched),
        _landing(visit, number, forms.TakingBackForm) as (turn, data),
    ):
        consequences.take_back(turn, data["act"], data["consequence"])
