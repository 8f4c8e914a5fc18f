"""Reading and writing a page. None of it is logged, since it is preparation."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.refusals import LimitError
from moves.engine import RefusalError
from moves.engine.rules import source_of
from moves.names import as_read
from moves.translating import rules_for_reader

from .. import gm_forms, pictures
from ..forms import FieldForm, cleaned, valid
from ..limits import Merger
from ..views.base import Visit, action_after, gm_action, gm_read_only, read_only
from ..visibility import PUBLIC_COLUMNS
from . import casting, forms, npcs, pages, staging, threats
from .countdowns import passed
from .limits import MOST_SHORT_LIST, MOST_SHOWN
from .models import Page
from .pages import page_in


def uploaded(visit: Visit, **_route: object) -> pictures.Prepared | None:
    visit.require_gm()
    if not (upload := visit.request.FILES.get("picture")):
        return None
    pictures.require_owner(visit.view.table)
    return pictures.prepared(upload, "scenery")


def _groups(visit: Visit) -> list[str]:
    named = visit.view.pages.exclude(group="").order_by("group")
    return list(named.values_list("group", flat=True).distinct())


@gm_read_only
def new_page(visit: Visit) -> HttpResponse:
    kind = cleaned(forms.KindForm, visit.data)["kind"] or Page.Kind.NPC
    context: dict[str, Any] = {
        "kind": kind,
        "kinds": Page.Kind.choices,
        "form": forms.shown_form(visit.game, kind),
    }
    others = visit.view.pages.order_by("name").values_list("key", "name")
    context |= {"groups": _groups(visit), "others": others}
    return visit.render("notebook/new_page.html", context)


@action_after(uploaded)
def add_page(visit: Visit, picture: pictures.Prepared | None) -> None:
    asked, writer = cleaned(forms.KindForm, visit.data), visit.writer
    kind = asked["kind"] or Page.Kind.NPC
    page = Page(kind=kind, **valid(forms.form_for(kind, visit.data)).cleaned_data)
    # A page is its GM's own to edit, so it is filled in in their language.
    npcs, name = rules_for_reader(visit.game).npcs, as_read(page.name)
    namesakes = (npc for npc in npcs if name in (as_read(npc.name), as_read(source_of(npc.name))))
    if kind == Page.Kind.NPC and (ready := next(namesakes, None)):
        pages.fill_in_from(page, visit.game, ready)
    if faults := forms.faults_of(page):
        raise RefusalError(faults[0])
    page.picture = pictures.store(writer.table, picture) if picture else ""
    pages.add(writer.table, page)
    for other in visit.view.pages.filter(key__in=asked["links"]):
        pages.link(page, other, is_open=False)
    if asked["show"]:
        staging.show(writer, visit.seat, page)


def _standing(visit: Visit, page: Page) -> dict[str, Any]:
    view = visit.view
    clock = next((c for c in threats.countdowns(view) if c.leaf.key == page.key), None)
    cast = [foe for foe in threats.foes(view) if foe.leaf.key == page.key]
    in_scene = page.shown or cast or (clock and not clock.hidden)
    return {"clock": clock, "cast": cast, "in_scene": bool(in_scene)}


def render_page(visit: Visit, page: Page) -> HttpResponse:
    view, context = visit.view, _standing(visit, page)
    context |= {"page": view.known_of(page), "links": view.links_of(page)}
    if not visit.seat.is_gm:
        return visit.render("notebook/met_page.html", context)
    filled = context["clock"].filled if context["clock"] else 0
    context |= {"filled": filled, "reached": passed(page.steps, 0, filled)}
    return visit.render("notebook/page.html", context | {"faults": forms.faults_of(page)})


@read_only
def page(visit: Visit, key: str) -> HttpResponse:
    return render_page(visit, page_in(visit.view, key))


@gm_read_only
def edit_page(visit: Visit, key: str) -> HttpResponse:
    page = page_in(visit.view, key)
    context = {
        "page": page,
        "form": forms.shown_form(visit.game, page.kind, initial=vars(page)),
        "faults": forms.faults_of(page),
        "groups": _groups(visit),
        "links": page.links.only("key", "name"),
        "open_links": set(page.open_links.values_list("key", flat=True)),
        "others": visit.view.pages.exclude(pk=page.pk).order_by("name").values_list("key", "name"),
    }
    return visit.render("notebook/edit_page.html", context | _standing(visit, page))


def _written(visit: Visit, key: str) -> tuple[str, Any]:
    """A field's name, and its new value or, for long text, the merge that gives it."""
    visit.require_gm()
    page, data = page_in(visit.view, key), cleaned(FieldForm, visit.data)
    if (field := forms.form_for(page.kind).fields.get(name := data["key"])) is None:
        raise RefusalError(_("This page has no “%s”.") % name)
    try:
        value = field.clean(data["words"])
    except ValidationError as error:
        values = {"field": field.label, "error": error.messages[0]}
        raise RefusalError(_("%(field)s: %(error)s") % values) from error
    is_long = name in forms.LONG_TEXTS
    return name, Merger.of(data["was"], getattr(page, name), value) if is_long else value


