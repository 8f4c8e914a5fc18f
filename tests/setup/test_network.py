"""Addresses, on made-up interfaces. Nothing here opens a connection."""

import re
import time
from ipaddress import ip_address

import ifaddr
import pytest
import segno
from django.core.exceptions import DisallowedHost

from tabletop import interfaces
from tabletop.banner import banner, qr_code
from tabletop.network import Listener, public_origin, recorded


@pytest.fixture
def plug_in(monkeypatch):
    def set_interfaces(**addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
            for name, ip in {"lo": "127.0.0.1", **addresses}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    interfaces._hosts_during.cache_clear()
    yield set_interfaces
    interfaces._hosts_during.cache_clear()


@pytest.mark.parametrize(
    ("addresses", "host"),
    [
        ({"docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "192.168.1.5"}, "192.168.1.5"),
        ({"eth0": "100.64.0.7", "wlan0": "10.0.0.4"}, "10.0.0.4"),
        ({"eth0": "169.254.3.3", "eth1": "fd00::5", "wg0": "10.8.0.2"}, "10.8.0.2"),
        ({}, "localhost"),
    ],
)
def test_the_address_that_phones_can_reach_is_preferred(plug_in, addresses, host):
    plug_in(**addresses)
    assert Listener().origin == f"http://{host}:8000"


def test_allowed_hosts_follow_the_laptop_to_another_network(plug_in, rf, settings, monkeypatch):
    settings.ALLOWED_HOSTS = interfaces.OwnHosts(["localhost"])

    def accepted(host):
        try:
            return bool(rf.get("/", headers={"Host": f"{host}:8000"}).get_host())
        except DisallowedHost:
            return False

    hosts = ["localhost", "192.168.1.5", "10.0.0.4", "[fd00::5]", "other.test"]
    plug_in(en0="192.168.1.5")
    assert list(filter(accepted, hosts)) == ["localhost", "192.168.1.5"]
    plug_in(en0="10.0.0.4", en1="fd00::5")
    later = time.monotonic() + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert list(filter(accepted, hosts)) == ["localhost", "10.0.0.4", "[fd00::5]"]


@pytest.mark.parametrize(
    ("listening_on", "host", "origin"),
    [
        ("0.0.0.0", "localhost:8000", "http://192.168.1.5:8000"),
        ("0.0.0.0", "127.0.0.1:8000", "http://192.168.1.5:8000"),
        ("::", "[::1]:8000", "http://192.168.1.5:8000"),
        ("0.0.0.0", "laptop.local:8000", "http://laptop.local:8000"),
        ("0.0.0.0", "localhost:9000", "http://localhost:9000"),
        ("127.0.0.1", "localhost:8000", "http://localhost:8000"),
    ],
)
def test_invitations_use_an_origin_that_phones_can_reach(
    plug_in, rf, settings, listening_on, host, origin
):
    settings.ALLOWED_HOSTS = ["*"]
    plug_in(en0="192.168.1.5")
    request = rf.get("/", headers={"Host": host})
    with recorded(Listener(ip_address(listening_on))):
        assert public_origin(request) == origin
    assert public_origin(request) == f"http://{host}"


def test_a_configured_url_wins(rf, settings):
    settings.PUBLIC_URL = "https://games.test"
    assert public_origin(rf.get("/")) == Listener().origin == "https://games.test"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_the_banner_shows_the_lan_address_in_any_terminal(plug_in, encoding):
    plug_in(en0="192.168.1.5")
    text = banner(Listener(), "/first/", encoding=encoding, colour=False).encode(encoding)
    assert b"listens on the LAN" in text
    assert b"http://192.168.1.5:8000/first/" in text
    code = qr_code("http://192.168.1.5:8000", encoding=encoding, colour=False)
    assert code.encode(encoding) in text


def test_the_banner_offers_no_first_gm_once_there_is_one():
    assert "first GM" not in banner(Listener(), None, encoding="utf-8", colour=False)


def test_the_qr_code_is_drawn_dark_on_light():
    rows = []
    for line in qr_code("text", encoding="utf-8", colour=True).splitlines():
        cells = re.fullmatch(r"\x1b\[97;40m(.*)\x1b\[0m", line)[1]
        rows += [[cell not in lit for cell in cells] for lit in ("█▀", "█▄")]
    expected = [list(map(bool, row)) for row in segno.make_qr("text").matrix_iter(border=2)]
    assert rows[: len(expected)] == expected
