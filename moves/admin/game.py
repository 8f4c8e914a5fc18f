from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from moves import models
from moves.builtin import builtin_keys
from moves.engine import Place, rules
from moves.keys import free_key
from moves.mirror import PARTS, part_of, rows_of
from moves.templatetags.game_text import shelved_in
from moves.usage import Usage

from . import bringing, parts, starting, tools, translations
from .forms import RuleForm
from .keeping import counts_once
from .page import PublishingAdmin, section
from .paging import Paging
from .rows import RowInline


class PartForm(RuleForm):
    usage: Usage | None = None

    @property
    def used_by(self) -> str:
        """Shown as soon as the row is ticked for removal."""
        if not (self.usage and self.instance.pk):
            return ""
        is_refused = bool(self["DELETE"].value() and self.non_field_errors())
        return " ".join(self.usage.of_row(self.instance, is_refused=is_refused))


class PartInline(RowInline):
    form = PartForm
    paging: Paging | None = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = super().get_queryset(request)
        return rows.filter(self.paging.shown) if self.paging else rows

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        formset = super().get_formset(request, obj, **kwargs)
        if obj and self.has_change_permission(request, obj):
            formset.form.usage = vars(request).setdefault("usage", Usage(obj, request.user))
        formset.paging = self.paging
        return formset

    def form_at(self, place: Place, rows: Sequence[RuleForm]) -> RuleForm | None:
        if place.part not in PARTS or PARTS[place.part][1] is not self.model:
            return None
        return {rules.part_key(row.instance): row for row in rows}.get(place.key)


class StatInline(PartInline):
    model = models.Stat
    intro = _("The numbers that characters roll.")


class TrackInline(PartInline):
    model = models.Track
    intro = _("Counters on the sheet, such as health or experience.")
    folded = (
        *("dealt", "least", "when_full", "rolls_over", "when_restored", "refills", "section"),
        *("comes_with", "house", "cancels", "burns_to", "lowered_by", "stopped_by"),
    )


class ConditionInline(PartInline):
    model = models.Condition
    intro = _("States that a character can mark and clear.")
    folded = ("amount", "moves", "stat", "comes_with")


class SheetFieldInline(PartInline):
    model = models.SheetField
    intro = _("Everything else on a character's sheet.")
    shown_if = {
        "choices": "kind=choice",
        "stat_label": "kind=entries",
        "cost_label": "kind=entries",
        "use_label": "kind=things",
        "load_base": "kind=things",
        "load_stat": "kind=things",
        **dict.fromkeys(("levels", "moves", "when_full", "track"), "kind=slots"),
    }
    folded = ("section", "comes_with")


class PresetInline(RowInline):
    model = models.Preset
    intro = _("Suggestions for a sheet field that lists powers or the like.")


class ModifierKindInline(PartInline):
    model = models.ModifierKind
    intro = _(
        "Bonuses, penalties and tokens that a move can leave behind, such as +1 forward or hold."
    )
    shown_if = {"amount": "effect=bonus"}
    folded = ("moves", "stat", "while_needs", "house")


class GuideInline(PartInline):
    model = models.Guide
    intro = _("Advice and tables that stay at hand in play.")


class PlaybookInline(PartInline):
    model = models.Playbook
    intro = _("Kinds of character. Once saved, each has a page of its own.")


class TieKindInline(PartInline):
    model = models.TieKind
    template = "admin/moves/game/ties.html"
    intro = _("A tie is a bond, debt or string between two characters.")
    shown_if = {"most": "form=count"}
    folded = ("bonus", "moves")


class ProgressListInline(PartInline):
    model = models.ProgressList
    intro = _("Lists of named tracks that fill box by box, such as quests or projects.")
    folded = (
        *("least", "always", "closed", "when_full", "track", "earns", "starts_over"),
        *("earns_again", "at_a_glance", "section", "comes_with"),
    )


class RankInline(PartInline):
    model = models.Rank
    intro = _("How long a progress track is, and how fast it fills. Put the lowest first.")


