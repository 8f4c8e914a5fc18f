"""`tabletop serve`, as a real process."""

import re
import signal
import socket
import sqlite3
import stat
import sys
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.server import Server


def test_a_fresh_server_is_healthy_and_prints_the_first_gms_link(server, http):
    assert http.get(f"{server.url}/healthz").status_code == 200
    link = re.search(r"first GM.*\n(\S+)", server.output)[1]
    assert link.startswith(f"{server.url}/")
    assert http.get(link).status_code == 200


def test_debug_is_off_and_requests_leave_no_trace(server, http):
    before = server.output
    http.get(f"{server.url}/healthz")
    assert http.post(f"{server.url}/admin/login/").status_code == 403
    missing = http.get(f"{server.url}/no-such-secret")
    assert missing.status_code == 404
    assert "URLconf" not in missing.text
    assert server.output == before


def test_nothing_needs_https(server, http):
    response = http.get(f"{server.url}/admin/login/")
    assert "secure" not in response.headers["Set-Cookie"].lower()
    assert "Cross-Origin-Opener-Policy" not in response.headers


def test_a_strange_host_is_refused_with_advice(server, http):
    assert http.get(f"{server.url}/healthz", headers={"Host": "other.test"}).status_code == 400
    assert "'other.test'. TABLETOP_ALLOWED_HOSTS can allow it.\n" in server.output


def test_static_files_are_hashed_compressed_and_cached_for_good(server, http):
    page = http.get(f"{server.url}/admin/login/").text
    response = http.get(server.url + re.search(r"/static/\S+\.[0-9a-f]{12}\.css", page)[0])
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]


def test_the_data_is_private_and_in_wal_mode(server):
    assert stat.S_IMODE(server.data_dir.stat().st_mode) == 0o700
    assert stat.S_IMODE((server.data_dir / "secret-key").stat().st_mode) == 0o600
    with closing(sqlite3.connect(server.data_dir / "tabletop.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_busy_port_is_a_clear_error_and_leaves_the_first_server_alone(server, http):
    result = server.run("serve", "--host", "127.0.0.1", "--port", str(server.port), check=False)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert f"port {server.port}: the port is in use" in line
    assert (server.data_dir / "listener.json").exists()
    assert http.get(f"{server.url}/healthz").status_code == 200


@pytest.mark.parametrize(("option", "value"), [("--host", "127.0.0.256"), ("--port", "65536")])
def test_a_bad_address_is_a_clear_error(server, option, value):
    result = server.run("serve", "--host", "127.0.0.1", option, value, check=False)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"{option} must be" in line
    assert value in line


def test_stopping_is_clean_and_a_restart_redoes_nothing(tmp_path, http):
    with Server(tmp_path, cold=True) as server:
        kept = [server.data_dir / "secret-key", server.data_dir / "static/staticfiles.json"]
        written = [path.stat().st_mtime_ns for path in kept]
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            with socket.create_connection(("127.0.0.1", server.port)) as unfinished:
                unfinished.sendall(b"GET /healthz HTTP/1.1\r\n")
                assert http.get(f"{server.url}/healthz").status_code == 200
                before = server.output
                assert server.stop(signal_number) == 0
            assert server.output == before
            assert not (server.data_dir / "listener.json").exists()
            server.start()
        assert [path.stat().st_mtime_ns for path in kept] == written


def test_a_socket_from_another_site_is_refused(server):
    with (
        socket.create_connection(("127.0.0.1", server.port)) as connection,
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws://127.0.0.1:{server.port}/", sock=connection, origin="http://other.test"),
    ):
        pass


def test_pages_are_compressed(server, http):
    assert http.get(f"{server.url}/admin/login/").headers["Content-Encoding"] == "gzip"


def test_more_sockets_fit_than_the_shell_allows_open_files(tmp_path, http):
    limited = ("sh", "-c", 'ulimit -S -n 64 && exec "$@"', "sh", sys.executable, "-m", "tabletop")
    with Server(tmp_path, command=limited) as server, ExitStack() as held:
        for _phone in range(100):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert http.get(f"{server.url}/healthz").status_code == 200
