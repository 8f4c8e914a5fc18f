from typing import Any

from django.contrib.admin.utils import unquote
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from moves.admin.ownership import OwnedAdmin, editable_games
from moves.models import Game

from .catching_up import OPENED, CatchUp
from .signed_in import signed_in
from .snapshots import Snapshot


class OvertakenError(Exception):
    """The rows that a post was merged with and checked against have changed since."""


class MergingAdmin(OwnedAdmin):
    """A page whose post is merged with whatever was saved while it was open."""

    caught_up: CatchUp | None = None
    game_as_read: Game | None = None
    """The game of a post, with the revision that was current before any of its rows were read."""
    is_restoring = False
    """The post is a draft, which is to be drawn and not saved."""

    def game_of(self, request: HttpRequest, obj: Any) -> Game | None:
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        # One address serves every page of the workshop.
        check = path("signed-in/", self.admin_site.admin_view(signed_in), name="signed-in")
        return [*([check] if self.model is Game else []), *super().get_urls()]

    def catch_up(self, request: HttpRequest, obj: Any) -> None:
        """Merge the request's post, for a view that only reads it."""
        if obj and (opened := Snapshot.unsigned(request.POST.get(OPENED, ""))):
            self._catch_up(request, obj, opened)

    def prepare_post(self, request: HttpRequest, object_id: str | None) -> str | None:
        """Merge the post. Returns the id of the row to save it over, if there is one."""
        self.caught_up = self.game_as_read = None
        obj = self.get_object(request, unquote(object_id)) if object_id else None
        opened = Snapshot.unsigned(request.POST.get(OPENED, ""))
        if object_id and obj is None:
            games = editable_games(request.user)
            if not opened or self.model is Game or not games.filter(pk=opened.game).exists():
                return object_id
            # It was deleted, and a restore may have brought it back under another id.
            obj = self.get_queryset(request).filter(game=opened.game, key=opened.key).first()
            post = request.POST.copy()
            post["game"] = str(opened.game)
            request.POST = post  # type: ignore[assignment]
        if obj and not self.has_change_permission(request, obj):
            return object_id
        self.game_as_read = self.game_of(request, obj)
        if object_id and opened:
            # Read again, so that it is no older than the game's revision.
            obj = obj and self.get_object(request, str(obj.pk))
            self.caught_up = self._catch_up(request, obj, opened)
        return str(obj.pk) if obj else None

    def _catch_up(self, request: HttpRequest, obj: Any, opened: Snapshot) -> CatchUp:
        main = self.get_form(request, obj, change=obj is not None)(instance=obj)
        formsets = [
            formset(instance=main.instance, queryset=inline.get_queryset(request))
            for formset, inline in self.get_formsets_with_inlines(request, obj)
        ]
        caught_up = CatchUp(request.POST, opened, main, formsets)
        request.POST = caught_up.data  # type: ignore[assignment]
        return caught_up

    def require_not_overtaken(self, games: QuerySet[Game]) -> None:
        if game := self.game_as_read:
            current = games.filter(pk=game.pk).values_list("current", flat=True)
            if list(current) != [game.current_id]:
                raise OvertakenError

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        # Restoring the rules that a game already has makes its rows anew, but no revision.
        for formset in formsets if self.caught_up else ():
            ids = {row.instance.pk for row in formset.initial_forms} - {None}
            if formset.model.objects.filter(pk__in=ids).count() < len(ids):
                raise OvertakenError
        super().save_related(request, form, formsets, change)

    def show_clashes(self, request: HttpRequest, context: dict[str, Any]) -> None:
        """Mark them on the page's forms, and give the page its snapshot to carry."""
        self.require_not_overtaken(Game.objects.all())
        main = context["adminform"].form
        formsets = [inline.formset for inline in context["inline_admin_formsets"]]
        every_form = [main, *(row for formset in formsets for row in formset)]
        if self.is_restoring:
            # A draft is unfinished, and nobody has asked yet what is wrong with it.
            for form in every_form:
                form.errors.clear()
            for formset in formsets:
                formset.non_form_errors().clear()
            context["errors"] = self.caught_up.notes if self.caught_up else []
            for note in context["errors"]:
                main.add_error(None, note)
        if self.caught_up:
            self.caught_up.mark(every_form)
        if main.is_bound:
            context["opened"] = request.POST.get(OPENED, "")
        elif main.instance.pk and self.has_change_permission(request, main.instance):
            context["opened"] = Snapshot.of(main.names.game.pk, main, formsets).signed()
