"""Bringing a game: paste or upload, review, and only then save."""

from .views import urlpatterns

__all__ = ["urlpatterns"]
