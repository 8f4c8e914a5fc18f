"""How a table is run."""

from django.http import HttpResponse

from .. import forms
from .base import Visit, action, reading


@reading
def settings(visit: Visit) -> HttpResponse:
    visit.require_gm()
    return visit.render("play/panels/settings.html", {})


@action
def switch(visit: Visit) -> None:
    visit.require_gm()
    data = forms.cleaned(forms.SwitchForm, visit.data)
    setattr(visit.sitting.table, data["key"], data["on"])
    visit.sitting.follow_settings()
