"""Save asks first who is signed in, so that a form never leaves its page for a dead end."""

from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token


def account_of(request: HttpRequest) -> str:
    """A new database hands out the same ids again, so the id alone could be someone else's."""
    joined = getattr(request.user, "date_joined", None)
    return f"{request.user.pk}-{int(joined.timestamp())}" if joined else ""


def signed_in(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"account": account_of(request), "csrf": get_token(request)})
