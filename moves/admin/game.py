from collections.abc import Iterator, Sequence
from typing import Any

from django.contrib import admin
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from moves import models
from moves.builtin import builtin_keys
from moves.engine import Place, rules
from moves.keys import free_key
from moves.mirror import PARTS

from . import bringing, tools
from .forms import RuleForm
from .page import PublishingAdmin, section
from .rows import RowInline


class PartInline(RowInline):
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
    folded = ("least", "when_full", "when_restored", "refills", "section", "comes_with", "house")


class ConditionInline(PartInline):
    model = models.Condition
    intro = _("States that a character can mark and clear.")
    folded = ("amount", "moves", "comes_with")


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
    }
    folded = ("section", "comes_with")


class PresetInline(RowInline):
    model = models.Preset
    intro = _("Suggestions for a sheet field that holds a list of entries.")


class ModifierKindInline(PartInline):
    model = models.ModifierKind
    intro = _("Bonuses, penalties and tokens that a move can leave behind.")
    shown_if = {"amount": "effect=bonus"}
    folded = ("moves", "while_needs", "house")


class GuideInline(PartInline):
    model = models.Guide
    intro = _("Advice and tables that stay at hand in play.")


class PlaybookInline(PartInline):
    model = models.Playbook
    intro = _(
        "Kinds of character. A playbook's moves, advances and questions are moves that name it."
    )


class TieKindInline(PartInline):
    model = models.TieKind
    template = "admin/moves/game/ties.html"
    intro = _("What one character can hold toward another.")
    shown_if = {"most": "form=count"}
    folded = ("bonus", "moves")


class ItemInline(PartInline):
    model = models.Item
    intro = _("The catalogue of gear and spells. Each goes on a sheet field that lists things.")
    folded = ("uses_return", "piercing", "blocks", "slot", "needs_stat", "needs_at_least")


class HouseRuleInline(PartInline):
    model = models.HouseRule
    intro = _("Notes for the rulebook on how this game is played here.")


class MarginInline(PartInline):
    model = models.Margin
    intro = _("What it means to win an opposed roll by so much.")


class GameForm(RuleForm):
    def clean_key(self) -> str:
        """A key that is taken gets a number, since the game that has it may be someone else's."""
        key: str = self.cleaned_data["key"]
        taken = key in self.taken_keys and not self.instance.pk
        return free_key(key, self.taken_keys) if taken else key


class GameAdmin(PublishingAdmin):
    form = GameForm
    list_display = ["name", "summary", "whose", "current"]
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
            _("Opposed rolls"),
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

    def get_urls(self) -> list[URLPattern]:
        return [
            *bringing.urlpatterns(self.admin_site),
            *(tools.tool_url(self, view) for view in (tools.copy, tools.export, tools.order)),
            *super().get_urls(),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if (game := context["original"]) and game.pk:
            context["shelves"] = tools.moves_by_playbook(game)
        return super().render_change_form(request, context, *args, **kwargs)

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
