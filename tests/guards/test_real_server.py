"""Guards that only a real process shows."""

import http.client
import re
import secrets
import socket
from contextlib import closing, suppress
from pathlib import Path

import pytest

from campaigns.limits import MB
from tests.browser.server import PATIENCE, Server

HTTPS = {"TABLETOP_URL": "https://games.example.org", "TABLETOP_SECRET_KEY": secrets.token_hex(32)}
UPLOAD_PAGES = ["/admin/moves/game/bring/", "/tables/import/"]
SIGN_IN = """
from django.test import Client
from campaigns import accounts
gm, guest = accounts.sample_account(), accounts.sample_account()
accounts.let_run_tables(gm)
for user in gm, guest:
    client = Client()
    client.force_login(user)
    print(client.session.session_key)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Cold, since its memory is weighed."""
    with Server(tmp_path_factory.mktemp("guards"), cold=True, **HTTPS) as running:
        yield running


@pytest.fixture(scope="module")
def cookies(server):
    """Of a GM, and of an account that may upload nothing."""
    printed = server.run("shell", "--verbosity=0", "-c", SIGN_IN).stdout.split()
    return dict(zip(["gm", "guest"], (f"sessionid={key}" for key in printed), strict=True))


def ask(server, method, path, body=None, proto="https", cookie=""):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, PATIENCE)) as connection:
        connection.request(method, path, body, {"X-Forwarded-Proto": proto, "Cookie": cookie})
        response = connection.getresponse()
        response.read()
        return response


def peak_bytes(server):
    """Only Linux reports this."""
    status = Path(f"/proc/{server.process.pid}/status")
    return status.exists() and 1024 * int(re.search(r"VmHWM:\s+(\d+)", status.read_text())[1])


@pytest.mark.parametrize(
    ("path", "chunked", "most"),
    [
        ("/sign-in/", False, 3),
        ("/sign-in/", True, 3),
        ("/tables/import/", True, 60),
        (UPLOAD_PAGES[0], False, 400),
    ],
)
def test_too_much_is_refused_early_and_memory_stays_flat(server, cookies, path, chunked, most):
    ask(server, "GET", "/sign-in/")
    before = peak_bytes(server)
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {500 * MB}"
    framing += f"\r\nCookie: {cookies['gm']}"
    piece = b"%x\r\n%b\r\n" % (MB, b"x" * MB) if chunked else b"x" * MB
    early = most + 1 if chunked else 0
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n\r\n".encode())
        for _ in range(early):
            wire.sendall(piece)
        response = http.client.HTTPResponse(wire)
        response.begin()
        assert response.status == 413
        assert f"the limit is {most} MB" in response.read().decode()
        with suppress(ConnectionError):
            for _ in range(200 - early):
                wire.sendall(piece)
    assert ask(server, "GET", "/healthz").status == 200
    assert peak_bytes(server) - before < 20 * MB


def test_a_large_upload_is_never_held_in_memory(server, cookies):
    ask(server, "POST", UPLOAD_PAGES[0], b"x" * 4 * MB, cookie=cookies["gm"])
    before = peak_bytes(server)
    # It reaches Django, which misses the CSRF token.
    assert ask(server, "POST", UPLOAD_PAGES[0], b"x" * 70 * MB, cookie=cookies["gm"]).status == 403
    assert peak_bytes(server) - before < 20 * MB


@pytest.mark.parametrize("path", UPLOAD_PAGES)
def test_an_upload_page_takes_more_from_a_gm(server, cookies, path):
    body = b"x" * (3 * MB + 1)
    assert ask(server, "POST", "/sign-in/", body, cookie=cookies["gm"]).status == 413
    # It reaches Django, which misses the CSRF token.
    response = ask(server, "POST", path, body, cookie=cookies["gm"])
    assert (response.status, response.headers["X-Frame-Options"]) == (403, "DENY")


@pytest.mark.parametrize("path", UPLOAD_PAGES)
@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("who", ["nobody", "signed out", "guest"])
def test_anyone_else_is_refused_before_the_upload_is_taken(server, cookies, path, chunked, who):
    cookie = (cookies | {"nobody": "", "signed out": f"sessionid={'x' * 32}"})[who]
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {50 * MB}"
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\n{framing}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall(head.encode())
        if chunked:
            wire.sendall(b"%x\r\n%b\r\n" % (MB, b"x" * MB) * 4)
        response = http.client.HTTPResponse(wire)
        response.begin()
        assert response.status == 403
        assert "Only a GM who is signed in" in response.read().decode()


def test_https(server):
    assert ask(server, "GET", "/healthz", proto="http").status == 200
    assert ask(server, "GET", "/", proto="http").headers["Location"] == "https://games.example.org/"
    headers = ask(server, "GET", "/sign-in/").headers
    assert "Secure" in headers["Set-Cookie"]
    assert headers["Strict-Transport-Security"] == "max-age=31536000"
    assert headers["Referrer-Policy"] == "same-origin"
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert "no issues" in server.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_the_command_prints_a_reset_link(server):
    assert "no account named 'sam'" in server.run("reset-password", "sam", check=False).stderr
    make = "User.objects.create_user('sam'); print(settings.SECRET_KEY)"
    made = server.run("shell", "-c", f"from django.conf import settings; {make}")
    assert HTTPS["TABLETOP_SECRET_KEY"] in made.stdout
    printed = server.run("reset-password", "sam").stdout
    path = re.search(r"https://games.example.org(/reset/\S+)", printed)[1]
    assert ask(server, "GET", path).headers["Location"].endswith("/set-password/")
