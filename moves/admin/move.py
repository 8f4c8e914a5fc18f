from collections.abc import Sequence
from functools import partial
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Max, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from moves import models
from moves.engine import Place, rules
from moves.models.move import USES
from moves.writing import standard_modifiers

from . import tools, writing
from .forms import RuleForm
from .history import history
from .making import make_part
from .ownership import GameFilter, editable_games, visible_games
from .page import PublishingAdmin, section
from .rows import RowInline
from .steps import StepInline

OWNED = [use for use in USES if rules.Move(key=use, name=use).but(use=use).can_be_owned]


class OutcomeInline(RowInline):
    model = models.Outcome
    template = "admin/moves/move/outcomes.html"
    holds_steps = True
    intro = _("Leave “from” and “to” blank for the game's usual range.")
    folded = ("top_faces", "when", "variant_text")
    shown_if = {"usual_miss": "key=miss", "instead": "use=hook"}

    def form_at(self, place: Place, rows: Sequence[RuleForm]) -> RuleForm | None:
        runs = {rules.outcome_run(row.instance.key, row.instance.when): row for row in rows}
        return runs.get(place.run) if place.step is None else None


class OptionInline(RowInline):
    model = models.Option
    holds_steps = True
    template = "admin/moves/move/options.html"
    intro = _(
        "Things to pick, each with its own effects. The first one adds “Pick from a list” above,"
        " which says who picks and how many."
    )
    folded = ("list_key", "price", "blank", "stat", "needs_field", "when")

    def form_at(self, place: Place, rows: Sequence[RuleForm]) -> RuleForm | None:
        runs = {rules.option_run(row.instance.list_key, row.instance.key): row for row in rows}
        return runs.get(place.run) if place.step is None else None


