from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from moves.engine import RefusalError


class LimitError(RefusalError):
    """There is no room for one more."""


def refused(reason: object, status: int = HTTPStatus.CONFLICT) -> HttpResponse:
    """The page for a request past a limit. It needs neither the request nor the database."""
    response = HttpResponse(render_to_string("refused.html", {"reason": reason}), status=status)
    add_never_cache_headers(response)
    return response


class LimitMiddleware(MiddlewareMixin):
    """Answers for the views that have no place of their own to show a limit."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refused(error) if isinstance(error, LimitError) else None
