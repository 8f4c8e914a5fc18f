import io
import logging

import pytest
from django.http import HttpResponseServerError
from django.urls import path


def broken(request, code):
    raise RuntimeError("the cause")


urlpatterns = [path("join/<code>/", broken)]


def handler500(request):
    return HttpResponseServerError()


@pytest.mark.urls(__name__)
def test_an_error_is_logged_with_its_route_and_not_its_link(client, monkeypatch):
    [handler] = (handler for handler in logging.getLogger().handlers if handler.name == "stderr")
    monkeypatch.setattr(handler, "stream", io.StringIO())
    client.raise_request_exception = False
    assert client.get("/join/swordfish/").status_code == 500
    log = handler.stream.getvalue()
    assert "GET /join/<code>/" in log
    assert "RuntimeError: the cause" in log
    assert "swordfish" not in log