class ItemInline(PartInline):
    model = models.Item
    intro = _("The catalogue of gear and spells. Each goes on a sheet field that lists things.")
    folded = (
        *("uses_return", "pierces", "piercing", "blocks"),
        *("slot", "needs_stat", "needs_at_least", "comes_with"),
    )


class NpcInline(PartInline):
    model = models.Npc
    intro = _("The GM brings these into a scene from the notebook. Players never read them.")
    leading = ("name", "key")
    folded = ("tags", "pierces", "piercing")


class RollTableInline(PartInline):
    model = models.RollTable
    intro = _("The GM rolls these from the notebook, and chooses whether to show the result.")
    folded = ("on_doubles",)


class HouseRuleInline(PartInline):
    model = models.HouseRule
    intro = _("Notes for the rulebook on how this game is played here.")


class MarginInline(PartInline):
    model = models.Margin
    intro = _("What it means to win a roll against another character by so much.")


APART = (RankInline, ProgressListInline, NpcInline, RollTableInline)
"""These have their own pages, and are no part of the whole game's form."""


class GameForm(RuleForm):
    def clean_key(self) -> str:
        """A key that is taken gets a number, since the game that has it may be someone else's."""
        key: str = self.cleaned_data["key"]
        taken = key in self.taken_keys and not self.instance.pk
        return free_key(key, self.taken_keys) if taken else key


