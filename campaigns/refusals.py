from http import HTTPStatus

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers


def refused(reason: object, status: int = HTTPStatus.CONFLICT) -> HttpResponse:
    """The page for a request past a limit. It needs neither the request nor the database."""
    response = HttpResponse(render_to_string("refused.html", {"reason": reason}), status=status)
    add_never_cache_headers(response)
    return response
