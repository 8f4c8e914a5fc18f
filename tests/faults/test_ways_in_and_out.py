"""Links and sign-ins on a real server, on each database."""

from functools import partial

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from .client import PATIENCE, at_once, query, until, version_of

NEW_PASSWORD = """
from django.contrib.auth.models import User
user = User.objects.get(seats__table__slug=%r)
user.set_password("nine lanterns")
user.save()
"""


def test_a_password_changed_by_another_process_closes_the_gms_socket(server, person):
    gm = person(server, server.demo("dungeon")["gm"])
    socket = gm.listen()
    until(socket.read, "the socket is live")
    server.run("shell", "-v0", "-c", NEW_PASSWORD % gm.slug)
    with pytest.raises(ConnectionClosed):
        until(lambda: socket.read() is None, "the socket closes")
    assert gm.get().status_code == 404


def test_taps_at_once_on_a_link_that_moves_a_seat_all_lead_to_it(server, person):
    old = person(server, server.demo("dungeon")["seats"][0]["link"])
    ((seat,),) = old.select("id", "campaigns_seat", "role = 'player'")
    version_of(old.post(f"people/{seat}/move/"))
    ((secret,),) = query(server, f"SELECT secret FROM campaigns_link WHERE seat_id = {seat}")
    link = f"/link/{secret}/"
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as phone:
        phone.get(link)
        form = {"csrfmiddlewaretoken": phone.cookies["csrftoken"]}
        replies = at_once(*[partial(phone.post, link, data=form)] * 4)
        assert {reply.headers.get("Location") for reply in replies} == {f"{old.table}?seat={seat}"}
        assert [phone.get(old.table).status_code, old.get().status_code] == [200, 404]
