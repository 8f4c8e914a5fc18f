"""Getting to the table: a code, a name, a character. These are ordinary pages and forms."""

from collections.abc import Callable
from typing import cast

from django.contrib.auth.decorators import login_required, permission_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns import accounts, languages, links, throttle
from campaigns.access import admit, player_seat, remember_device, seat_or_404
from campaigns.forms import GameForm
from campaigns.models import Seat, Table, new_secret
from campaigns.refusals import LimitError
from campaigns.views import form_methods
from characters.creation import CharacterForm
from characters.models import Character
from moves.engine import Actor, RefusalError
from moves.names import as_read
from moves.translating import plain_name, rules_for_reader

from .. import actions, samples
from ..forms import PlayerForm, TokenForm, cleaned, valid
from ..making import keeping
from ..making.course import is_guided
from ..making.screens import ready_characters, sample_face, unused_samples
from ..making.views import address, opening
from ..visibility import TableView
from ..writer import Writer
from .base import Visit, read_only


def _new_seat(request: HttpRequest, writer: Writer, name: str) -> Seat:
    accounts.require_free_seat(writer.table)
    seat = writer.add(Seat(name=name, language=languages.current()))
    admit(request, seat)
    return seat


def _namesakes(writer: Writer, name: str) -> list[Seat]:
    """The players who go by this name, or whose character does. A GM signs in instead."""
    sought = as_read(name)
    return [
        seat
        for seat in writer.seats.values()
        if seat.role == Seat.Role.PLAYER
        and not seat.held_by_id
        and sought in map(as_read, (seat.name, *(c.name for c in writer.characters_of(seat))))
    ]


def next_page(seat: Seat) -> str:
    if seat.characters.exists():
        return seat.get_absolute_url()
    return f"{reverse('pick-character', args=[seat.table.slug])}?seat={seat.pk}"


@never_cache
@form_methods
@throttle.guards_a_secret
def join(request: HttpRequest, code: str) -> HttpResponse:
    table = get_object_or_404(Table.objects.select_related("game"), join_code=code.upper())
    form = PlayerForm(request.POST if request.method == "POST" else None)
    namesakes: list[tuple[Seat, list[Character]]] = []

    def sit_down(writer: Writer) -> None:
        if writer.table.join_code != table.join_code:
            raise Http404
        if not writer.table.open_to_newcomers or player_seat(request, table.slug):
            return
        name = form.cleaned_data["name"]
        if request.POST.get("namesake") != name and (seats := _namesakes(writer, name)):
            namesakes.extend((seat, writer.characters_of(seat)) for seat in seats)
            raise RefusalError(_("Someone here already has that name."))
        _new_seat(request, writer, name)

    admits = table.open_to_newcomers and not table.archived
    if admits and form.is_valid():
        try:
            actions.perform(table.pk, None, form.cleaned_data["once"], "join", sit_down)
        except LimitError:
            raise
        except RefusalError:
            admits = bool(namesakes)
    if seat := player_seat(request, table.slug):
        return remember_device(request, redirect(next_page(seat)))
    context = {
        "table": table,
        "game": rules_for_reader(table.rules),
        "form": form,
        "once": new_secret(),
        "admits": admits,
        "namesakes": namesakes,
    }
    # The cookie is set before the form is sent, so that a double tap makes one seat.
    return remember_device(request, render(request, "play/join.html", context))


def _give(writer: Writer, character: Character, seat: Seat) -> None:
    if character.npc or character.player_id not in (None, seat.pk):
        raise RefusalError(_("Someone else has just taken %s. Pick another.") % character.name)
    character.player = seat
    character.pick_up(among=writer.characters_of(seat))
    writer.redraw = True


def _draft(request: HttpRequest, table: Writer | TableView, seat: Seat) -> Character | None:
    """The one whose maker has turned to a ready character, or to the free form."""
    if not seat.is_gm:
        return keeping.own_draft(table, seat)
    sheet = table.world.sheets.get(Actor(request.GET.get("draft", "")))
    return table.characters[sheet.id] if sheet and sheet.unfinished and not sheet.npc else None


def _chosen(request: HttpRequest, writer: Writer, seat: Seat, form: CharacterForm) -> Character:
    draft = _draft(request, writer, seat)
    if key := request.POST.get("claim"):
        if writer.world.sheets[writer.character(key).key].unfinished:
            raise RefusalError(_("%s isn't finished yet.") % writer.character(key).name)
        if draft:
            keeping.discard(writer, seat, draft.key)
        return writer.character(key)
    name = plain_name(request.POST.get("ready", ""))
    samples = (each for each in unused_samples(writer) if plain_name(each.name) == name)
    if (sheet := next(samples, None) if name else form.sheet()) is None:
        raise RefusalError(_("Someone else has just taken %s. Pick another.") % name)
    face = sample_face(writer, sheet) if name else None
    character = keeping.fill_in(writer, draft, sheet) if draft else writer.add_character(sheet)
    if face:
        character.colour, character.emblem = face.colour, face.emblem
    return character


