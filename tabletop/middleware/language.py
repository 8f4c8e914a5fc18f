"""Answers each request in its reader's language."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from campaigns import languages


class LanguageMiddleware:
    """Django's own can't keep an open page in its language once another tab has changed it."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.offered = dict(settings.LANGUAGES)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with translation.override(self._language_of(request)):
            response = self.get_response(request)
        if request.method != "POST":
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    def _language_of(self, request: HttpRequest) -> str:
        of_the_page = request.META.get("HTTP_TABLETOP_LANGUAGE", "")
        for stated in (of_the_page, request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")):
            if stated in self.offered:
                return str(stated)
        if settings.LANGUAGE_FROM_BROWSER and "HTTP_ACCEPT_LANGUAGE" in request.META:
            return translation.get_language_from_request(request)
        return languages.current()
