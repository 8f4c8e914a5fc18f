from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from moves.comparing import changes_between
from moves.models import Revision

from . import tools
from .ownership import GameFilter, OwnedAdmin


class RevisionAdmin(OwnedAdmin):
    list_display = ["__str__", "game", "created", "author"]
    list_filter = [("game", GameFilter)]
    list_select_related = ["game", "author"]
    fields = ["game"]

    def get_urls(self) -> list[URLPattern]:
        return [tools.tool_url(self, tools.restore), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Compare with the revision that `?against=` numbers, or else with the one before."""
        revision: Revision = context["original"]
        others = revision.game.revisions.exclude(pk=revision.pk).defer("rules")
        numbered = {str(other.number): other for other in others}
        previous = numbered.get(str(revision.number - 1))
        against = numbered.get(request.GET.get("against", ""), previous)
        changes = changes_between(against.read(), revision.read()) if against else []
        context |= {"others": others, "against": against, "changes": changes}
        return super().render_change_form(request, context, *args, **kwargs)

    def has_change_permission(self, request: HttpRequest, obj: Revision | None = None) -> bool:
        return False

    has_add_permission = has_delete_permission = has_change_permission
