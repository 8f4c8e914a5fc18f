"""This machine's own names and addresses, read from the system without sending a packet."""

import re
import socket
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr

Address = IPv4Address | IPv6Address

# Containers, virtual machines and VPNs: a phone in the room can't reach their addresses.
VIRTUAL_INTERFACE = re.compile(
    r"^(br-[0-9a-f]{12}|bridge|cni|docker|feth|flannel|gpd|ham|incus|ipsec|lx[cd]|mpqemu|podman"
    r"|ppp|tap|tun|utun|vboxnet|veth|virbr|vme?net|vnic|waydroid|wg|zt)"
    r"|tun\d|nordlynx|proton|tailscale|tunnel|virtual|vmware|vpn|warp|wireguard|zerotier",
    re.IGNORECASE,
)
WIRELESS_INTERFACE = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)
WIRED_INTERFACE = re.compile(r"^(en|eth|bond|br\d|br-lan)|ethernet", re.IGNORECASE)

HOME_NETWORKS = IPv4Network("192.168.0.0/16")
# Narrower than `is_private`, which also takes in ranges that proxies and VPNs help themselves to.
PRIVATE_NETWORKS = (HOME_NETWORKS, IPv4Network("172.16.0.0/12"), IPv4Network("10.0.0.0/8"))
# On an IPv6-only network, such as some phones' hotspots, the system makes one of these up.
TRANSLATED_ADDRESSES = IPv4Network("192.0.0.0/24")


@dataclass(frozen=True)
class Interface:
    """One address of one adapter. Only Windows gives an adapter a description beside its name."""

    name: str
    description: str
    address: Address
    prefix_length: int

    def _is_like(self, kind: re.Pattern[str]) -> bool:
        return bool(kind.search(self.name) or kind.search(self.description))

    @property
    def is_virtual(self) -> bool:
        """A VPN may have any name, but seldom leaves room in its network for another device."""
        has_no_neighbours = self.address.max_prefixlen - self.prefix_length <= 1
        return has_no_neighbours or self._is_like(VIRTUAL_INTERFACE)

    @property
    def doubts(self) -> tuple[bool, ...]:
        """Reasons to think that phones are on some other network, the weightiest first."""
        wireless = self._is_like(WIRELESS_INTERFACE)
        return (
            self.is_virtual,
            self.address.version != 4,  # noqa: PLR2004
            not (wireless or self._is_like(WIRED_INTERFACE)),
            not any(self.address in network for network in PRIVATE_NETWORKS),
            # The first address is a router's, unless this machine made the network for itself.
            self.address.packed[-1] == 1,
            not wireless,
            self.address not in HOME_NETWORKS,
        )


def _interfaces() -> list[Interface]:
    return [
        Interface(
            ip.nice_name,
            adapter.nice_name,
            ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]),
            ip.network_prefix,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def own_addresses() -> list[tuple[str, Address]]:
    """Each address of this machine, after the name of its interface."""
    return [(each.description, each.address) for each in _interfaces()]


def outward_interfaces(*, ipv6: bool = False) -> list[Interface]:
    """Those that another device could reach, with the likeliest for a phone in the room first."""
    outward = (
        each
        for each in _interfaces()
        if (ipv6 or isinstance(each.address, IPv4Address))
        and not (each.address.is_loopback or each.address.is_link_local)
        and each.address not in TRANSLATED_ADDRESSES
        # WSL keeps an address that looks private on the loopback interface.
        and each.name != "lo"
    )
    return sorted(outward, key=lambda each: each.doubts)


def lan_address() -> Address | None:
    """The address that phones on the same network are likeliest to reach."""
    return next((each.address for each in outward_interfaces()), None)


def url_host(address: Address) -> str:
    return f"[{address}]" if isinstance(address, IPv6Address) else str(address)


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return ["localhost", "127.0.0.1", "[::1]", name, f"{name.partition('.')[0]}.local"]


class OwnHosts(list[str]):
    """For ALLOWED_HOSTS: the listed names, then whatever addresses the machine has now.

    A laptop may change networks while it serves, so a list made at start-up won't do.
    """

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield from _hosts_during(second=int(time.monotonic()))


@lru_cache(maxsize=1)
def _hosts_during(second: int) -> list[str]:
    """Every request checks its host, so the system is asked at most once a second."""
    return [url_host(address) for _, address in own_addresses()]
