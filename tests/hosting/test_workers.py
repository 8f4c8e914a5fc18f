import os
import signal
import socket

import httpx
import pytest

from tests.browser.server import Server
from tests.hosting.visitor import eventually
from tests.services import PATIENCE


def is_refused(port):
    try:
        socket.create_connection(("127.0.0.1", port), timeout=PATIENCE).close()
    except ConnectionError:
        return True
    return False


def health(server):
    return httpx.get(f"{server.url}/healthz", trust_env=False, timeout=PATIENCE).status_code


@pytest.mark.parametrize("missing", ["DATABASE_URL", "REDIS_URL"])
def test_several_workers_need_both_services(tmp_path, shared, missing):
    result = Server(tmp_path, **shared | {missing: ""}).run("serve", "--workers=2", check=False)
    assert result.returncode == 1
    assert f"Set {missing}" in result.stderr
    assert result.stderr.count("Set ") == 1


def test_dead_workers_are_replaced_and_stopping_ends_them_all(tmp_path, shared):
    with Server(tmp_path, workers=2, **shared) as server:
        first = server.worker_ids()
        assert len(first) == 2
        assert health(server) == 200
        for worker in first:
            os.kill(worker, signal.SIGKILL)
        assert health(server) == 200
        eventually(lambda: len(server.worker_ids() - first) == 2)
        second = server.worker_ids()

        assert server.stop() == 0
        for worker in second:
            with pytest.raises(ProcessLookupError):
                os.kill(worker, 0)
        assert server.output.count("Tabletop is running") == 1
        assert server.output.count("Starting another") == 2
        assert "Traceback" not in server.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_its_parent(tmp_path, shared, number):
    with Server(tmp_path, workers=2, **shared) as server:
        assert not is_refused(server.port)
        server.stop(number)
        eventually(lambda: is_refused(server.port))
        assert "Traceback" not in server.output
