"""The shortcuts that the server takes round Daphne, on real sockets."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
from twisted.internet import tcp
from twisted.internet.task import Clock
from twisted.internet.testing import MemoryReactor

from tabletop.serving import sockets


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(sockets, "reactor", clock)
    monkeypatch.setattr("daphne.server.reactor", clock)
    return clock


class Protocol:
    checks, failure = 0, None

    def check_timeouts(self):
        self.checks += 1

    def handle_exception(self, failure):
        self.failure = failure


async def application(scope, receive, send):
    raise await receive()


@pytest.fixture
def server():
    server = sockets.SocketServer(application, ["unused"])
    server.connections = {}
    return server


def test_every_connection_is_checked_once_a_round_and_not_all_at_once(server, clock):
    protocols = [Protocol() for _each in range(3 * sockets.CHECKS_AT_A_STRETCH)]
    for protocol in protocols:
        server.protocol_connected(protocol)
    server.timeout_checker()
    clock.advance(0)
    assert 0 < sum(each.checks for each in protocols) <= sockets.CHECKS_AT_A_STRETCH
    clock.advance(0.99 * sockets.SECONDS_BETWEEN_CHECKS)
    assert {each.checks for each in protocols} == {1}


async def test_a_failed_application_is_reported_and_a_closed_connection_forgotten(server, clock):
    failing, staying, failure = Protocol(), Protocol(), ValueError("On purpose.")
    for protocol in (staying, failing):
        server.protocol_connected(protocol)
        queue = server.create_application(protocol, {})
    queue.put_nowait(failure)
    await asyncio.wait([server.connections[failing]["application_instance"]])
    server.application_checker()
    assert (failing.failure, staying.failure) == (failure, None)
    assert set(server.connections) == {failing, staying}
    server.protocol_disconnected(failing)
    clock.advance(1)
    assert set(server.connections) == {staying}
    server.connections[staying]["application_instance"].cancel()


def test_what_a_slow_reader_has_no_room_for_follows_in_order():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        protocol = sockets.Socket()
        protocol.transport = tcp.Connection(ours, protocol, MemoryReactor())
        protocol.transport.connected = True
        protocol.state, protocol.send_queue = protocol.STATE_OPEN, []
        protocol.logOctets, protocol.trafficStats = (
            False,
            SimpleNamespace(outgoingOctetsWireLevel=0),
        )
        protocol.sendData(b"at once")
        theirs.settimeout(30)
        assert theirs.recv(100) == b"at once"
        sent, heard = [bytes([number]) * 300_000 for number in range(5)], b""
        for data in sent:
            protocol.sendData(data)
            heard += theirs.recv(100_000)
            protocol.transport.doWrite()
        while len(heard) < sum(map(len, sent)):
            protocol.transport.doWrite()
            heard += theirs.recv(1_000_000)
        assert heard == b"".join(sent)
