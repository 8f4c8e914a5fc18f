"""Real, throwaway PostgreSQL and Redis servers on loopback.

    python -m tests.services COMMAND...

runs a command with DATABASE_URL set to a PostgreSQL server of its own.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from functools import cached_property
from pathlib import Path

import psycopg
import pytest
import redis

from tests.browser.server import Server
from tests.once import made_once

PREPARE = "from tabletop.startup import prepare; prepare()"
PATIENCE = 90  # Seconds. It ends a hang; it doesn't measure speed.


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_program(name, *folders):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return shutil.which(name, path=path) or pytest.skip(f"{name} isn't installed.")


class Service:
    """A server process that keeps its port and its data from one start to the next."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.process = None
        self.process_options = {"cwd": self.folder}
        self.log = self.folder / f"{type(self).__name__.lower()}-{self.port}.log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def command(self):
        raise NotImplementedError

    def answers(self):
        raise NotImplementedError

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self.process_options,
            )
        deadline = time.monotonic() + PATIENCE
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"{self.command()[0]} didn't start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def restart(self):
        self.stop()
        self.start()


class Postgres(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, folder, *, durable=False):
        # Without fsync only a power cut loses data, and no test makes one.
        self.fsync = "on" if durable else "off"
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(find_program("initdb", *debian)).resolve().parent
        super().__init__(folder)
        self._databases = 0

    def __enter__(self):
        # PostgreSQL won't run as root, and no other user can enter root's folder for the test.
        self.data_dir = Path(tempfile.mkdtemp(prefix="tabletop-postgres-"))
        self.process_options = {"cwd": self.data_dir}
        if os.geteuid() == 0:
            shutil.chown(self.data_dir, "nobody")
            self.process_options["user"] = "nobody"
        options = ["--username=tabletop", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [self.programs / "initdb", *options, "--no-sync", self.data_dir],
            stdout=subprocess.DEVNULL,
            check=True,
            **self.process_options,
        )
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.data_dir)

    def command(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", f"fsync={self.fsync}"]
        return [self.programs / "postgres", "-D", self.data_dir, *options]

    def answers(self):
        try:
            psycopg.connect(self._url_of("postgres"), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True

    @cached_property
    def url(self):
        return self.new_database()

    def new_database(self, *, empty=False):
        """Make another database, as a first start would leave it, and return its URL."""
        self._databases += 1
        name = f"tabletop{self._databases}"
        with psycopg.connect(self._url_of("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        if not empty:
            dump = made_once("postgres", self._dump_a_new_site) / "site.sql"
            self._call("psql", "-1", "-v", "ON_ERROR_STOP=1", "-f", dump, self._url_of(name))
        return self._url_of(name)

    def _dump_a_new_site(self, folder):
        url = self.new_database(empty=True)
        Server(folder, empty=True, DATABASE_URL=url).run("shell", "-c", PREPARE)
        self._call("pg_dump", "-f", folder / "site.sql", url)

    def _call(self, program, *arguments):
        subprocess.run([self.programs / program, *arguments], stdout=subprocess.DEVNULL, check=True)

    def _url_of(self, name):
        return f"postgresql://tabletop@127.0.0.1:{self.port}/{name}"


class Redis(Service):
    """It saves nothing, so a restart empties it."""

    def __init__(self, folder):
        self.program = find_program("redis-server")
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres(scratch) as postgres:
        url = postgres.new_database(empty=True)
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": url}))
