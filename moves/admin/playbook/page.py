from typing import Any

from django.contrib import messages
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from moves.admin.ownership import editable_games
from moves.admin.page import PublishingAdmin, section
from moves.admin.tools import moves_by_playbook
from moves.engine import Place
from moves.models import Game, Playbook
from moves.playbooks import advances, removing

from .forms import PlaybookForm


class PlaybookAdmin(PublishingAdmin):
    form = PlaybookForm
    left_game: Game
    """That of the playbook which this request has deleted."""

    def game_of(self, request: HttpRequest, obj: Playbook | None) -> Game | None:
        if obj and obj.game_id:
            return obj.game
        try:
            return editable_games(request.user).get(
                pk=int(request.GET.get("game") or request.POST.get("game", ""))
            )
        except (ValueError, Game.DoesNotExist):
            return None

    def place_of(self, obj: Playbook) -> Place:
        return Place("playbooks", obj.key)

    def taken_keys(self, game: Game | None) -> set[str]:
        return set(Playbook.objects.filter(game=game).values_list("key", flat=True))

    def get_fieldsets(self, request: HttpRequest, obj: Playbook | None = None) -> Any:
        """Only what the game has a use for."""
        game = self.game_of(request, obj)
        used = {
            "maxima": game and game.tracks.filter(own_most=True).exists(),
            "damage": game and game.fields.filter(kind="damage").exclude(holders="npcs").exists(),
        }
        numbers = tuple(name for name in used if used[name] or getattr(obj, name, None))
        return [
            section(None, "label", "text", "stat_lines", *([numbers] if numbers else [])),
            section(_("More settings"), ("start_numbers", "start_points"), "shared", "key"),
        ]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if self.game_of(request, None) is None:
            return redirect("admin:index")
        return super().add_view(request, form_url, extra_context)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Playbooks are listed on their game's page."""
        return redirect("admin:moves_game_changelist")

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        form = context["adminform"].form
        workings = form.workings
        shelves = moves_by_playbook(workings.game)
        own = next((moves for playbook, moves in shelves if playbook == form.instance), [])
        moves = [move for move in own if move.use not in ("advance", "creation")]
        context |= {
            "game": workings.game,
            "starting": [move for move in moves if not move.taken],
            "later": [move for move in moves if move.taken],
            "openings": workings.moves.filter(use="creation"),
            "common_questions": workings.game.moves.filter(use="creation", playbook=""),
            "common_advances": advances.common_advances(workings),
        }
        response = super().render_change_form(request, context, *args, **kwargs)
        if self.is_restoring:
            form.withhold_errors()
            context["errors"] = form.non_field_errors()
        return response

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change:
            obj.position = obj.game.playbooks.aggregate(n=Max("position", default=0))["n"] + 1
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        self.edited_moves = sorted(form.save_workings())
        super().save_related(request, form, formsets, change)

    def response_change(self, request: HttpRequest, obj: Playbook) -> HttpResponse:
        messages.success(request, _("“%s” is saved.") % obj)
        if then := request.POST.get("_move"):
            query = {"game": obj.game_id, "playbook": obj.pk} | (
                {"taken": 1} if then == "later" else {}
            )
            return redirect(reverse("admin:moves_move_write", query=query))
        if "_continue" in request.POST:
            return redirect("admin:moves_playbook_change", obj.pk)
        if "_addanother" in request.POST:
            return redirect(reverse("admin:moves_playbook_add", query={"game": obj.game_id}))
        return redirect("admin:moves_game_change", obj.game_id)

    def response_add(
        self, request: HttpRequest, obj: Playbook, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self.response_change(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        [playbook] = objs
        return [str(row) for row in removing.belongings(playbook)], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Playbook) -> None:
        self.left_game = obj.game
        removing.remove_playbook(obj)
        self.publish(request, obj.game)

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: int) -> HttpResponse:
        messages.success(request, _("“%s” is deleted.") % obj_display)
        return redirect("admin:moves_game_change", self.left_game.pk)
