"""Who sits where, on which device, and playing whom."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import accounts, broadcasts, links
from campaigns.access import seat_or_404
from campaigns.models import Link, Seat
from moves.engine import Actor, RefusalError
from moves.models import Game

from .. import forms, gm_forms, removal
from ..notebook import casting, staging, threats
from .base import Visit, action, gm_action, gm_read_only, read_only


def _scannable(visit: Visit, seat: Seat | None, purpose: Link.Purpose) -> dict[str, str] | None:
    link = seat and Link.objects.live().filter(seat=seat, purpose=purpose).first()
    return links.scannable(visit.request, link.get_absolute_url()) if link else None


@gm_read_only
def people(visit: Visit) -> HttpResponse:
    view = visit.view
    context = {
        "seats": [(seat, view.characters_of(seat)) for seat in view.seats.values()],
        "fixed": {visit.seat, visit.view.table.founder},
        "retired": view.retired(),
        "share": _scannable(visit, visit.seat, Link.Purpose.SHARE_TABLE),
        "own": _scannable(visit, visit.seat, Link.Purpose.OWN_TABLES),
    }
    return visit.render("play/panels/people.html", context)


def _seat(visit: Visit, key: int) -> Seat:
    if key not in visit.view.seats:
        raise RefusalError(_("They have left the table."))
    return visit.view.seats[key]


def _movable_seat(visit: Visit, key: int) -> Seat:
    if key != visit.seat.pk:
        visit.require_gm()
    seat = _seat(visit, key)
    if seat.role != Seat.Role.PLAYER or seat.held_by_id:
        raise RefusalError(_("Only a player's seat moves. A GM just signs in again."))
    return seat


@read_only
def seat_link(visit: Visit, key: int) -> HttpResponse:
    seat = _movable_seat(visit, key)
    context = {"moving": seat, "link": _scannable(visit, seat, Link.Purpose.MOVE_SEAT)}
    return visit.render("play/panels/move_seat.html", context)


@action
def move_seat(visit: Visit, key: int) -> None:
    seat = _movable_seat(visit, key)
    visit.writer.end_seat_links(seat)
    links.issue(seat, Link.Purpose.MOVE_SEAT)


@require_POST
def remove_seat(request: HttpRequest, slug: str, key: int) -> HttpResponse:
    with removal.spare_copy(seat_or_404(request, slug), key) as copy:
        return unseat(request, slug, key=key, copy=copy)


@gm_action
def unseat(visit: Visit, key: int, copy: Game | None) -> None:
    """Their characters stay, for someone else to claim."""
    seat, table = _seat(visit, key), visit.writer.table
    if seat in (visit.seat, table.founder):
        raise RefusalError(_("You can't remove yourself, or the GM who opened the table."))
    visit.writer.end_seat_links(seat)
    if seat.is_gm:
        removal.end_links_seen_by(seat)
        if removal.end_webhook_of(seat):
            table.has_webhook = False
        if seat.user_id == table.game.owner_id:
            table.game, visit.writer.redraw = copy or removal.copy_for(table), True
    table.code_known_to = seat.name
    for each in visit.view.seats.values():
        if key in (each.pk, each.held_by_id):
            broadcasts.evict(each)
    visit.writer.remove(seat)


@gm_action
def invite_gm(visit: Visit) -> None:
    if not visit.request.user.has_perm(accounts.RUN_TABLES):
        raise PermissionDenied(_("A sample account can't invite other GMs."))
    data = forms.cleaned(gm_forms.InvitationForm, visit.data)
    if data["withdraw"]:
        visit.seat.links.filter(purpose=data["purpose"]).delete()
    else:
        links.issue(visit.seat, Link.Purpose(data["purpose"]))


def _tv(visit: Visit) -> Seat | None:
    return next((s for s in visit.view.seats.values() if s.role == Seat.Role.TV), None)


@gm_read_only
def tv_link(visit: Visit) -> HttpResponse:
    link = _scannable(visit, _tv(visit), Link.Purpose.TV)
    return visit.render("play/panels/tv.html", {"link": link})


@gm_action
def add_tv(visit: Visit) -> None:
    if _tv(visit) is None:
        seat = visit.writer.add(Seat(role=Seat.Role.TV, name="TV"))
        links.issue(seat, Link.Purpose.TV)


@gm_action
def assign(visit: Visit, key: Actor) -> None:
    """Also how one player comes to run two characters, or that of a friend with no phone."""
    character = visit.writer.character(key)
    chosen = forms.cleaned(gm_forms.AssignmentForm, visit.data)["seat"]
    seat = None if chosen is None else _seat(visit, chosen)
    if character.npc or (seat and seat.role != Seat.Role.PLAYER):
        raise RefusalError(_("Only a player can be handed a player's character."))
    in_hand = seat and visit.writer.in_hand(seat)
    character.player, character.seat_link = seat, ""
    if seat and in_hand:
        # Their phone stays on the character that it is showing.
        in_hand.pick_up(among=visit.writer.characters_of(seat))
    visit.writer.redraw = True


@action
def pick_up(visit: Visit, key: Actor) -> None:
    if key not in visit.view.own.characters:
        raise PermissionDenied(_("That isn't your character."))
    visit.writer.character(key).pick_up(among=visit.writer.characters_of(visit.seat))


@gm_action
def retire(visit: Visit, key: Actor) -> None:
    """Off the table, and able to come back."""
    if any(foe.key == key for foe in threats.foes(visit.view)):
        casting.adopt(visit.writer, key)
    visit.writer.take_off(key, visit.view.own)


@gm_action
def bring_back(visit: Visit, key: int) -> None:
    visit.writer.bring_back(key)
    staging.meet_again(visit.writer, [Actor(str(key))])
    visit.writer.redraw = True
