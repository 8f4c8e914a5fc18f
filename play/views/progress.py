"""Progress tracks, begun and changed by hand."""

from django import forms
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from moves.engine import Actor, kinds, progress, rules

from ..forms import cleaned, key_field
from .base import Visit, action, read_only
from .sheets import may_edit, require_editor, world_of

LONGEST_ID = 200


class WhichForm(forms.Form):
    """The id goes in the form, since it may hold any name that the game gives a track."""

    which = forms.CharField(max_length=LONGEST_ID, strip=False)


class FillForm(WhichForm):
    marks = forms.IntegerField(label=_("The change"), required=False, min_value=-9, max_value=9)
    ticks = forms.IntegerField(label=_("The change"), required=False, min_value=-99, max_value=99)


class DetailsForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=rules.LONGEST_PROGRESS_NAME)
    rank = key_field()
    shared = forms.BooleanField(required=False)

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


class BeginForm(DetailsForm):
    key = key_field(required=True)


def _which(visit: Visit, key: Actor, data: QueryDict) -> tuple[str, kinds.progress.Gauge | None]:
    """A shared track is for anyone who has a character, and any other for its sheet's editors."""
    progress_id = cleaned(WhichForm, data)["which"]
    gauge = kinds.progress.gauge_at(visit.game, world_of(visit, key), key, progress_id)
    if not (gauge and gauge.progress.shared and visit.view.own.characters):
        require_editor(visit, key)
    return progress_id, gauge


@read_only
def details(visit: Visit, key: Actor) -> HttpResponse:
    _id, gauge = _which(visit, key, visit.request.GET)
    context = {
        "gauge": gauge,
        "ranks": gauge and kinds.progress.ranks_of(visit.game, gauge.listing),
        "sharable": gauge and gauge.listing.sharable and may_edit(visit, key),
    }
    return visit.render("play/features/progress/details.html", context)


@action
def begin(visit: Visit, key: Actor) -> None:
    require_editor(visit, key)
    data = cleaned(BeginForm, visit.as_written("name"))
    with visit.writer.new_play(visit.seat) as turn:
        progress.begin(turn, key, **data)


@action
def fill(visit: Visit, key: Actor) -> None:
    progress_id, _gauge = _which(visit, key, visit.data)
    data = cleaned(FillForm, visit.data)
    with visit.writer.new_play(visit.seat) as turn:
        progress.fill(turn, key, progress_id, marks=data["marks"] or 0, ticks=data["ticks"] or 0)


@action
def revise(visit: Visit, key: Actor) -> None:
    progress_id, _gauge = _which(visit, key, visit.data)
    data = cleaned(DetailsForm, visit.as_written("name"))
    with visit.writer.new_play(visit.seat) as turn:
        progress.revise(turn, key, progress_id, **data)


@action
def end(visit: Visit, key: Actor) -> None:
    progress_id, _gauge = _which(visit, key, visit.data)
    with visit.writer.new_play(visit.seat) as turn:
        progress.end(turn, key, progress_id)
