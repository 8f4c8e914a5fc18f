from ipaddress import ip_address
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaigns.links import first_gm_path
from tabletop.banner import banner
from tabletop.network import Listener
from tabletop.server import serve
from tabletop.startup import prepare

LAST_PORT = 65535


class Command(BaseCommand):
    help = "Start the server, and show the address for players."

    def add_arguments(self, parser: CommandParser) -> None:
        default = Listener()
        parser.add_argument(
            "--host",
            default=str(default.address),
            help="the IP address to listen on, or localhost (default: every interface)",
        )
        parser.add_argument(
            "--port",
            type=int,
            default=default.port,
            help="the port to listen on; 0 picks a free one (default: %(default)s)",
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = _listener(host, port)
        # This leaves a connection open, which spares SQLite a checkpoint after every request.
        prepare()
        first_gm = first_gm_path()

        def announce(bound: Listener) -> None:
            encoding = getattr(self.stdout, "encoding", None) or "ascii"
            self.stdout.write(
                banner(bound, first_gm, encoding=encoding, colour=self.stdout.isatty())
            )
            self.stdout.flush()

        serve(listener, announce)


def _listener(host: str, port: int) -> Listener:
    if not 0 <= port <= LAST_PORT:
        raise CommandError(f"--port must be between 0 and {LAST_PORT}, not {port}.")
    try:
        return Listener(ip_address("127.0.0.1" if host == "localhost" else host.strip("[]")), port)
    except ValueError:
        raise CommandError(f"--host must be an IP address or localhost, not {host!r}.") from None
