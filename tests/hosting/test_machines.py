"""Two servers that share only PostgreSQL, Redis and a secret key."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from campaigns.limits import WRONG_PASSWORDS_FOR_A_NAME
from tabletop.services import POOL_SIZE
from tests.browser.server import Server
from tests.hosting.visitor import eventually
from tests.services import PATIENCE


@pytest.fixture(scope="module")
def machines(tmp_path_factory, shared):
    """They start at the same moment, on an empty database."""
    servers = [Server(tmp_path_factory.mktemp("machine"), **shared) for _ in range(2)]
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:
            list(threads.map(stack.enter_context, servers))
        yield servers


@pytest.fixture
def table(machines, visit):
    links = machines[0].demo()
    return visit(machines[0].url, links["gm"]), visit(machines[1].url, links["seats"][0]["link"])


def test_machines_that_start_together_agree_on_the_first_gms_link(machines):
    first, second = (server.output.split("/link/")[1].split()[0] for server in machines)
    assert first == second


def test_updates_presence_and_eviction_pass_between_processes(table, machines):
    gm, player = table
    alone = gm.listen()
    [seat] = player.listen() - alone
    # With no version, it is the other process's broadcast and not this one's heartbeat.
    gm.hear(lambda message: message == {"present": sorted({*alone, seat})})

    player.roll()
    version = gm.hear_update()["version"]
    gm.roll()
    player.hear(lambda message: message.get("html") and message["version"] == version + 1)

    assert gm.http.get(machines[1].url + gm.table).status_code == 200
    gm.act(f"people/{seat}/remove/")
    with pytest.raises(ConnectionClosed):
        player.hear(lambda message: False)
    gm.hear(lambda message: message == {"present": sorted(alone)})


def test_sockets_opened_before_and_during_an_outage_of_redis_hear_again(table, redis):
    gm, player = table
    gm.listen()
    redis.stop()
    try:
        player.listen()
        player.roll()
    finally:
        redis.start()

    def both_hear():
        gm.roll()
        with suppress(TimeoutError):
            return gm.hear_update(seconds=1) and player.hear_update(seconds=1)

    eventually(both_hear)


def test_a_burst_queues_and_a_full_pool_survives_a_restart(machines, postgres):
    url = machines[0].url + "/healthz"
    with (
        httpx.Client(trust_env=False, timeout=PATIENCE) as http,
        psycopg.connect(postgres.url, autocommit=True) as watcher,
        ThreadPoolExecutor(4 * POOL_SIZE) as threads,
    ):
        blocked = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        with watcher.transaction():
            watcher.execute("LOCK TABLE django_content_type")
            answers = [threads.submit(http.get, url) for _ in range(4 * POOL_SIZE)]
            eventually(lambda: watcher.execute(blocked).fetchone()[0] >= POOL_SIZE // 2)
            watcher.execute("SELECT pg_sleep(1)")
            assert watcher.execute(blocked).fetchone()[0] < POOL_SIZE
        assert {answer.result().status_code for answer in answers} == {200}
        postgres.restart()
        assert http.get(url).status_code == 200


def test_a_guesser_stopped_by_one_process_is_stopped_by_the_other(machines):
    def guess(server):
        token = "a" * 32
        form = {"username": "nobody", "password": "a guess", "csrfmiddlewaretoken": token}
        headers = {"Cookie": f"csrftoken={token}"}
        return httpx.post(f"{server.url}/sign-in/", data=form, headers=headers, timeout=PATIENCE)

    assert guess(machines[1]).status_code == 200
    # The count may start afresh once on the way.
    tries = range(2 * WRONG_PASSWORDS_FOR_A_NAME.most + 1)
    assert any(guess(machines[0]).status_code == 429 for _try in tries)
    assert guess(machines[1]).status_code == 429
