"""Where the server listens, and the address to give to other people."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from tabletop.addresses.interfaces import Address, Interface, outward_interfaces, url_host
from tabletop.data_folder import write_privately

EVERY_INTERFACE = IPv4Address(0)
CHOICE, RECORD = "chosen-address.json", "listener.json"


@dataclass(frozen=True)
class Listener:
    address: Address = EVERY_INTERFACE
    port: int = 8000

    @property
    def interfaces(self) -> list[Interface]:
        """Those that a link may name, the likeliest first. --host or a public URL leaves none."""
        if settings.PUBLIC_URL or not self.address.is_unspecified:
            return []
        return outward_interfaces(ipv6=isinstance(self.address, IPv6Address))

    @property
    def origin(self) -> str:
        """The start of every link that is printed or shared."""
        if settings.PUBLIC_URL:
            return str(settings.PUBLIC_URL)
        if interfaces := self.interfaces:
            return self.origin_at((_chosen_among(interfaces) or interfaces[0]).address)
        if self.address.is_unspecified:
            return f"http://localhost:{self.port}"
        return self.origin_at(self.address)

    def origin_at(self, address: Address) -> str:
        return f"http://{url_host(address)}:{self.port}"


def public_origin(request: HttpRequest) -> str:
    """The origin for links that others will open: a GM's "localhost" is no use to a phone."""
    listener = lan_listener(request)
    # An address by which another device got here is known to work, so only a choice replaces it.
    if listener and (_is_from_this_machine(request) or _chosen_among(listener.interfaces)):
        return listener.origin
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def lan_listener(request: HttpRequest) -> Listener | None:
    """The listener that this request came straight to, if other devices can too."""
    if settings.PUBLIC_URL:
        return None
    _, port = split_domain_port(request.get_host())
    listener = running_listener()
    # On any other port, the request came by a proxy or to some other server.
    if listener and listener.port == int(port or 80) and not listener.address.is_loopback:
        return listener
    return None


def choose(interface: Interface) -> None:
    """Links name this interface from now on, whenever the machine has it."""
    choice = json.dumps([interface.name, str(interface.address)])
    write_privately(settings.DATA_DIR / CHOICE, choice)


def _chosen_among(interfaces: list[Interface]) -> Interface | None:
    """By its address or else its name, since next week either may have changed."""
    try:
        name, address = json.loads((settings.DATA_DIR / CHOICE).read_text())
    except (FileNotFoundError, ValueError):
        return None
    matches = [each for each in interfaces if str(each.address) == address]
    matches += [each for each in interfaces if each.name == name]
    return matches[0] if matches else None


def _is_from_this_machine(request: HttpRequest) -> bool:
    host = split_domain_port(request.get_host())[0].strip("[]")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified or host == request.META.get("REMOTE_ADDR")


@contextmanager
def recorded(listener: Listener) -> Iterator[None]:
    """Tell other commands, for the length of the block, where the server listens."""
    record = settings.DATA_DIR / RECORD
    write_privately(record, json.dumps([str(listener.address), listener.port]))
    try:
        yield
    finally:
        if running_listener() == listener:
            record.unlink(missing_ok=True)


def running_listener() -> Listener | None:
    try:
        address, port = json.loads((settings.DATA_DIR / RECORD).read_text())
        return Listener(ip_address(address), port)
    except (FileNotFoundError, ValueError):
        return None
