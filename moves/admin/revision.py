import yaml
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from moves.models import Revision

from .ownership import GameFilter, OwnedAdmin


class RevisionAdmin(OwnedAdmin):
    list_display = ["__str__", "game", "created", "author"]
    list_filter = [("game", GameFilter)]
    list_select_related = ["game", "author"]
    fields = [("game", "created", "author"), "listing"]

    @admin.display(description=_("rules"))
    def listing(self, revision: Revision) -> str:
        rules = revision.read().model_dump(mode="json", exclude_defaults=True)
        return format_html(
            "<pre>{}</pre>", yaml.safe_dump(rules, allow_unicode=True, sort_keys=False)
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Revision | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Revision | None = None) -> bool:
        return False
