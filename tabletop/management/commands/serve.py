from argparse import SUPPRESS
from ipaddress import ip_address
from socket import socket
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from campaigns.links import first_gm_path
from play.transfer.unfinished import discard_unfinished
from tabletop.addresses.banner import banner
from tabletop.addresses.network import Listener
from tabletop.serving.server import serve, serve_as_worker
from tabletop.serving.workers import check_workers_can_share, supervise
from tabletop.startup import prepare, turn_among_machines

LAST_PORT = 65535
MOST_WORKERS = 64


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
        parser.add_argument(
            "--workers",
            type=int,
            default=1,
            metavar="N",
            help="how many processes serve; several need PostgreSQL and Redis (default: 1)",
        )
        parser.add_argument("--as-worker", type=int, nargs=2, help=SUPPRESS)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if descriptors := options["as_worker"]:
            serve_as_worker(*(socket(fileno=descriptor) for descriptor in descriptors))
            return
        listener = _listener(host, port)
        if not 1 <= workers <= MOST_WORKERS:
            raise CommandError(f"--workers must be between 1 and {MOST_WORKERS}, not {workers}.")
        if workers > 1:
            check_workers_can_share()
        prepare()
        discard_unfinished()
        # Machines that start together would otherwise make a link each.
        with turn_among_machines():
            first_gm = first_gm_path()

        def announce(bound: Listener) -> None:
            encoding = getattr(self.stdout, "encoding", None) or "ascii"
            self.stdout.write(
                banner(bound, first_gm, encoding=encoding, colour=self.stdout.isatty())
            )
            self.stdout.flush()

        if workers > 1:
            supervise(listener, workers, announce)
        else:
            serve(listener, announce)


def _listener(host: str, port: int) -> Listener:
    if not 0 <= port <= LAST_PORT:
        raise CommandError(f"--port must be between 0 and {LAST_PORT}, not {port}.")
    try:
        return Listener(ip_address("127.0.0.1" if host == "localhost" else host.strip("[]")), port)
    except ValueError:
        raise CommandError(f"--host must be an IP address or localhost, not {host!r}.") from None
