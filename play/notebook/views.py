"""The notebook is fetched a piece at a time, and only by a GM. No broadcast holds any of it."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from moves.engine import GM, RefusalError, directing, find, rules

from ..views.base import Visit, gm_action, gm_read_only
from .npcs import Npcs, sheet_for
from .sections import MOST_AT_ONCE, Entry, Section
from .tables import Tables

SECTIONS: dict[str, type[Section]] = {each.key: each for each in (Npcs, Tables)}
MOST_QUERY = 200

Keyed = TypeVar("Keyed", bound=rules.Keyed)


def _kept(among: Iterable[Keyed], key: str) -> Keyed:
    if (found := find(among, key)) is None:
        raise RefusalError(_("The game has changed, and that is no longer in the notebook."))
    return found


def _section(visit: Visit, key: str) -> Section:
    if key not in SECTIONS:
        raise Http404
    return SECTIONS[key](visit.view)


def _rows(section: Section, entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return [{"entry": each, **section.row(each)} for each in entries]


def _listing(section: Section, query: str) -> dict[str, Any]:
    if query:
        found = section.search(query)
        return {"found": len(found), "rows": _rows(section, found[:MOST_AT_ONCE])}
    groups = section.groups
    is_folded = section.is_folded and any(each.heading for each in groups)
    return {"groups": [(g, [] if is_folded else _rows(section, g.entries)) for g in groups]}


def _contents(visit: Visit) -> dict[str, Any]:
    query = str(visit.data.get("q", ""))[:MOST_QUERY].strip()
    sections = (each(visit.view) for each in SECTIONS.values())
    listings = [{"section": s, **_listing(s, query)} for s in sections if s.entries]
    found = sum(each.get("found", 0) for each in listings)
    return {"query": query, "listings": listings, "found": found}


@gm_read_only
def notebook(visit: Visit) -> HttpResponse:
    return visit.render("notebook/notebook.html", _contents(visit))


@gm_read_only
def contents(visit: Visit) -> HttpResponse:
    return visit.render("notebook/contents.html", _contents(visit))


@gm_read_only
def group(visit: Visit, section: str) -> HttpResponse:
    """A group goes by the key of its first entry."""
    held = _section(visit, section)
    entries = _kept(held.groups, str(visit.data.get("from"))).entries
    return visit.render("notebook/rows.html", {"section": held, "rows": _rows(held, entries)})


@gm_read_only
def entry(visit: Visit, section: str, key: str) -> HttpResponse:
    held = _section(visit, section)
    return visit.render(f"notebook/{held.noun}.html", {held.noun: _kept(held.entries, key).subject})


@gm_action
def bring_in(visit: Visit, key: str) -> None:
    writer, npc = visit.writer, _kept(visit.game.npcs, key)
    names = (sheet.name for sheet in writer.world.sheets.values())
    character = writer.add_character(sheet_for(visit.game, npc, names))
    with writer.new_play(visit.seat) as turn:
        directing.announce(turn, character.key)


@gm_action
def roll_on(visit: Visit, key: str) -> None:
    table = _kept(visit.game.tables, key)
    with visit.writer.new_play(visit.seat, GM) as turn:
        directing.roll_on(turn, table)