def _has_enough(request: HttpRequest, table: Writer | TableView, seat: Seat) -> bool:
    """A player with a character in play gets a second one only by asking for `another`."""
    playing = any(sheet.id in table.hand(seat).characters for sheet in table.world.pcs)
    return playing and not request.GET.get("another")


def _try(request: HttpRequest, seat: Seat, name: str, act: Callable[[Writer], None]) -> str:
    try:
        actions.perform(seat.table_id, seat, cleaned(TokenForm, request.POST)["once"], name, act)
    except RefusalError as refusal:
        # The page must show whatever it was that came first.
        seat.table.refresh_from_db()
        return str(refusal)
    return ""


def _already_sent(request: HttpRequest, seat: Seat) -> bool:
    """A second tap finds the name taken by the character that the first one made."""
    token = TokenForm(request.POST)
    return token.is_valid() and seat.receipts.filter(token=token.cleaned_data["once"]).exists()


@never_cache
@form_methods
def pick_character(request: HttpRequest, slug: str) -> HttpResponse:
    """A player claims or makes a character. The GM makes one for somebody to claim."""
    seat = seat_or_404(request, slug)
    view = Visit(request, seat).view
    if seat.role == Seat.Role.TV or _has_enough(request, view, seat):
        return redirect(seat)
    ready_made = bool(request.POST.get("claim") or request.POST.get("ready"))
    making = request.method == "POST" and not ready_made
    draft = _draft(request, view, seat)
    form = CharacterForm(
        view.game,
        request.POST if making else None,
        taken=[each.name for each in view.characters.values() if each != draft],
        initial={"name": draft.name} if draft else None,
    )

    def take(writer: Writer) -> None:
        if _has_enough(request, writer, seat):
            return
        # The form that is shown is of the reader's translation, which is never stored.
        written = CharacterForm(writer.game, form.data or None, taken=form.taken)
        character = _chosen(request, writer, seat, valid(written) if making else written)
        if not seat.is_gm:
            # The link to a sample's seat must not open this player's.
            character.seat_link = ""
            _give(writer, character, seat)

    refusal = ""
    if form.has_error("namesake") and _already_sent(request, seat):
        return redirect(seat)
    if ready_made or form.is_valid():
        refusal = _try(request, seat, "pick_character", take)
        if not refusal:
            return redirect(seat)
    visit, guided = Visit(request, seat), is_guided(view.game)
    if guided and not (making or request.GET.get("free")):
        if draft and not refusal:
            return redirect(address(seat, "making", draft.key))
        return opening(visit, refusal)
    context = {
        "form": form,
        "refusal": refusal,
        "once": new_secret(),
        "ready": [] if guided and not making else ready_characters(visit.view),
        "guided": guided and address(seat, *("making", draft.key) if draft else ["new-character"]),
    }
    return visit.render("play/pick_character.html", context)


@read_only
def starting_numbers(visit: Visit) -> HttpResponse:
    form = CharacterForm(visit.game, visit.data)
    form.is_valid()
    return visit.render("play/panels/starting_numbers.html", {"form": form})


@never_cache
@form_methods
@throttle.guards_a_secret
def take_seat(request: HttpRequest, secret: str) -> HttpResponse:
    """A sample's link. It seats whoever brings it, as often as they like."""
    character = get_object_or_404(Character.objects.select_related("table__game"), seat_link=secret)
    table = character.table
    if table.archived or not (table.open_to_newcomers or character.player_id):
        raise Http404
    if request.method != "POST":
        context = {"table": table, "game": rules_for_reader(table.rules), "who": character.name}
        return remember_device(request, render(request, "campaigns/take_seat.html", context))
    seats: list[Seat] = []

    def sit_down(writer: Writer) -> None:
        locked = writer.characters.get(character.key)
        if locked is None or locked.seat_link != secret:
            raise Http404
        seat = writer.seats.get(locked.player_id or 0) or _new_seat(request, writer, locked.name)
        admit(request, seat)
        _give(writer, locked, seat)
        seats.append(seat)

    try:
        actions.perform(table.pk, None, new_secret(), "take_seat", sit_down)
    except LimitError:
        raise
    except RefusalError:
        raise Http404 from None
    return remember_device(request, redirect(seats[0]))


@never_cache
@require_safe
def invite(request: HttpRequest, slug: str) -> HttpResponse:
    """The TV shows the invitation too."""
    seat = seat_or_404(request, slug)
    if seat.role == Seat.Role.PLAYER:
        raise PermissionDenied(_("Only the %s can do that.") % seat.table.rules.gm_word)
    context = {
        "table": seat.table,
        "slug": slug,
        "seat": seat,
        "site": links.public_url(request, "/"),
        "samples": seat.table.characters.exclude(seat_link="").filter(retired=False),
        "link": links.scannable(request, reverse("join", args=[seat.table.join_code])),
    }
    return render(request, "play/panels/invite.html", context)


@require_POST
@login_required
@permission_required(accounts.RUN_TABLES, raise_exception=True)
def new_sample(request: HttpRequest) -> HttpResponse:
    form = GameForm(request.user, request.POST)
    if not form.is_valid():
        raise Http404
    seat = samples.prepared_table(form.cleaned_data["game"], cast(User, request.user))
    return redirect(seat.table)
