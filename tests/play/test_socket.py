"""The socket, through the whole ASGI application."""

from datetime import timedelta

import pytest
from autobahn.exception import Disconnected
from channels.db import database_sync_to_async as in_thread
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from campaigns import broadcasts, limits, presence
from campaigns.links import reset_path
from campaigns.models import Connection, Process
from play import rooms
from play.consumers import TableConsumer
from play.heartbeat import heartbeat
from tabletop.asgi import application

from .cast import ROLES
from .markup import parse, parts_in

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 30  # Seconds. It ends a hang; it doesn't measure speed.
LONG_AGO = timezone.now() - timedelta(hours=1)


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


async def test_a_page_that_asks_is_greeted_with_a_version_that_misses_no_write(
    cast, connect, monkeypatch
):
    accept, versions = TableConsumer.accept, []

    async def roll_first(consumer):
        reply = await in_thread(cast.actor.start)("cast-a-spell")
        versions.append(int(reply.update["data-update"]))
        await watching.hear("html")
        await accept(consumer)

    watching = await connect(cast.gm, "greet")
    assert await watching.receive_json_from(PATIENCE) == {"version": 0}
    monkeypatch.setattr(TableConsumer, "accept", roll_first)
    socket = await connect(cast.other, "greet")
    assert await socket.receive_json_from(PATIENCE) == {"version": versions[0]}


async def test_a_beat_reaches_every_stretch_and_writes_no_sockets_row(cast, connect, monkeypatch):
    sockets = {cast.gm: await connect(cast.gm)}
    sockets[cast.outsider] = await connect(cast.outsider, table=cast.elsewhere)
    await Connection.objects.aupdate(seen=LONG_AGO)
    monkeypatch.setattr("play.heartbeat.TABLES_AT_A_STRETCH", 1)
    monkeypatch.setattr("play.heartbeat.SHARE_OF_A_BEAT", 0)
    await heartbeat.beat()
    for person, socket in sockets.items():
        assert (await socket.hear("version"))["present"] == [person.seat.pk]
    assert await Connection.objects.filter(seen=LONG_AGO).acount() == 2
    assert await in_thread(presence.present_at)(cast.table.pk) == [cast.gm.seat.pk]


async def test_a_socket_that_has_just_gone_costs_no_other_its_beat(cast, connect, monkeypatch):
    sockets = [await connect(person) for person in cast.seated]
    tried = []

    async def send(_consumer, text):
        tried.append(text)
        raise Disconnected("Attempt to send on a closed protocol")

    monkeypatch.setattr(TableConsumer, "send", send)
    await heartbeat.beat()
    assert sum('"version"' in text for text in tried) == len(sockets)


def test_another_processs_connections_last_as_long_as_it_does(cast):
    other = Process.objects.create(key="other")
    cast.actor.seat.connections.create(process=other.key, seen=LONG_AGO)
    presence.renew(())
    assert presence.present_at(cast.table.pk) == [cast.actor.seat.pk]
    Process.objects.filter(key=other.key).update(seen=LONG_AGO)
    assert presence.present_at(cast.table.pk) == []
    presence.renew(())
    assert not Connection.objects.exists()
    assert Process.objects.get().key == presence.PROCESS


def test_a_row_that_outlived_its_socket_goes_and_one_still_opening_stays(cast):
    kept, _left, opening = (presence.arrive(each.seat).connection_id for each in cast.seated)
    Connection.objects.exclude(pk=opening).update(seen=LONG_AGO)
    presence.renew({kept})
    assert set(Connection.objects.values_list("pk", flat=True)) == {kept, opening}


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


NEW = {"new_password1": "nine lanterns", "new_password2": "nine lanterns"}


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def change_password(gm):
    browser_of(gm.seat.user).post("/password/", {"old_password": "old", **NEW})


def follow_a_reset_link(gm):
    client = Client()
    client.post(client.get(reset_path(User.objects.get(pk=gm.seat.user_id))).url, NEW)


def in_the_admin_site(page, **form):
    def act(gm):
        admin = browser_of(User.objects.create_superuser("admin"))
        admin.post(f"/admin/auth/user/{gm.seat.user_id}/{page}/", form)

    return act


