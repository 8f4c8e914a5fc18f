"""Addresses, on made-up interfaces. Nothing here opens a connection."""

import re
import time
from ipaddress import ip_address

import ifaddr
import pytest
import segno
from django.core.exceptions import DisallowedHost

from tabletop.addresses import interfaces
from tabletop.addresses.banner import banner, qr_code
from tabletop.addresses.network import Listener, choose, public_origin, recorded
from tests.setup.adapters import VPN, WIFI, adapter, windows


@pytest.fixture
def plug_in(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path

    def set_interfaces(*whole, **addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
            for name, ip in {"lo": "127.0.0.1", **addresses}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [*adapters, *whole])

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


LANS = [
    WIFI,
    adapter("en0", "172.20.10.2/28"),
    adapter("en5", "10.0.0.23/24"),
    adapter("wlp3s0", "100.70.3.9/16"),
    adapter("wlan0", "131.111.5.80/22"),
    adapter("enp0s31f6", "172.16.4.20/16"),
    adapter("br0", "10.1.1.7/24"),
    windows("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23/24"),
    windows("WLAN", "Qualcomm Atheros QCA9377 Wireless Network Adapter", "192.168.178.20/24"),
    windows("Ethernet", "Realtek PCIe GbE Family Controller", "172.16.4.20/16"),
]
DECOYS = [
    VPN,
    adapter("utun5", "198.18.0.1/16"),
    adapter("ipsec0", "192.0.0.6/32"),
    adapter("en0", "192.0.0.2/32"),
    adapter("bridge100", "192.168.64.1/24"),
    adapter("feth2731", "192.168.191.40/24"),
    adapter("v4-wlan0", "192.0.0.4/29"),
    adapter("docker0", "172.17.0.1/16"),
    adapter("br-3f2a9c41d7be", "192.168.48.1/20"),
    adapter("virbr0", "192.168.122.1/24"),
    adapter("mpqemubr0", "10.93.4.1/24"),
    adapter("cscotun0", "192.168.200.14/24"),
    adapter("tailscale0", "100.101.7.3/32"),
    adapter("nordlynx", "10.5.0.2/16"),
    adapter("office", "192.168.77.2/24"),
    adapter("lo", "10.255.255.254/32"),
    windows("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "192.168.208.1/20"),
    windows("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
    windows("Ethernet 3", "TAP-Windows Adapter V9", "10.8.0.6/24"),
    windows("Ethernet 4", "PANGP Virtual Ethernet Adapter Secure", "10.20.1.9/32"),
    windows("Local Area Connection", "Wintun Userspace Tunnel", "192.168.30.6/24"),
    windows(
        "Local Area Connection* 2", "Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1/24"
    ),
    windows("CloudflareWARP", "Cloudflare WARP Interface Tunnel", "172.16.0.2/32"),
    windows("Work", "Work", "192.168.9.101/32"),
    windows("Bluetooth Network Connection", "Bluetooth Device", "169.254.80.2/16"),
]


@pytest.mark.parametrize("lan", LANS, ids=lambda lan: lan.ips[-1].ip)
def test_a_real_lan_beats_every_other_adapter_in_either_order(plug_in, lan):
    for decoy in DECOYS:
        for adapters in [(decoy, lan), (lan, decoy)]:
            plug_in(*adapters)
            assert Listener().origin == f"http://{lan.ips[-1].ip}:8000", decoy


def test_a_lan_behind_a_virtual_switch_beats_wsl_and_a_vpn(plug_in):
    plug_in(
        windows("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "192.168.208.1/20"),
        windows("Ethernet 3", "TAP-Windows Adapter V9", "10.8.0.6/24"),
        windows("vEthernet (External)", "Hyper-V Virtual Ethernet Adapter #2", "192.168.1.5/24"),
    )
    assert Listener().origin == "http://192.168.1.5:8000"


def test_an_ipv6_only_hotspot_is_named_only_to_a_server_that_listens_there(plug_in):
    plug_in(adapter("en0", "fe80::1/64", "192.0.0.2/32", "2001:db8::5/64"))
    assert Listener().origin == "http://localhost:8000"
    assert Listener(ip_address("::")).origin == "http://[2001:db8::5]:8000"


def test_a_choice_follows_its_adapter_and_waits_while_that_is_away(plug_in):
    plug_in(WIFI, VPN)
    choose(Listener().interfaces[1])
    for adapters, host in [
        ([VPN], "10.8.0.2"),
        ([], "192.168.1.5"),
        ([adapter("utun4", "10.8.0.9/32")], "10.8.0.9"),
        ([adapter("utun4", "10.9.0.1/32"), adapter("utun5", "10.8.0.2/32")], "10.8.0.2"),
    ]:
        plug_in(WIFI, *adapters)
        assert Listener().origin == f"http://{host}:8000"
    assert Listener(ip_address("192.168.1.5")).origin == "http://192.168.1.5:8000"


def test_only_another_device_proves_that_an_address_works(plug_in, rf, settings):
    settings.ALLOWED_HOSTS = ["*"]
    plug_in(WIFI, VPN)

    def origin_for(visitor):
        return public_origin(rf.get("/", headers={"Host": "10.8.0.2:8000"}, REMOTE_ADDR=visitor))

    with recorded(Listener()):
        assert origin_for("10.8.0.2") == "http://192.168.1.5:8000"
        assert origin_for("10.8.0.3") == "http://10.8.0.2:8000"
        choose(Listener().interfaces[0])
        assert origin_for("10.8.0.3") == "http://192.168.1.5:8000"


def test_the_banner_says_what_to_try_only_where_it_may_help(plug_in, monkeypatch):
    def hints():
        text = banner(Listener(), None, encoding="utf-8", colour=False)
        return [hint for hint in ("pick another", "WSL") if hint in text]

    monkeypatch.delenv("WSL_DISTRO_NAME", raising=False)
    plug_in(WIFI)
    assert hints() == []
    monkeypatch.setenv("WSL_DISTRO_NAME", "Debian")
    plug_in(WIFI, VPN)
    assert hints() == ["pick another", "WSL"]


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
