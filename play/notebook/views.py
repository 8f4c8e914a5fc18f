"""The notebook is fetched a piece at a time, and no broadcast holds any of it.

Its pages are for a GM. What the game has ready is for whoever directs.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.core.validators import slug_re
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from moves.engine import GM, NOBODY, RefusalError, directing, find, rules
from moves.translating import name_for_reader

from ..forms import cleaned
from ..views.base import Visit, director_action, director_read_only, gm_read_only
from .forms import BrowsingForm, faults_of
from .models import Page
from .npcs import Npcs, sheet_for
from .own_pages import OwnPages
from .sections import MOST_AT_ONCE, Entry, Section
from .tables import Tables

SECTIONS: dict[str, type[Section]] = {each.key: each for each in (OwnPages, Npcs, Tables)}
MOST_QUERY = 200

Keyed = TypeVar("Keyed", bound=rules.Keyed)


def _kept(among: Iterable[Keyed], key: str) -> Keyed:
    if (found := find(among, key)) is None:
        raise RefusalError(_("The game has changed, and that is no longer in the notebook."))
    return found


def _section(visit: Visit, key: str) -> Section:
    if key not in SECTIONS:
        raise Http404
    if key == OwnPages.key:
        visit.require_gm()
    query = str(visit.data.get("q", ""))[:MOST_QUERY].strip()
    return SECTIONS[key](visit.view, query, cleaned(BrowsingForm, visit.data)["order"])


def _rows(section: Section, entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return [{"entry": each, **section.row(each)} for each in entries]


def _listing(section: Section) -> dict[str, Any]:
    if section.query:
        found = section.search(section.query)
        return {"found": len(found), "rows": _rows(section, found[:MOST_AT_ONCE])}
    groups = section.groups
    is_folded = section.is_folded and any(each.heading for each in groups)
    return {"groups": [(g, [] if is_folded else _rows(section, g.entries)) for g in groups]}


def _contents(visit: Visit, *, folds: bool = False) -> dict[str, Any]:
    """With `folds`, what the game has ready is fetched only when it is opened or searched."""
    own, *ready = (_section(visit, key) for key in SECTIONS)
    folded = [each for each in ready if each.entries and folds and not own.query]
    listed = (each for each in (own, *ready) if each.entries and each not in folded)
    listings = [{"section": each, **_listing(each)} for each in listed]
    found = sum(each.get("found", 0) for each in listings)
    return {"own": own, "query": own.query, "listings": listings, "folded": folded, "found": found}


@gm_read_only
def desk(visit: Visit) -> HttpResponse:
    return visit.render("notebook/contents.html", _contents(visit, folds=True))


@gm_read_only
def section(visit: Visit, section: str) -> HttpResponse:
    held = _section(visit, section)
    return visit.render("notebook/listing.html", {"listing": {"section": held, **_listing(held)}})


@director_read_only
def search(visit: Visit, section: str) -> HttpResponse:
    """One section, with a box that searches it."""
    held = _section(visit, section)
    return visit.render("notebook/search.html", {"listing": {"section": held, **_listing(held)}})


@gm_read_only
def notebook(visit: Visit) -> HttpResponse:
    return visit.render("notebook/notebook.html", _contents(visit))


@gm_read_only
def contents(visit: Visit) -> HttpResponse:
    return visit.render("notebook/contents.html", _contents(visit))


@director_read_only
def group(visit: Visit, section: str) -> HttpResponse:
    held = _section(visit, section)
    entries = _kept(held.groups, str(visit.data.get("from"))).entries
    return visit.render("notebook/rows.html", {"section": held, "rows": _rows(held, entries)})


@director_read_only
def entry(visit: Visit, section: str, key: str) -> HttpResponse:
    if section == OwnPages.key:
        raise Http404
    held = _section(visit, section)
    return visit.render(f"notebook/{held.noun}.html", {held.noun: _kept(held.entries, key).subject})


@director_action
def bring_in(visit: Visit, key: str) -> None:
    writer, npc = visit.writer, _kept(visit.game.npcs, key)
    names = (sheet.name for sheet in writer.world.sheets.values())
    named = npc.but(name=name_for_reader(visit.game, npc.name))
    character = writer.add_character(sheet_for(visit.game, named, names))
    with writer.new_play(visit.seat) as turn:
        directing.announce(turn, character.key)


@director_action
def roll_on(visit: Visit, key: str) -> None:
    # PostgreSQL refuses a null character, which this route lets through.
    own = visit.view.pages.filter(kind=Page.Kind.TABLE)
    page = own.filter(key=key).first() if visit.seat.is_gm and slug_re.match(key) else None
    if page and (faults := faults_of(page)):
        raise RefusalError(faults[0])
    table = page.roll_table if page else _kept(visit.game.tables, key)
    with visit.writer.new_play(visit.seat, GM if visit.seat.is_gm else NOBODY) as turn:
        directing.roll_on(turn, table)
