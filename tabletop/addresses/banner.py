"""What `tabletop serve` prints once it is listening."""

import io
import os

import segno
from django.conf import settings

from tabletop.addresses.network import Listener

# The code must scan whatever the terminal's own colours are.
WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"
BLOCKS = "▀▄█"


def banner(listener: Listener, first_gm_path: str | None, *, encoding: str, colour: bool) -> str:
    origin = listener.origin
    parts = [f"Tabletop is running at {origin}", _reach(listener)]
    if settings.PUBLIC_URL or not listener.address.is_loopback:
        parts.append(qr_code(origin, encoding=encoding, colour=colour))
    if first_gm_path:
        parts.append(f"To create the first GM, open this link:\n{origin}{first_gm_path}")
    parts.append(f"Data is kept in {settings.DATA_DIR}\nPress Ctrl-C to stop.")
    return "\n\n".join(parts)


def _reach(listener: Listener) -> str:
    if listener.address.is_loopback:
        return f"It listens on this machine only, on port {listener.port}."
    if settings.PUBLIC_URL:
        return f"It listens at {listener.address} on port {listener.port}, over plain HTTP."
    interfaces = listener.interfaces
    if listener.address.is_unspecified and not interfaces:
        return "It listens on the LAN, but this machine is on no network yet."
    lines = ["It listens on the LAN: anyone on your network can open that address."]
    if len(interfaces) > 1:
        lines.append("If phones can't, pick another of this machine's addresses under Invite.")
    if "WSL_DISTRO_NAME" in os.environ:
        lines.append("Phones can reach WSL only if its networking mode is Mirrored.")
    return "\n".join(lines)


def qr_code(text: str, *, encoding: str, colour: bool) -> str:
    # The compact form needs block characters; the other draws in reverse video.
    compact = BLOCKS.encode(encoding, "replace").decode(encoding) == BLOCKS
    drawing = io.StringIO()
    segno.make_qr(text).terminal(drawing, border=2, compact=compact)
    line_format = WHITE_ON_BLACK if colour and compact else "{}"
    return "\n".join(line_format.format(line) for line in drawing.getvalue().splitlines())
