"""The socket, through the whole ASGI application."""

from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as in_thread
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.utils import timezone

from campaigns import presence
from campaigns.models import Connection
from play.heartbeat import heartbeat
from tabletop.asgi import application

from .cast import ROLES
from .markup import parse, parts_in

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 30  # Seconds. It ends a hang; it doesn't measure speed.


class Socket(WebsocketCommunicator):
    async def hear(self, key):
        """The next message that has this key."""
        while key not in (message := await self.receive_json_from(PATIENCE)):
            pass
        return message


@pytest.fixture
async def connect(cast, monkeypatch):
    """Open a person's socket, or return None if it is refused. Hearts beat only when told to."""
    monkeypatch.setattr(presence, "BEAT_SECONDS", 3600)
    sockets = []

    async def open_one(person, query="", table=cast.table, origin="http://localhost"):
        cookies = "; ".join(f"{name}={each.value}" for name, each in person.client.cookies.items())
        pairs = {"host": "localhost", "origin": origin, "cookie": cookies}
        headers = [(name.encode(), value.encode()) for name, value in pairs.items()]
        socket = Socket(application, f"/t/{table.slug}/socket/?{query}", headers)
        sockets.append(socket)
        return socket if (await socket.connect(PATIENCE))[0] else None

    yield open_one
    for socket in sockets:
        if not socket.future.done():
            await socket.disconnect(timeout=PATIENCE)
    await get_channel_layer().flush()


async def test_only_those_with_a_seat_connect(cast, connect):
    let_in = [role for role in ROLES if await connect(await in_thread(getattr)(cast, role))]
    assert let_in == ["gm", "actor", "other", "tv"]
    assert await Connection.objects.acount() == 4


async def test_a_seat_must_be_ones_own_and_so_must_the_page(cast, connect):
    assert await connect(cast.actor, f"seat={cast.actor.seat.pk}")
    for seat in (cast.gm.seat.pk, cast.other.seat.pk, "%00", "٣", "9" * 30):
        assert not await connect(cast.actor, f"seat={seat}")
    assert not await connect(cast.gm, origin="http://localhost:9000")


@pytest.mark.parametrize(
    ("move", "slots"),
    [("cast-a-spell", [["inbox"], [], []]), ("pull-strings", [["waiting"], ["turn"], []])],
)
async def test_each_audience_hears_its_own_prompts_and_no_token(cast, connect, move, slots):
    for person in cast.seated:
        await in_thread(person.get)("table")
    cookies = [each.value for person in cast.seated for each in person.client.cookies.values()]
    sockets = [await connect(person) for person in cast.seated]
    version = int((await in_thread(cast.actor.start)(move)).update["data-update"])
    for socket, due in zip(sockets, slots, strict=True):
        message = await socket.hear("html")
        html = message.pop("html")
        assert message == {"version": version}
        assert not [text for text in ("csrf", *cookies) if text in html]
        parts = parts_in(parse(html))
        assert f"card-{version}" in parts
        assert [part.attrs["data-slot"] for key, part in parts.items() if "prompt" in key] == due
        assert ("/answer/" in html) == bool(due)
        assert ("hx-post" in html) == (socket is not sockets[-1])


async def test_another_table_hears_nothing(cast, connect):
    theirs, ours = await connect(cast.outsider, table=cast.elsewhere), await connect(cast.gm)
    assert await theirs.hear("present") == {"present": [cast.outsider.seat.pk]}
    await in_thread(cast.actor.start)("cast-a-spell")
    await ours.hear("html")
    assert await theirs.receive_nothing()


async def test_what_a_page_sends_is_ignored(cast, connect):
    socket = await connect(cast.actor)
    await socket.send_json_to({"type": "table.update", "version": 99, "html": "forged"})
    await socket.send_to(bytes_data=b"\x00")
    await in_thread(cast.actor.start)("cast-a-spell")
    assert "Cast a Spell" in (await socket.hear("html"))["html"]


async def test_presence_follows_a_seats_last_socket(cast, connect):
    alone, both = [cast.gm.seat.pk], [cast.gm.seat.pk, cast.actor.seat.pk]
    gm = await connect(cast.gm)
    assert await gm.hear("present") == {"present": alone}
    tabs = []
    for _tab in range(2):
        tabs.append(await connect(cast.actor))
        assert await gm.hear("present") == {"present": both}
    assert (await in_thread(cast.other.get)("snapshot")).update["data-present"] == str(both)
    for tab, left in zip(tabs, (both, alone), strict=True):
        await tab.disconnect(timeout=PATIENCE)
        assert await gm.hear("present") == {"present": left}


async def test_the_heartbeat_tells_the_databases_version_without_the_layer(
    cast, connect, monkeypatch
):
    monkeypatch.setattr(presence, "BEAT_SECONDS", 0.02)
    socket = await connect(cast.other)
    await get_channel_layer().flush()
    before = (await socket.hear("version"))["version"]
    await in_thread(cast.actor.start)("cast-a-spell")
    for _beat in range(500):
        if (message := await socket.hear("version"))["version"] != before:
            break
    assert message == {"version": before + 1, "present": [cast.other.seat.pk]}


async def test_a_dead_processs_connections_go_stale(cast, connect):
    seen = timezone.now() - presence.STALE_AFTER - timedelta(seconds=1)
    await Connection.objects.acreate(seat=cast.actor.seat, process="dead", seen=seen)
    socket = await connect(cast.gm)
    await Connection.objects.aupdate(seen=seen)
    await heartbeat.beat()
    assert (await socket.hear("version"))["present"] == [cast.gm.seat.pk]


async def test_the_heartbeat_closes_the_socket_of_a_removed_seat(cast, connect):
    socket = await connect(cast.other)
    await socket.hear("present")
    await cast.other.seat.adelete()
    await heartbeat.beat()
    assert (await socket.receive_output(PATIENCE))["type"] == "websocket.close"


@pytest.mark.parametrize("route", ["move-seat", "remove-seat"])
async def test_a_seat_that_moves_or_ends_loses_its_socket_at_once(cast, connect, route):
    old, staying = await connect(cast.actor), await connect(cast.other)
    await in_thread(cast.gm.post)(route, cast.actor.seat.pk)
    if route == "move-seat":
        link = await cast.actor.seat.links.aget()
        await in_thread(cast.stranger.post)(link.get_absolute_url(), expect=302)
    while (await old.receive_output(PATIENCE))["type"] != "websocket.close":
        pass
    await in_thread(cast.gm.post)("end-scene")
    while "The scene ends" not in (await staying.hear("html"))["html"]:
        pass
    assert await old.receive_nothing()
    assert not await connect(cast.actor)


async def test_a_secret_write_is_only_a_version_to_the_rest(cast, connect):
    sockets = [await connect(cast.other), await connect(await in_thread(lambda: cast.tv)())]
    reply = await in_thread(cast.actor.start)("cast-a-spell", secret="on")
    for socket in sockets:
        assert await socket.hear("html") == {
            "version": int(reply.update["data-update"]),
            "html": "",
        }
