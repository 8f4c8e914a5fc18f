"""The GM picks the address that links carry, among made-up interfaces."""

import re
from ipaddress import ip_address

import ifaddr
import pytest

from tabletop.addresses.network import Listener, recorded
from tests.setup.adapters import VPN, WIFI

from .cast import ROLES


@pytest.fixture(autouse=True)
def _laptop(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [VPN, WIFI])
    with recorded(Listener(port=80)):
        yield


def hosts_in(reply):
    return set(re.findall(r"http://([\w.]+)", reply.text))


def offered(reply):
    buttons = reply.root.all(having="aria-current")
    return [(each.attrs["value"], each.attrs["aria-current"]) for each in buttons]


def test_a_choice_reaches_every_code_and_only_a_gm_is_offered_one(cast):
    cast.gm.post("invite-gm", purpose="share-table")
    cast.actor.post("move-seat", cast.actor.seat.pk)
    cast.gm.post("choose-address", address="10.8.0.2")
    for reply in (
        cast.gm.get("invite"),
        cast.gm.get("people"),
        cast.gm.get("seat-link", cast.actor.seat.pk),
    ):
        assert hosts_in(reply) == {"10.8.0.2"}
        assert offered(reply) == [("192.168.1.5", "false"), ("10.8.0.2", "true")]
    for reply in (cast.tv.get("invite"), cast.actor.get("seat-link", cast.actor.seat.pk)):
        assert (hosts_in(reply), offered(reply)) == ({"10.8.0.2"}, [])


def test_only_a_gm_chooses_and_only_among_this_machines_addresses(cast):
    cast.gm.post("choose-address", address="192.168.1.5")
    for role, status in zip(ROLES[1:], (403, 403, 404, 404, 403), strict=True):
        getattr(cast, role).post("choose-address", address="10.8.0.2", expect=status)
    for address in ("", "10.8.0.3", "127.0.0.1", "other.test"):
        assert "Pick another" in cast.gm.post("choose-address", address=address, expect=409).notice
    assert hosts_in(cast.gm.get("invite")) == {"192.168.1.5"}


@pytest.mark.parametrize(
    ("url", "host"), [("https://games.test", "0.0.0.0"), ("", "127.0.0.1"), ("", "192.168.1.5")]
)
def test_a_site_whose_address_is_settled_shows_none_of_the_machines(cast, settings, url, host):
    settings.PUBLIC_URL = url
    with recorded(Listener(ip_address(host), 80)):
        assert "10.8.0.2" not in cast.gm.get("invite").html
        cast.gm.post("choose-address", address="10.8.0.2", expect=409)


def test_a_public_sites_tv_does_not_keep_asking(cast, settings):
    assert "hx-trigger" in cast.tv.get("invite").html
    settings.PUBLIC_URL = "https://games.test"
    assert "hx-trigger" not in cast.tv.get("invite").html
