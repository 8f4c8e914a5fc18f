"""This machine's own names and addresses, read from the system without sending a packet."""

import re
import socket
import time
from collections.abc import Iterator
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

Address = IPv4Address | IPv6Address

# Containers, virtual machines and VPNs: a phone in the room can't reach their addresses.
VIRTUAL_INTERFACE = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|ppp|tap|tun|utun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def own_addresses() -> list[tuple[str, Address]]:
    """Each address of this machine, after the name of its interface."""
    return [
        (adapter.nice_name, ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def lan_address() -> Address | None:
    """The address that phones on the same network are likeliest to reach."""
    ranked = [
        (bool(VIRTUAL_INTERFACE.search(name)), not address.is_private, place, address)
        for place, (name, address) in enumerate(own_addresses())
        if isinstance(address, IPv4Address) and not (address.is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None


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
