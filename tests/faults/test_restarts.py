"""Redis and PostgreSQL go away mid-game, and come back."""

from contextlib import contextmanager

import pytest

from .client import assert_live, until, version_of
from .conftest import serving
from .relay import Relay


@contextmanager
def stopped(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


def test_play_goes_on_without_redis_and_no_socket_stays_deaf(on_postgres, redis, sit):
    gm, thief = sit(on_postgres, "Thief")
    _other_gm, stranger = sit(on_postgres, "Thief")
    early = gm.listen()
    assert_live(thief, early)
    with stopped(redis):
        version = version_of(thief.gain_xp())
        late, first_at_its_table = thief.listen(), stranger.listen()
        for socket in (early, late):
            until(lambda socket=socket: version in socket.heartbeats(), "a heartbeat tells")
    assert_live(thief, early, late)
    assert_live(stranger, first_at_its_table)
    redis.restart()
    assert_live(thief, early, late)


def test_without_postgres_the_answer_is_clear_and_then_play_goes_on(on_postgres, postgres, sit):
    gm, wizard = sit(on_postgres, "Wizard")
    number = version_of(wizard.start("cast-a-spell"))
    ruling, socket = gm.prompt(number), wizard.listen()
    on_postgres.load_dice(6, 6)
    with stopped(postgres):
        reply = gm.post(ruling, number=1, once="ruling")
        assert reply.status_code == 503
        assert "reach its database" in reply.text
        assert "data-notice" in reply.text

    def retry():
        reply = gm.post(ruling, number=1, once="ruling")
        return reply.status_code != 503 and reply

    assert version_of(until(retry, "the database is back")) == number + 1
    assert "It works as you meant it to" in wizard.get().text
    assert_live(wizard, socket)


@pytest.fixture(scope="module")
def relayed(tmp_path_factory, postgres):
    with (
        Relay(postgres.new_database()) as relay,
        serving(tmp_path_factory, DATABASE_URL=relay.url) as server,
    ):
        yield server, relay


@pytest.mark.parametrize("cut", ["before", "after"])
def test_a_commit_whose_connection_breaks_is_no_500_and_counts_once(relayed, sit, cut):
    """Taking a character back answers with a snapshot, which is read after the commit."""
    server, relay = relayed
    gm, thief = sit(server, "Thief")
    version = version_of(gm.get("snapshot/"))
    relay.cut = cut
    reply = gm.post(f"sheets/{thief.key}/assign/", once="tap")
    assert (relay.cut, reply.status_code) == (None, 503)
    assert gm.select("version", "campaigns_entry", "token = 'tap'") == [(version + 1,)]
    again = gm.post(f"sheets/{thief.key}/assign/", once="tap")
    assert (version_of(again), again.headers["Tabletop-Repeated"]) == (version + 1, "true")
