"""The last night's story in the feed, and the GM's retelling of it."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import seat_or_404
from campaigns.limits import MOST_MERGED_NOTES

from ..forms import TextField, cleaned
from ..limits import Merger
from ..views.base import Visit, action_after, gm_action, gm_read_only
from . import story
from .telling import night_of


class RetellingForm(forms.Form):
    words = TextField(label=_("The story"), required=False, max_length=MOST_MERGED_NOTES)
    was = TextField(required=False, max_length=2 * MOST_MERGED_NOTES)


@never_cache
@require_safe
def previously(request: HttpRequest, slug: str, night: int) -> HttpResponse:
    """The TV may read this too."""
    visit = Visit(request, seat_or_404(request, slug))
    told = night_of(visit.view, night)
    if not told["retold"]:
        told["scenes"] = story.highlights(told["scenes"])
    return visit.render("recaps/previously.html", told)


@gm_read_only
def editor(visit: Visit, night: int) -> HttpResponse:
    told = night_of(visit.view, night)
    text = told["retold"] or story.as_text(told["scenes"])
    if not told["retold"] and len(text) > MOST_MERGED_NOTES:
        text = story.as_text(story.highlights(told["scenes"], 100))[:MOST_MERGED_NOTES]
    return visit.render("recaps/editor.html", {**told, "text": text, "most": MOST_MERGED_NOTES})


def _stored(visit: Visit, night: int) -> str | None:
    table = visit.view.table
    if not 1 <= night <= table.night:
        raise Http404
    return table.recaps.filter(night=night).values_list("text", flat=True).first()


def _merge(visit: Visit, night: int) -> Merger:
    visit.require_gm()
    data = cleaned(RetellingForm, visit.data)
    return Merger.of(data["was"], _stored(visit, night) or data["was"], data["words"])


def _keep(visit: Visit, night: int, text: str) -> None:
    recaps = visit.writer.table.recaps
    if text.strip():
        recaps.update_or_create(night=night, defaults={"text": text})
    else:
        recaps.filter(night=night).delete()
    visit.writer.redraw = True


@action_after(_merge)
def retell(visit: Visit, merger: Merger, night: int) -> None:
    _keep(visit, night, merger.over(_stored(visit, night) or merger.stored))


@gm_action
def restore(visit: Visit, night: int) -> None:
    if _stored(visit, night):
        _keep(visit, night, "")
