"""A phone's photo is larger than any other form, and only a real process limits a body."""

import http.client
import socket

import pytest

from campaigns.limits import MB
from tests.browser.server import PATIENCE, Server

SEAT_PEOPLE = """
from django.http import HttpRequest
from campaigns import access, accounts
from moves.models import Game
from play.samples import sample_table
here, there = (sample_table(Game.objects.first(), accounts.sample_account()).table for _ in "12")
print(here.slug)
for table, role in (here, "player"), (here, "tv"), (there, "player"):
    access.admit(request := HttpRequest(), table.seats.create(name="Sam", role=role))
    print(request.COOKIES[access.DEVICE_COOKIE])
"""
MULTIPART = "multipart/form-data; boundary=x"


@pytest.fixture(scope="module")
def send(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pictures")) as server:
        slug, *secrets = server.run("shell", "-v0", "-c", SEAT_PEOPLE).stdout.split()
        devices = dict(zip(["player", "tv", "outsider", "stranger"], [*secrets, ""], strict=True))

        def send(who, size, kind=MULTIPART, *, whole=False):
            head = (
                f"POST /t/{slug}/pictures/faces/1/save/ HTTP/1.1\r\nHost: localhost\r\n"
                f"Cookie: tabletop_device={devices[who]}\r\n"
                f"Content-Type: {kind}\r\nContent-Length: {size}\r\n\r\n"
            )
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
                wire.sendall(head.encode() + b"x" * size * whole)
                response = http.client.HTTPResponse(wire)
                response.begin()
                return response, response.read().decode()

        yield send


def test_a_seated_player_may_send_a_large_photo(send):
    # It reaches Django, which misses the CSRF token.
    response, _page = send("player", 20 * MB, whole=True)
    assert (response.status, response.headers["X-Frame-Options"]) == (403, "DENY")


@pytest.mark.parametrize("who", ["tv", "outsider", "stranger"])
def test_anyone_else_is_refused_before_it_is_taken(send, who):
    response, page = send(who, 4 * MB)
    assert (response.status, "with a seat at the table" in page) == (403, True)


@pytest.mark.parametrize(("kind", "most"), [(MULTIPART, 20), ("text/plain", 3)])
def test_too_much_is_refused_at_once(send, kind, most):
    response, page = send("player", (most + 1) * MB, kind)
    assert (response.status, f"the limit is {most} MB" in page) == (413, True)
