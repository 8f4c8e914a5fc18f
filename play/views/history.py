"""Looking back: the whole log, and each night's recap."""

from itertools import groupby
from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from .. import forms
from ..models import Appearance
from ..recaps.telling import night_of
from ..screens import log
from ..screens.parts import Contents
from ..screens.snapshots import page_of
from ..visibility import EVERYONE, visible_to
from .base import Visit, read_only

PAGE_SIZE = 50


@read_only
def whole_log(visit: Visit) -> HttpResponse:
    wanted, plays = forms.cleaned(forms.LogForm, visit.data), visit.view.log
    if filters := {name: wanted[name] for name in ("character", "move") if wanted[name]}:
        plays = plays.filter(pk__in=Appearance.objects.filter(**filters).values("play"))
    page, before = page_of(plays, wanted["before"], PAGE_SIZE)
    view = visit.view.including(page)
    contents = Contents(view)
    nights = []
    for night, group in groupby(page, key=lambda row: row.night):
        its_rows = list(group)
        numbers = (row.number for row in its_rows)
        cards = [log.card_of(contents, view.referee.situation(n), n).html for n in numbers]
        nights.append({"number": night, "began": its_rows[-1].created, "cards": cards})
    characters = view.table.characters.all()
    context = {"nights": nights, "wanted": wanted, "characters": characters, "before": before}
    return visit.render("play/log.html", context)


def _recap(visit: Visit, night: int | None) -> dict[str, Any]:
    """With no night given, the latest in which anything public happened."""
    table, public = visit.view.table, visible_to(visit.view, EVERYONE).log
    if night is None:
        night = public.values_list("night", flat=True).first() or table.night
    return {"nights": range(1, table.night + 1), **night_of(visit.view, night)}


@read_only
def recap_page(visit: Visit, night: int | None = None) -> HttpResponse:
    return visit.render("play/recap.html", _recap(visit, night))


@read_only
def recap_file(visit: Visit, night: int) -> HttpResponse:
    table = visit.view.table
    text = render_to_string("play/recap.md", {"table": table, **_recap(visit, night)})
    name = f"{slugify(table.name, allow_unicode=True) or 'recap'}-{night}.md"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type="text/markdown; charset=utf-8", headers=headers)
