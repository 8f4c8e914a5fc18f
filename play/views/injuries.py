"""Injuries on a sheet, changed by hand."""

from django import forms

from moves.engine import Actor, nursing

from ..consequences.forms import injury_name_field
from ..forms import cleaned, key_field
from .base import Visit, action
from .sheets import require_editor


class InjuryForm(forms.Form):
    key = key_field(required=True)
    level = forms.IntegerField()
    name = injury_name_field()


class TendingForm(forms.Form):
    injury = key_field(required=True)
    name = injury_name_field()
    ease = forms.BooleanField(required=False)
    remove = forms.BooleanField(required=False)


@action
def injure(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    data = cleaned(InjuryForm, visit.data)
    with visit.writer.new_play(visit.seat) as turn:
        nursing.injure(turn, key, **data)


@action
def tend(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    data = cleaned(TendingForm, visit.as_written("name"))
    with visit.writer.new_play(visit.seat) as turn:
        if data["ease"] or data["remove"]:
            nursing.ease(turn, key, data["injury"], wholly=data["remove"])
        else:
            nursing.rename(turn, key, data["injury"], data["name"])
