"""How a table is run."""

from django.http import HttpResponse

from campaigns.models import new_code

from .. import forms, gm_forms
from .base import Visit, action, reading, reopening_action


@reading
def settings(visit: Visit) -> HttpResponse:
    visit.require_gm()
    return visit.render("play/panels/settings.html", {})


@action
def switch(visit: Visit) -> None:
    visit.require_gm()
    data = forms.cleaned(gm_forms.SwitchForm, visit.data)
    setattr(visit.sitting.table, data["key"], data["on"])
    visit.sitting.follow_settings()


@action
def rename_table(visit: Visit) -> None:
    visit.require_gm()
    visit.sitting.table.name = forms.cleaned(gm_forms.TableNameForm, visit.data)["name"]


@action
def renew_invitation(visit: Visit) -> None:
    """Everyone who has a seat keeps it."""
    visit.require_gm()
    visit.sitting.table.join_code = new_code()
    visit.sitting.table.characters.update(seat_link="")


@reopening_action
def archive(visit: Visit) -> None:
    visit.require_gm()
    table = visit.sitting.table
    table.archived, table.paused = forms.cleaned(gm_forms.OnOffForm, visit.data)["on"], False
