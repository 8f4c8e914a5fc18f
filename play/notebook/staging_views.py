"""The taps that run a scene."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from moves.engine import Actor, RefusalError

from .. import pictures
from ..forms import cleaned
from ..views.base import (
    Visit,
    action_after,
    director_action,
    director_read_only,
    gm_action,
)
from . import casting, forms, pages, staging, threats
from .models import Page
from .pages import page_in
from .sections import MOST_UNFOLDED
from .threats import foe_in
from .writing_views import uploaded


@director_action
def show_page(visit: Visit, key: str) -> None:
    staging.show(visit.writer, visit.seat, page_in(visit.view, key))


@director_action
def hide_page(visit: Visit, key: str) -> None:
    page = page_in(visit.view, key)
    if page.kind == Page.Kind.THREAT:
        visit.require_gm()
    staging.hide(visit.writer, visit.seat, page)


@gm_action
def tick_page(visit: Visit, key: str) -> None:
    page, writer = page_in(visit.view, key), visit.writer
    if page.kind != Page.Kind.THREAT:
        raise RefusalError(_("Only a threat has a clock."))
    by, clock = cleaned(forms.StepForm, visit.data)["by"], staging.clock_of(writer, page)
    staging.tick(writer, visit.seat, clock.pk, by)


@director_read_only
def npc(visit: Visit, key: Actor) -> HttpResponse:
    foe = foe_in(visit.view, key)
    page = visit.view.pages.filter(key=foe.leaf.key).first()
    links = visit.view.links_of(page) if page else []
    context = {"foe": foe, "page": page and visit.view.known_of(page), "links": links}
    return visit.render("notebook/in_scene.html", context)


@director_action
def hide_npc(visit: Visit, key: Actor) -> None:
    staging.send_off(visit.writer, visit.seat, [foe_in(visit.view, key).key])


@director_action
def copy_npc(visit: Visit, key: Actor) -> None:
    count, writer = cleaned(forms.CopiesForm, visit.data)["count"], visit.writer
    page = casting.page_of(writer, foe_in(visit.view, key).key)
    staging.enter(writer, visit.seat, casting.copies(writer, key, count, page), page)


@gm_action
def npc_page(visit: Visit, key: Actor) -> None:
    casting.give_page(visit.writer, foe_in(visit.view, key).key)


@gm_action
def clock_page(visit: Visit, key: int) -> None:
    clock = visit.writer.clocks.get(key)
    if clock is None:
        raise RefusalError(_("That clock is gone."))
    if not visit.view.pages.filter(clock=key).exists():
        page = Page(kind=Page.Kind.THREAT, name=clock.name, size=clock.size, met=not clock.secret)
        page.clock_id = key
        pages.add(visit.writer.table, page)


@director_read_only
def next_scene(visit: Visit) -> HttpResponse:
    places = visit.view.pages.filter(kind=Page.Kind.PLACE, shown=False)
    context = {
        "places": places.order_by("met", "position").defer("text", "secret")[:MOST_UNFOLDED],
        "has_npcs": bool(threats.foes(visit.view)),
    }
    return visit.render("notebook/scene_form.html", context)


def _scenery(visit: Visit) -> pictures.Prepared | None:
    """A picture makes a page of the notebook, so only a GM can send one."""
    visit.require_director()
    return uploaded(visit) if visit.request.FILES else None


@action_after(_scenery)
def begin_scene(visit: Visit, picture: pictures.Prepared | None) -> None:
    """A scene with a picture becomes a place, so the party can go back, and the picture can go."""
    data, writer, place = cleaned(forms.SceneForm, visit.data), visit.writer, None
    if picture:
        if not data["name"]:
            raise RefusalError(_("Give a title to go with the picture."))
        key = pictures.store(writer.table, picture)
        place = Page(kind=Page.Kind.PLACE, name=data["name"], picture=key)
        pages.add(writer.table, place)
    staging.begin_scene(writer, visit.seat, data["name"], place, npcs_leave=data["npcs_leave"])
