"""The servers under measurement: real processes, on loopback."""

import json
import socket
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import psutil
from pydantic import TypeAdapter

from tests.browser.server import CHECKOUT, Server
from tests.services import Service

from .seating import Order, Seating


class Product(Server):
    """`tabletop serve`, on its own settings."""

    seconds_for_a_command = None

    def __init__(self, folder: Path, workers: int = 1, *, cold: bool, **services: str) -> None:
        super().__init__(
            folder,
            workers=workers,
            cold=cold,
            DJANGO_SETTINGS_MODULE="tabletop.settings",
            # Each table names an address of its own, or together they would pass the rate limit.
            TABLETOP_TRUSTED_PROXIES="127.0.0.1",
            **services,
        )

    def seed(self, order: Order) -> list[Seating]:
        printed = self.run(json.dumps(asdict(order)), module="benchmarks.seeding").stdout
        return TypeAdapter(list[Seating]).validate_json(printed)

    def kilobytes_in_memory(self) -> float:
        """With any processes that it has started."""
        server = psutil.Process(self.process.pid)
        resident = server.memory_info().rss
        for child in server.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                resident += child.memory_info().rss
        return resident / 1000


class Reference(Service):
    """An application of `benchmarks.references`, under stock Daphne."""

    def __init__(self, folder: Path, module: str, **services: str) -> None:
        super().__init__(folder)
        self.application = f"benchmarks.references.{module}:application"
        self.process_options["env"] = {"PYTHONPATH": str(CHECKOUT), **services}
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self) -> list[str]:
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--verbosity", "0"]
        return [sys.executable, "-m", "daphne", *options, self.application]

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
