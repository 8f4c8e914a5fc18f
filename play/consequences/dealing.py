"""Consequences that their player may answer: the GM's form for one, and its two actions."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import Actor, Play, RefusalError, Situation, threatening

from ..forms import cleaned
from ..notebook.threats import steps_of
from ..views.base import Visit, director_action, director_read_only
from . import options
from .forms import DealtForm, WhichRollForm
from .scene import scene_of
from .threats import choices


def _dealt(visit: Visit) -> tuple[int | None, threatening.Dealt]:
    data: dict[str, Any] = cleaned(DealtForm, visit.data)
    form, amount, key = data["what"]
    return data["act"], threatening.Dealt(
        form=form,
        amount=amount,
        key=key,
        on=data["on"],
        words=data["words"],
        countdown=steps_of(visit.writer.leaves, key) if form == "clock" else (),
        stat=data["stat"],
        relief=1 if data["relief"] is None else data["relief"],
        can_be_blocked=not data["piercing"],
    )


@director_action
def after_a_roll(visit: Visit, number: int) -> None:
    act, dealt = _dealt(visit)
    with visit.writer.turn(visit.seat, number) as turn:
        threatening.deal(turn, act or 0, dealt)


@director_action
def without_a_roll(visit: Visit) -> None:
    _act, dealt = _dealt(visit)
    with visit.writer.new_play(visit.seat) as turn:
        threatening.deal(turn, None, dealt)


@director_read_only
def dialog(visit: Visit) -> HttpResponse:
    view, on = visit.view, Actor(cleaned(WhichRollForm, visit.data)["on"])
    situation, pcs = Situation(view.game, Play(), view.world), view.world.pcs
    victim = next((sheet for sheet in pcs if on in ("", sheet.id)), None)
    if victim is None:
        raise RefusalError(_("That character isn't at this table."))
    context = {
        "victim": {"key": victim.id, "name": victim.name},
        "party": [(sheet.id, sheet.name, options.face_of(view, sheet.id)) for sheet in pcs],
        "threats": choices(situation, victim, scene_of(view)),
    }
    return visit.render("consequences/no_roll.html", context)
