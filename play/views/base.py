"""The two kinds of view at a table: those that read it, and actions."""

from collections.abc import Callable
from functools import cached_property, partial, wraps
from http import HTTPStatus
from typing import Any, Concatenate

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns import languages, presence
from campaigns.access import seat_or_404
from campaigns.models import Seat
from moves.engine import Actor, RefusalError
from moves.translating import for_reader, text_for_reader

from .. import actions, kept_states
from ..forms import PagingForm, token_in
from ..screens.parts import joined
from ..screens.snapshots import snapshot
from ..translated_views import translated, translated_refusal
from ..visibility import TableView, keeping_secrets, visible_to
from ..writer import Writer

View = Callable[..., HttpResponse]


class Visit:
    """A seat's request. It reads from `view`, and an action changes things through `writer`."""

    request: HttpRequest
    seat: Seat

    def __init__(
        self, request: HttpRequest, seat: Seat, writer: Writer | None = None, *, acts: bool = False
    ) -> None:
        """An action, and whatever `acts` for one, has the game's text as it was written."""
        self.request, self.seat = request, seat
        self._state = writer.began if writer else kept_states.load(seat.table)
        self._is_as_written = bool(writer or acts)
        self.game = self._state.game if self._is_as_written else self.view.game
        if writer:
            self.writer = writer

    @cached_property
    def view(self) -> TableView:
        view = visible_to(self._state, self.seat)
        return view if self._is_as_written else translated(view)

    @property
    def knows_a_secret(self) -> bool:
        return bool(self._state.secrets and self.view.known_secrets)

    @cached_property
    def writer(self) -> Writer:
        """Outside an action it is a draft, which nothing saves."""
        return Writer(self.seat.table)

    @property
    def data(self) -> QueryDict:
        return self.request.POST if self.request.method == "POST" else self.request.GET

    def as_written(self, *names: str) -> QueryDict:
        """`data`, where these fields may hold a translation of something that the game offers."""
        if (translation := for_reader(self.game)) is None:
            return self.data
        data = self.data.copy()
        for name in filter(data.__contains__, names):
            data[name] = translation.as_written(str(data[name]))
        return data

    def require_gm(self) -> None:
        if not self.seat.is_gm:
            gm = text_for_reader(self.game, self.game.gm_word)
            raise PermissionDenied(_("Only the %s can do that.") % gm)

    def require_director(self) -> None:
        if not self.view.own.directs:
            self.require_gm()

    def require_control(self, key: Actor) -> None:
        if not self.controls(key):
            raise PermissionDenied(_("That isn't your character."))

    def controls(self, key: Actor) -> bool:
        return self._state.hand(self.seat).speaks_for(key)

    def render(self, template: str, context: dict[str, Any]) -> HttpResponse:
        return render_view(self.request, self.view, template, context)


def render_view(
    request: HttpRequest, view: TableView, template: str, context: dict[str, Any]
) -> HttpResponse:
    shared = {"table": view.table, "slug": view.table.slug, "seat": view.viewer, "game": view.game}
    return render(request, template, shared | {"directs": view.own.directs} | context)


Action = Callable[Concatenate[Visit, ...], None]
Preparation = Callable[Concatenate[Visit, ...], object]


def update_response(version: int, parts: str, status: int = 200, **context: object) -> HttpResponse:
    context |= {"version": version, "parts": parts}
    return HttpResponse(render_to_string("play/update.html", context), status=status)


def snapshot_response(
    seat: Seat, cards: int = 0, status: int = 200, **notice: object
) -> HttpResponse:
    taken, present = snapshot(seat, cards), presence.present_at(seat.table_id)
    if "notice" in notice:
        notice["notice"] = translated_refusal(taken.view, notice["notice"])
    context = {"whole": True, "older_than": taken.older_than, "present": present, **notice}
    return update_response(taken.view.table.version, joined(taken.parts), status, **context)


def _typed(data: QueryDict) -> list[str]:
    """Sent back with a refusal, since the form that it was typed into may be gone."""
    names = (key for key in data if key in ("words", "name", "cost") or key.startswith("blank-"))
    return [text for name in names if (text := str(data[name]).strip())]


