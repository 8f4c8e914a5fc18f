"""Where the server listens, and the address to give to other people."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from tabletop.data_folder import write_privately
from tabletop.interfaces import Address, lan_address, url_host

EVERY_INTERFACE = IPv4Address(0)


@dataclass(frozen=True)
class Listener:
    address: Address = EVERY_INTERFACE
    port: int = 8000

    @property
    def origin(self) -> str:
        """The start of every link that is printed or shared."""
        address = lan_address() if self.address.is_unspecified else self.address
        host = url_host(address) if address else "localhost"
        return settings.PUBLIC_URL or f"http://{host}:{self.port}"


def public_origin(request: HttpRequest) -> str:
    """The origin for links that others will open: a GM's "localhost" is no use to a phone."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    domain, port = split_domain_port(request.get_host())
    if _means_this_machine(domain):
        listener = running_listener()
        # On any other port, the request came by a proxy or to some other server.
        if listener and listener.port == int(port or 80) and not listener.address.is_loopback:
            return listener.origin
    return f"{request.scheme}://{request.get_host()}"


def _means_this_machine(domain: str) -> bool:
    try:
        address = ip_address(domain.strip("[]"))
    except ValueError:
        return domain == "localhost"
    return address.is_loopback or address.is_unspecified


@contextmanager
def recorded(listener: Listener) -> Iterator[None]:
    """Tell other commands, for the length of the block, where the server listens."""
    write_privately(_record(), json.dumps([str(listener.address), listener.port]))
    try:
        yield
    finally:
        if running_listener() == listener:
            _record().unlink(missing_ok=True)


def running_listener() -> Listener | None:
    try:
        address, port = json.loads(_record().read_text())
        return Listener(ip_address(address), port)
    except (FileNotFoundError, ValueError):
        return None


def _record() -> Path:
    return Path(settings.DATA_DIR) / "listener.json"