class PlaybookFilter(admin.SimpleListFilter):
    title = _("playbook")
    parameter_name = "playbook"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        playbooks = models.Playbook.objects.filter(game__in=visible_games(request.user))
        game = request.GET.get("game__id__exact")
        labels = {each.key: each.label for each in playbooks if game in (None, str(each.game_id))}
        return list(labels.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(playbook=self.value()) if self.value() else queryset


def _add_standard_modifiers(move: models.Move) -> None:
    """Forward, ongoing and hold are offered in every game, which gains each when it is used."""
    game = move.game
    named = {step.parameters.get("modifier") for step in move.steps.all()} - {None, ""}
    known = list(game.modifiers.values_list("key", flat=True)) if named else []
    if game.current_id and (lacking := named - set(known)):
        for key, kind in standard_modifiers(writing.published(game)).items():
            if key in lacking:
                game.modifiers.create(position=len(known), **kind.model_dump(mode="json"))


class MoveAdmin(PublishingAdmin):
    list_display = ["linked_name", "game", "playbook_name", "use", "trigger"]
    list_display_links = None
    list_filter = [("game", GameFilter), PlaybookFilter, "use"]
    search_fields = ["name", "trigger", "how_to", "outcomes__text", "options__label"]
    ordering = ["game__name", "position", "pk"]
    fieldsets = [
        section(None, "game", ("name", "use", "playbook"), "trigger", "how_to"),
        section(None, "hooks_onto", uses=["hook", "help"]),
        section(
            None,
            ("always", "early", "hook_entry"),
            ("hook_stat", "hook_track", "extra_pick"),
            uses=["hook"],
        ),
        section(None, ("helps", "most_helpers"), "once_per_helper", uses=["help"]),
        section(None, "shares_fallout", uses=["help", "opened"]),
        section(None, "urgent", uses=["offered"]),
        section(None, "most_times", uses=["advance"]),
        section(None, "taken", uses=OWNED),
        section(
            _("What it takes"),
            ("requires", "least_level", "least_advances", "replaces"),
            "comes_with",
            uses=[*OWNED, "advance"],
        ),
        section(_("Armour and damage"), ("armour", "damage"), uses=OWNED),
        section(
            _("Needs and limits"),
            ("needs_field", "needs_track"),
            ("needs_at_least", "needs_at_most", "needs_below_half"),
            ("uses", "uses_return", "once_a_night"),
        ),
        section(
            _("More settings"), ("group", "dice"), "variant_note", "house", ("key", "position")
        ),
    ]
    inlines = [StepInline, OutcomeInline, OptionInline]
    deleted: models.Move | None = None

    def get_urls(self) -> list[URLPattern]:
        reference = self.admin_site.admin_view(partial(tools.reference, self.admin_site))
        steps = path("steps/", reference, name="steps")
        duplicate = tools.tool_url(self, tools.duplicate)
        maker = self.admin_site.admin_view(make_part)
        making = path("parts/<int:pk>/", maker, name="moves_move_make_part")
        return [steps, duplicate, making, *writing.urls(self), *super().get_urls()]

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return history(request, self, self.get_object_or_404(request, object_id))

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        playbook = models.Playbook.objects.filter(game=OuterRef("game"), key=OuterRef("playbook"))
        moves = super().get_queryset(request)
        named: QuerySet[Any] = moves.annotate(playbook_label=Subquery(playbook.values("label")[:1]))
        return named

    @admin.display(description=_("name"), ordering="name")
    def linked_name(self, move: models.Move) -> str:
        address = reverse("admin:moves_move_rewrite", args=[move.pk])
        return format_html('<a href="{}">{}</a>', address, move.name)

    @admin.display(description=_("playbook"), ordering="playbook")
    def playbook_name(self, move: Any) -> str | None:
        label: str | None = move.playbook_label
        return label

    def taken_keys(self, game: models.Game | None) -> set[str]:
        return set(models.Move.objects.filter(game=game).values_list("key", flat=True))

    def game_of(self, request: HttpRequest, obj: models.Move | None) -> models.Game | None:
        if obj and obj.pk:
            return obj.game
        try:
            pk = int((request.POST or request.GET).get("game", ""))
            return editable_games(request.user).get(pk=pk)
        except (ValueError, models.Game.DoesNotExist):
            return None

    def place_of(self, obj: models.Move) -> Place:
        return Place("moves", obj.key)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        if "key" in form.base_fields:
            form.base_fields["key"].widget.attrs["data-taken"] = " ".join(sorted(form.taken_keys))
        if "game" in form.base_fields:
            form.base_fields["game"].queryset = editable_games(request.user)
        return form

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Ask for the game first, since its stats and tracks fill the page's selects."""
        if self.game_of(request, None):
            return super().add_view(request, form_url, extra_context)
        if not self.has_add_permission(request):
            raise PermissionDenied
        return writing.which_game(request, self)

    def response_add(
        self, request: HttpRequest, obj: Any, post_url_continue: str | None = None
    ) -> HttpResponse:
        return self._home(request, obj, super().response_add(request, obj, post_url_continue))

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return self._home(request, obj, super().response_change(request, obj))

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: int) -> HttpResponse:
        response = super().response_delete(request, obj_display, obj_id)
        return self._home(request, self.deleted, response) if self.deleted else response

    def _home(self, request: HttpRequest, move: models.Move, usual: HttpResponse) -> HttpResponse:
        """Back to the game or the playbook, unless the post asks to go elsewhere."""
        if "_addanother" in request.POST:
            return redirect(f"{reverse('admin:moves_move_write')}?game={move.game_id}")
        if {"_continue", "_popup"} & request.POST.keys():
            return usual
        return redirect(writing.home_of(move.game, move.playbook))

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        moves = models.Move.objects.filter(game=self.game_of(request, None))
        last = moves.aggregate(last=Max("position", default=0))["last"]
        return super().get_changeform_initial_data(request) | {"position": last + 1}

    def save_formset(
        self, request: HttpRequest, form: RuleForm, formset: Any, change: bool
    ) -> None:
        """A pick that names no list means the move's only one. Options are saved after steps."""
        super().save_formset(request, form, formset, change)
        if formset.model is models.Step:
            _add_standard_modifiers(form.instance)
        if formset.model is models.Option:
            lists = set(form.instance.options.values_list("list_key", flat=True))
            if len(lists) == 1:
                for pick in form.instance.steps.filter(kind="choose"):
                    if not pick.options:
                        pick.options = min(lists)
                        pick.save()

    def delete_model(self, request: HttpRequest, obj: models.Move) -> None:
        super().delete_model(request, obj)
        self.deleted = obj
        self.publish(request, obj.game)