SIGN_OUTS = {
    "sign out": lambda gm: gm.post("logout", expect=302),
    "sign in as another": lambda gm: gm.client.force_login(User.objects.get(username="kim")),
    "change": change_password,
    "reset link": follow_a_reset_link,
    "admin": in_the_admin_site("password", password1="nine lanterns", password2="nine lanterns"),
    "deactivate": in_the_admin_site("change", username="sam"),
    "delete": in_the_admin_site("delete", post="yes"),
}
UNANNOUNCED = {
    "password": lambda gm: User.objects.update(password="another"),
    "inactive": lambda gm: User.objects.update(is_active=False),
    "expiry": lambda gm: Session.objects.update(expire_date=timezone.now()),
}


@pytest.fixture
def gm(cast):
    cast.gm.seat.user.set_password("old")
    cast.gm.seat.user.save()
    cast.gm.client.force_login(cast.gm.seat.user)
    return cast.gm


async def heard_before_closing(socket):
    heard = ""
    while (message := await socket.receive_output(PATIENCE))["type"] != "websocket.close":
        heard += message["text"]
    return heard


@pytest.mark.parametrize("way", SIGN_OUTS)
async def test_a_gm_whose_sign_in_ends_hears_nothing_more(cast, gm, connect, way):
    socket = await connect(gm)
    await in_thread(SIGN_OUTS[way])(gm)
    await in_thread(cast.actor.start)("cast-a-spell", secret="on")
    assert "Cast a Spell" not in await heard_before_closing(socket)
    assert await socket.receive_nothing()


@pytest.mark.parametrize("way", ["sign out", "change", "deactivate"])
async def test_a_gms_own_seat_stands_on_the_same_sign_in(gm, connect, way):
    address = (await in_thread(gm.post)("own-seat", expect=302)).location
    socket = await connect(gm, address.partition("?")[2])
    await socket.hear("present")
    await heartbeat.beat()
    await socket.hear("present")
    await in_thread(SIGN_OUTS[way])(gm)
    assert "html" not in await heard_before_closing(socket)


@pytest.mark.parametrize("way", ["sign out", *UNANNOUNCED])
async def test_the_heartbeat_ends_a_sign_in_that_no_message_told_of(gm, connect, monkeypatch, way):
    socket = await connect(gm)
    await socket.hear("present")
    monkeypatch.setattr(broadcasts, "evict", lambda seat: None)
    await in_thread((SIGN_OUTS | UNANNOUNCED)[way])(gm)
    await heartbeat.beat()
    assert await heard_before_closing(socket) == ""


async def test_a_sign_out_while_the_socket_opens_is_not_missed(gm, connect, monkeypatch):
    enter = rooms.enter

    async def sign_out_first(member):
        await in_thread(SIGN_OUTS["sign out"])(gm)
        await enter(member)

    monkeypatch.setattr(rooms, "enter", sign_out_first)
    assert not await connect(gm)


async def test_other_changes_to_an_account_leave_its_socket_open(gm, connect):
    socket = await connect(gm)
    await in_thread(lambda: browser_of(gm.seat.user).post("/sign-out/"))()
    await gm.seat.user.asave()
    await heartbeat.beat()
    assert (await socket.hear("version"))["present"] == [gm.seat.pk]


async def test_a_page_that_only_polls_is_present_and_learns_who_else_is(cast, connect, monkeypatch):
    socket, both = await connect(cast.gm), [cast.gm.seat.pk, cast.actor.seat.pk]
    for _poll in range(2):
        reply = await in_thread(cast.actor.get)("snapshot", version=0, polling="", expect=204)
        assert reply.response["Tabletop-Present"] == str(both)
    await heartbeat.beat()
    assert (await socket.hear("version"))["present"] == both
    assert await Connection.objects.acount() == 2
    monkeypatch.setattr(limits, "MOST_SOCKETS_OF_A_SEAT", 1)
    await (await connect(cast.actor)).disconnect(timeout=PATIENCE)
    assert await in_thread(presence.present_at)(cast.table.pk) == both[:1]


def test_a_dead_processs_connections_go_stale_when_the_clock_steps_back(cast):
    cast.actor.seat.connections.create(process="dead", seen=timezone.now() + timedelta(hours=1))
    assert presence.present_at(cast.table.pk) == []