class GameAdmin(PublishingAdmin):
    """A game's address shows its overview. Its form is shown a part at a time, or whole."""

    form = GameForm
    part = parts.WHOLE
    list_display = ["shelved_name", "shelved_summary", "whose", "current"]
    list_select_related = ["current", "owner"]
    search_fields = ["name", "summary"]
    fieldsets = [
        section(None, ("name", "accent"), "summary"),
        section(
            _("Words"),
            "how_to",
            "credit",
            "key",
            ("gm_word", "character_word", "stat_word", "sample_table"),
        ),
        section(
            _("Dice"),
            ("dice", "success_from", "mixed_from"),
            ("most_dice", "empty_pool"),
            ("bonus_least", "bonus_most"),
            ("miss_track", "miss_reminder"),
            "gm_moves",
            ("variant_field", "variant_label"),
            "ill_suited",
        ),
        section(
            _("Characters"),
            ("start_numbers", "start_points", "start_most"),
            ("conditions_full", "special_label"),
            ("level_track", "piercing_word"),
        ),
        section(
            _("Rolling against each other"),
            ("opposed", "helpers_take_sides"),
            ("ties", "opposed_fallback", "fallback_compares"),
        ),
        # Short for a tie, so it is drawn among them, and only for a game that has it.
        (None, {"fields": ["bond_most"], "classes": ["among-ties"]}),
    ]
    inlines = [
        StatInline,
        TrackInline,
        ConditionInline,
        SheetFieldInline,
        PresetInline,
        ModifierKindInline,
        PlaybookInline,
        TieKindInline,
        ItemInline,
        GuideInline,
        HouseRuleInline,
        MarginInline,
    ]

    @admin.display(description=_("name"), ordering="name")
    def shelved_name(self, game: models.Game) -> str:
        return shelved_in(game.name, game)

    @admin.display(description=_("summary"), ordering="summary")
    def shelved_summary(self, game: models.Game) -> str:
        return shelved_in(game.summary, game)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        start = counts_once(partial(starting.start, page=self))
        return [
            *bringing.urlpatterns(self.admin_site),
            *(tools.tool_url(self, view) for view in (tools.copy, tools.export, tools.order)),
            tools.tool_url(self, translations.translations),
            tools.tool_url(self, translations.po_file),
            path("start/", view(start), name="moves_game_start"),
            path("<int:pk>/edit/<slug:part>/", view(self.part_view), name="moves_game_part"),
            *super().get_urls(),
        ]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if request.method == "POST" or parts.WHOLE in request.GET:
            return super().add_view(request, form_url, extra_context)
        if not self.has_add_permission(request):
            raise PermissionDenied
        return redirect("admin:moves_game_start")

    def change_view(
        self,
        request: HttpRequest,
        object_id: str,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        game = self.get_object(request, object_id) if request.method != "POST" else None
        if game and self.has_view_or_change_permission(request, game):
            return tools.overview(request, self, game)
        return super().change_view(request, object_id, form_url, extra_context)

    def part_view(self, request: HttpRequest, pk: int, part: str) -> HttpResponse:
        if part not in (*parts.PURPOSES, parts.SETTINGS, parts.WHOLE):
            raise Http404
        page = copy(self)
        page.part = part
        title = str(_("Settings") if part == parts.SETTINGS else _("Everything"))
        if part in parts.PURPOSES:
            title = str(capfirst(PARTS[part][1]._meta.verbose_name_plural))
        return page.changeform_view(
            request,
            str(pk),
            extra_context={"part": part, "part_title": title, "show_delete": False},
        )

    def get_fieldsets(self, request: HttpRequest, obj: models.Game | None = None) -> Any:
        *settings, among_ties = every = super().get_fieldsets(request, obj)
        if obj and self.part == parts.SETTINGS:
            return parts.without(settings, {"key", *parts.idle_fields(obj, [obj])})
        return {parts.WHOLE: every, "tie_kinds": [among_ties]}.get(self.part, [])

    def get_inline_instances(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        inlines: list[Any] = super().get_inline_instances(request, obj)
        for inline in inlines if self.part != parts.WHOLE else ():
            idle = parts.idle_fields(obj, inline.model.objects.filter(game=obj))
            inline.exclude = sorted(idle)
            inline.folded = tuple(name for name in inline.folded if name not in idle)
        for inline in (each for each in inlines if obj and isinstance(each, PartInline)):
            paging = Paging(request, obj, part_of(inline.model))
            if paging.part in parts.PAGED and paging.is_needed:
                inline.paging = paging
        return inlines

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        if formset.paging:
            formset.paging.save(formset)
        else:
            super().save_formset(request, form, formset, change)

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        if self.part == parts.WHOLE:
            return self.inlines
        names = parts.collections_on(self.part, obj) if self.part in parts.PURPOSES else []
        shown = [rows_of(obj, name).model for name in names]
        every: list[Any] = [*self.inlines, *APART]
        return [inline for inline in every if inline.model in shown]

    def response_change(self, request: HttpRequest, obj: models.Game) -> HttpResponse:
        if "_continue" in request.POST or "_addanother" in request.POST:
            return super().response_change(request, obj)
        messages.success(request, _("“%s” is saved.") % obj)
        return redirect("admin:moves_game_change", obj.pk)

    def response_add(
        self, request: HttpRequest, obj: models.Game, post_url_continue: str | None = None
    ) -> HttpResponse:
        response = super().response_add(request, obj, post_url_continue)
        is_done = "_addanother" not in request.POST
        return redirect("admin:moves_game_change", obj.pk) if is_done else response

    @admin.display(description=_("owner"), ordering="owner__username")
    def whose(self, game: models.Game) -> str:
        return str(game.owner or _("The site"))

    def taken_keys(self, game: models.Game | None) -> set[str]:
        return {*models.Game.objects.values_list("key", flat=True), *builtin_keys()}

    def game_of(self, request: HttpRequest, obj: models.Game | None) -> models.Game | None:
        return obj

    def place_of(self, obj: models.Game) -> Place:
        return Place()

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change:
            obj.owner = request.user
        super().save_model(request, obj, form, change)

    def has_delete_permission(self, request: HttpRequest, obj: models.Game | None = None) -> bool:
        # The next start would only bring a built-in game back.
        return not (obj and obj.shipped_file) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Only counts, since Django's own list would name other people's tables and plays."""
        [game] = objs
        owned = (game.moves, game.revisions)
        counts = {rows.model._meta.verbose_name_plural: rows.count() for rows in owned}
        return [str(game)], counts, set(), list(_uses_of(game))


def _uses_of(game: models.Game) -> Iterator[str]:
    if tables := game.tables.count():
        yield ngettext("%d table plays it.", "%d tables play it.", tables) % tables
    if plays := game.revisions.aggregate(plays=Count("plays"))["plays"]:
        message = ngettext(
            "%d play in a table's log needs its rules.",
            "%d plays in tables' logs need its rules.",
            plays,
        )
        yield message % plays