@action_after(_written)
def write_page(visit: Visit, written: tuple[str, Any], key: str) -> None:
    writer, page, (name, value) = visit.writer, page_in(visit.view, key), written
    was = page.npc
    setattr(page, name, value.over(getattr(page, name)) if isinstance(value, Merger) else value)
    if page.kind != Page.Kind.TABLE and len(page.lines) > 2 * MOST_SHORT_LIST:
        message = _("With what others wrote, this would pass %d characters. Shorten it first.")
        raise LimitError(message % (2 * MOST_SHORT_LIST))
    page.save(update_fields=[name])
    casting.follow_page(writer, page, was)
    if page.shown and name in PUBLIC_COLUMNS:
        staging.follow_handout(writer, page)
    if clock := writer.clocks.get(page.clock_id or 0):
        clock.name, clock.size, clock.filled = page.name, page.size, min(clock.filled, page.size)
        writer.follow_clock(clock)
    if page.shown and page.kind == Page.Kind.PLACE and writer.table.scene == was.name:
        writer.table.scene = page.name


def _set_picture(visit: Visit, page: Page, key: str) -> None:
    table = visit.writer.table
    pictures.discard(table, page.picture)
    page.picture = key
    page.save(update_fields=["picture"])
    if page.shown:
        staging.follow_handout(visit.writer, page)
    visit.writer.redraw |= page.cast.exists()
    if page.shown and page.kind == Page.Kind.PLACE:
        table.scene_picture = key


@action_after(uploaded)
def page_picture(visit: Visit, picture: pictures.Prepared | None, key: str) -> None:
    page = page_in(visit.view, key)
    if "remove" in visit.data:
        _set_picture(visit, page, "")
    elif picture:
        _set_picture(visit, page, pictures.store(visit.writer.table, picture))
    else:
        raise RefusalError(_("Choose a picture first."))


@gm_action
def link_page(visit: Visit, key: str) -> None:
    data = cleaned(forms.LinkForm, visit.data)
    page, other = page_in(visit.view, key), page_in(visit.view, data["to"])
    if data["change"] == "remove":
        pages.unlink(page, other)
    else:
        pages.link(page, other, is_open=data["change"] == "open")


@gm_action
def move_page(visit: Visit, key: str) -> None:
    pages.move(visit.view, page_in(visit.view, key), cleaned(forms.StepForm, visit.data)["by"])


@gm_action
def offer_table(visit: Visit, key: str) -> None:
    page = page_in(visit.view, key)
    page.on_a_miss = cleaned(gm_forms.OnOffForm, visit.data)["on"]
    if page.kind != Page.Kind.TABLE:
        raise RefusalError(_("Only a table can be rolled on."))
    if page.on_a_miss and visit.view.pages.filter(on_a_miss=True).count() >= MOST_SHOWN:
        raise LimitError(_("A miss offers %d tables at most.") % MOST_SHOWN)
    page.save(update_fields=["on_a_miss"])


def _hidden_page(visit: Visit, key: str) -> Page:
    page = page_in(visit.view, key)
    if staging.is_in_scene(visit.writer, page):
        raise RefusalError(_("%s is in the scene. Hide it first.") % page.name)
    return page


@gm_action
def forget_page(visit: Visit, key: str) -> None:
    staging.forget(visit.writer, _hidden_page(visit, key))


@gm_action
def delete_page(visit: Visit, key: str) -> None:
    page, writer = _hidden_page(visit, key), visit.writer
    pictures.discard(writer.table, page.picture)
    staging.redraw_its_cards(writer, page)
    if clock := writer.clocks.get(page.clock_id or 0):
        writer.remove(clock)
    page.delete()


@read_only
def met(visit: Visit) -> HttpResponse:
    """An NPC with no page came straight onto the table, and is given one on leaving it."""
    view = visit.view
    known = [view.known_of(each) for each in view.pages.filter(met=True).order_by("name")]
    names = {npcs.stem(foe.name) for foe in threats.foes(view) if not foe.leaf.key}
    headings = {
        Page.Kind.NPC: _("People and creatures"),
        Page.Kind.PLACE: _("Places"),
        Page.Kind.THREAT: _("Threats"),
        Page.Kind.HANDOUT: _("Handouts"),
    }
    others = sorted(names - {each.name for each in known})
    kinds = [
        (heading, [each for each in known if each.kind == kind], others * (kind == Page.Kind.NPC))
        for kind, heading in headings.items()
    ]
    return visit.render("notebook/met_list.html", {"kinds": kinds, "any": known or others})
