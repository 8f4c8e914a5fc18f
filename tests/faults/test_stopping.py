"""Stopping a server while people tap, and while one request will never end."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import uuid4

import httpx
import psutil
import pytest

from tests.browser.server import Server

from .client import until, version_of


def tap_until_cut_off(player, answered):
    with suppress(httpx.TransportError):
        while True:
            token = uuid4().hex
            version_of(player.gain_xp(once=token))
            answered.append(token)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(
    ("workers", "number"), [(1, signal.SIGINT), (2, signal.SIGTERM), (2, signal.SIGKILL)]
)
def test_every_process_ends_and_every_answered_action_is_stored(
    request, tmp_path, person, workers, number
):
    environment, answered = {"DJANGO_SETTINGS_MODULE": "tests.faults.endless"}, []
    if workers > 1:
        environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        environment["REDIS_URL"] = request.getfixturevalue("redis").url
    # Cold, since a forked process skips part of Python's way out.
    server = Server(tmp_path, workers=workers, cold=True, **environment)
    with ThreadPoolExecutor(4) as pool, server:
        player = person(server, server.demo()["seats"][0]["link"])
        player.listen()
        children = psutil.Process(server.process.pid).children(recursive=True)
        assert len(children) == (workers if workers > 1 else 0)
        try:
            with socket.create_connection(("127.0.0.1", server.port)) as wire:
                wire.sendall(b"GET /endless/ HTTP/1.1\r\nHost: localhost\r\n\r\n")
                until((server.data_dir / "computing").exists, "the endless request has begun")
                taps = [pool.submit(tap_until_cut_off, player, answered) for _tab in range(4)]
                until(lambda: len(answered) >= 8, "play goes on")
                assert server.stop(number) == (-number if number == signal.SIGKILL else 0)
                until(lambda: all(map(has_ended, children)), "the workers have ended")
        finally:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
    for tapping in taps:
        tapping.result()
    assert set(answered) <= {token for (token,) in player.select("token", "campaigns_entry")}
    assert "Traceback" not in server.output
