"""Who may see and edit which games. Every page of the workshop asks here."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from moves.models import Game
from moves.templatetags.game_text import shelved_in


def visible_games(user: Any) -> QuerySet[Game]:
    return Game.objects.all() if user.is_superuser else Game.objects.open_to(user)


def editable_games(user: Any) -> QuerySet[Game]:
    return Game.objects.all() if user.is_superuser else Game.objects.filter(owner=user)


def may_edit(user: Any, game: Game) -> bool:
    return bool(user.is_superuser or game.owner_id == user.pk)


def may_read(user: Any, game: Game) -> bool:
    return bool(user.is_staff and (game.owner_id is None or may_edit(user, game)))


class OwnedAdmin(admin.ModelAdmin[Any]):
    """For games, and for rows that have a `game`. Another GM's rows don't exist here."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        lookup = "pk__in" if self.model is Game else "game__in"
        return super().get_queryset(request).filter(**{lookup: visible_games(request.user)})

    def get_object_or_404(self, request: HttpRequest, pk: object) -> Any:
        if found := self.get_object(request, str(pk)):
            return found
        raise Http404

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and self._owns(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request, obj) and self._owns(request, obj)

    def _owns(self, request: HttpRequest, obj: Any) -> bool:
        return obj is None or may_edit(request.user, obj if self.model is Game else obj.game)


class GameFilter(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        return [(each.pk, shelved_in(each.name, each)) for each in visible_games(request.user)]

    def has_output(self) -> bool:
        # A filter without output is also left out of the query.
        return True
