"""Adding, ordering and linking pages."""

from django.db.models import Count, Max
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.models import Table
from campaigns.refusals import LimitError
from moves.engine import Game, RefusalError, carrying, rules

from ..visibility import TableView
from .limits import MOST_LINKS, MOST_PAGES, MOST_SHORT_LIST
from .models import Page


def page_in(view: TableView, key: str) -> Page:
    """To a player, a hidden page is like one that never was."""
    if page := view.pages.filter(key=key).first():
        return page
    if view.own.gm:
        raise RefusalError(_("That page is no longer in the notebook."))
    raise Http404


def add(table: Table, page: Page) -> None:
    held = table.pages.aggregate(count=Count("pk"), last=Max("position", default=0))
    if held["count"] >= MOST_PAGES:
        raise LimitError(_("A notebook holds %d pages at most. Delete one first.") % MOST_PAGES)
    page.table, page.position = table, held["last"] + 1
    page.save()


def fill_in_from(page: Page, game: Game, ready: rules.Npc) -> None:
    """Whatever the page leaves blank. A game's words about an NPC are for the GM."""
    damage = carrying.npc_numbers(game, ready)["damage"]
    page.hp, page.armour = page.hp or ready.hp, page.armour or ready.armour
    page.damage = page.damage or damage[: Page.DAMAGE_LENGTH]
    page.drive = page.drive or ready.drive[: Page.DRIVE_LENGTH]
    page.lines = page.lines or "\n".join(ready.moves)[:MOST_SHORT_LIST]
    page.secret = page.secret or "\n\n".join(filter(None, (", ".join(ready.tags), ready.text)))


def move(view: TableView, page: Page, by: int) -> None:
    """Past its neighbour among the hidden pages of its group."""
    every = list(view.pages.only("table", "key", "group", "position"))
    in_play = {leaf.key for leaf in view.leaves if not leaf.table} - {page.key}
    listed = [each for each in every if each.group == page.group and each.key not in in_play]
    if not 0 <= (place := listed.index(page) + by) < len(listed):
        return
    here, there = every.index(page), every.index(listed[place])
    every[here], every[there] = every[there], every[here]
    moved = {each: n for n, each in enumerate(every, start=1) if each.position != n}
    for each, position in moved.items():
        each.position = position
    Page.objects.bulk_update(moved, ["position"])


def link(page: Page, other: Page, *, is_open: bool) -> None:
    if page == other:
        raise RefusalError(_("A page can't link to itself."))
    for end, far in ((page, other), (other, page)):
        if end.links.exclude(pk=far.pk).count() >= MOST_LINKS:
            values = {"name": end.name, "most": MOST_LINKS}
            raise LimitError(_("%(name)s has %(most)d links already. Remove one first.") % values)
    page.links.add(other)
    (page.open_links.add if is_open else page.open_links.remove)(other)


def unlink(page: Page, other: Page) -> None:
    page.links.remove(other)
    page.open_links.remove(other)
