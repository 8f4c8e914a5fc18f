"""A double click or a resend is answered as the first post was, and changes nothing more."""

import json
import time
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from hashlib import sha256
from typing import Concatenate, ParamSpec
from urllib.parse import quote
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.base import BaseStorage, Message
from django.contrib.messages.storage.cookie import MessageDecoder, MessageEncoder
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone

from moves.models import Receipt

P = ParamSpec("P")

TOKEN = "once"  # noqa: S105 - a field's name
RESTORE = "_restore"
"""Marks a post that only asks for its draft to be drawn."""
SAVED_COOKIE = "workshop_saved"
"""Tells the next page's script whose draft is now saved."""
REMEMBERED = timedelta(days=30)
"""As long as a browser keeps a draft."""
PATIENCE = timedelta(minutes=2)
"""A post that is unanswered for longer has died with its server."""


def token_of(request: HttpRequest) -> str:
    try:
        return UUID(request.POST.get(TOKEN, "")).hex
    except ValueError:
        return ""


def counts_once(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """For a view that redirects when it is done, and whose form has `{% once %}` or `{% draft %}`.

    It must not be called inside a transaction, since the other request has to see the receipt.
    """

    @wraps(view)
    def counted(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        token = token_of(request)
        if not token or RESTORE in request.POST or "is_counted" in vars(request):
            return view(request, *args, **kwargs)
        vars(request)["is_counted"] = True
        receipt = _claim(_digest(request))
        if receipt.location:
            response = _repeat(request, receipt)
        else:
            response = _record(request, receipt, lambda: view(request, *args, **kwargs))
        if receipt.location:
            response.set_cookie(
                SAVED_COOKIE,
                # Another form of the same page may have the token too.
                f"{token}:{quote(request.path, safe='')}",
                max_age=REMEMBERED,
                path=reverse("admin:index"),
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return response

    return counted


def _digest(request: HttpRequest) -> str:
    """A form that was changed since is another post. One sent by another Save button is not."""
    unsaid = ("csrfmiddlewaretoken", "_save", "_continue", "_addanother")
    fields = sorted(each for each in request.POST.lists() if each[0] not in unsaid)
    files = [(name, file.name, file.size) for name, sent in request.FILES.lists() for file in sent]
    post = [request.user.pk, request.get_full_path(), fields, files]
    return sha256(json.dumps(post).encode()).hexdigest()


def _claim(digest: str) -> Receipt:
    """A blank receipt that is this request's to fill, or else the first post's, once it is done."""
    while True:
        receipt, is_new = Receipt.objects.get_or_create(digest=digest)
        if is_new or receipt.location:
            return receipt
        if receipt.created < timezone.now() - PATIENCE:
            Receipt.objects.filter(pk=receipt.pk, location="").delete()
        time.sleep(0.1)


def _record(
    request: HttpRequest, receipt: Receipt, answer: Callable[[], HttpResponse]
) -> HttpResponse:
    earlier = len(_pending(request))
    try:
        response = answer()
        if isinstance(response, HttpResponseRedirect):
            said = _pending(request)[earlier:]
            levels = {message.level for message in said}
            # A redirect that only complains has done nothing, and may be tried again.
            if messages.SUCCESS in levels or max(levels, default=0) < messages.WARNING:
                receipt.location = response.url
                receipt.messages = json.dumps(said, cls=MessageEncoder)
        return response
    finally:
        if receipt.location:
            receipt.save()
            Receipt.objects.filter(created__lt=timezone.now() - REMEMBERED).delete()
        else:
            receipt.delete()


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    """The browser may or may not have taken the first answer's messages."""
    pending = _pending(request)
    for message in json.loads(receipt.messages, cls=MessageDecoder):
        if message not in pending:
            messages.add_message(request, message.level, message.message, message.extra_tags or "")
    return HttpResponseRedirect(receipt.location)


def _pending(request: HttpRequest) -> list[Message]:
    storage = messages.get_messages(request)
    pending = list(storage)
    if isinstance(storage, BaseStorage):
        storage.used = False
    return pending