def _seat_that_plays(request: HttpRequest, slug: str) -> Seat:
    seat = seat_or_404(request, slug)
    if seat.role == Seat.Role.TV:
        raise PermissionDenied(_("This screen only watches."))
    return seat


def _present_state(
    request: HttpRequest, slug: str, status: int = 200, **notice: object
) -> HttpResponse:
    shown = PagingForm({"cards": request.headers.get("Tabletop-Cards")})
    cards = shown.cleaned_data["cards"] if shown.is_valid() else 0
    return snapshot_response(seat_or_404(request, slug), cards or 0, status, **notice)


def read_only(view: Callable[Concatenate[Visit, ...], HttpResponse]) -> View:
    @never_cache
    @require_safe
    @wraps(view)
    def wrapper(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
        seat = _seat_that_plays(request, slug)
        try:
            return view(Visit(request, seat), **kwargs)
        except RefusalError as refusal:
            return render(request, "play/panels/refusal.html", {"refusal": refusal})

    return wrapper


def action(
    view: Action,
    *,
    anonymous: bool = False,
    reopens: bool = False,
    prepare: Preparation | None = None,
) -> View:
    """Run the view under the table's lock. It answers with this seat's part of the broadcast."""

    @require_POST
    @wraps(view)
    def wrapper(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponse:
        seat = _seat_that_plays(request, slug)
        prepared: list[object] = []

        def act(writer: Writer) -> None:
            view(Visit(request, seat, writer), *prepared, **kwargs)

        try:
            token, author = token_in(request.POST), None if anonymous else seat
            if prepare:
                prepared.append(prepare(Visit(request, seat, acts=True), **kwargs))
            written = actions.perform(
                seat.table_id, author, token, view.__name__, act, reopens=reopens
            )
        except (RefusalError, PermissionDenied) as error:
            refused = isinstance(error, RefusalError)
            status = HTTPStatus.CONFLICT if refused else HTTPStatus.FORBIDDEN
            return _present_state(request, slug, status, notice=error, typed=_typed(request.POST))
        if written is None:
            response = _present_state(request, slug)
            response["Tabletop-Repeated"] = "true"
            return response
        audience = seat.audience_in(languages.current())
        if written.update.redraw or not written.update.reaches(audience):
            return _present_state(request, slug)
        parts = mark_safe(written.update.html_for(audience))  # noqa: S308 - rendered parts
        return update_response(written.version, parts)

    return wrapper


def _for_gm(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def guarded(visit: Visit, **kwargs: Any) -> Any:
        visit.require_gm()
        return view(visit, **kwargs)

    return guarded


def gm_read_only(view: Callable[Concatenate[Visit, ...], HttpResponse]) -> View:
    return read_only(_for_gm(view))


def gm_action(view: Action) -> View:
    return action(_for_gm(view))


def _for_director(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def guarded(visit: Visit, **kwargs: Any) -> Any:
        visit.require_director()
        return view(visit, **kwargs)

    return guarded


def director_read_only(view: Callable[Concatenate[Visit, ...], HttpResponse]) -> View:
    """For the GM or, at a table with none, any player."""
    return read_only(_for_director(view))


def director_action(view: Action) -> View:
    """For the GM or, at a table with none, any player, who can't use it to uncover a secret."""

    @wraps(view)
    def discreet(visit: Visit, **kwargs: Any) -> None:
        with keeping_secrets(visit.writer, visit.view.own):
            view(visit, **kwargs)

    return action(_for_director(discreet))


def action_after(prepare: Preparation, *, anonymous: bool = False) -> Callable[[Action], View]:
    """For an action with slow work, which `prepare` does before the lock and hands to the view."""
    return partial(action, prepare=prepare, anonymous=anonymous)


anonymous_action = partial(action, anonymous=True)
"""An action whose receipt names no seat."""
reopening_action = partial(action, reopens=True)
"""An action that an archived table still takes."""
