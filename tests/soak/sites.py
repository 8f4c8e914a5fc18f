"""The two setups, as real processes on loopback, and the ways to break each."""

import json
import time
from contextlib import ExitStack, suppress

import psutil
import psycopg

from tests.browser.server import Server
from tests.faults.client import until
from tests.services import Postgres, Redis


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def kill_with_children(process):
    """SIGKILL. The parent is stopped first, so that it can start no other child meanwhile."""
    parent = psutil.Process(process.pid)
    parent.suspend()
    family = [*parent.children(recursive=True), parent]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait(Server.seconds_for_a_command)
    until(lambda: all(map(_has_ended, family)), "the killed processes end")


class OnSqlite(ExitStack):
    name = "sqlite"
    workers = 1

    def __init__(self, folder, **environment):
        super().__init__()
        self.folder = folder
        self.environment = {"DJANGO_SETTINGS_MODULE": "tabletop.settings", **environment}

    def start_services(self):
        """Return their addresses, as the server's environment."""
        return {}

    def open(self, tables):
        """Return who sits where."""
        self.server = Server(
            self.folder,
            workers=self.workers,
            TABLETOP_TRUSTED_PROXIES="127.0.0.1",
            **self.environment,
            **self.start_services(),
        )
        seatings = json.loads(self.server.run(tables, module="tests.soak.seeding").stdout)
        self.enter_context(self.server)
        return seatings

    def kill_server(self, _random):
        kill_with_children(self.server.process)
        self.server.start()

    def restart_server(self, _random=None):
        self.server.restart()


class OnPostgres(OnSqlite):
    name = "postgres"
    workers = 2
    most_seconds_away = 1

    def start_services(self):
        self.postgres = self.enter_context(Postgres(self.folder))
        self.redis = self.enter_context(Redis(self.folder))
        return {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}

    def _serving_workers(self):
        """One that is still starting has no connection to a client or a service yet."""
        serving = []
        for worker in psutil.Process(self.server.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                connections = worker.net_connections("tcp")
                serving += [worker] * any(each.raddr for each in connections)
        return serving

    def kill_worker(self, random):
        """The server replaces it by itself."""
        until(lambda: len(self._serving_workers()) == self.workers, "every worker serves")
        random.choice(until(self._serving_workers, "a worker serves")).kill()

    def _kill_service(self, service, random):
        kill_with_children(service.process)
        time.sleep(random.uniform(0, self.most_seconds_away))
        service.start()

    def kill_redis(self, random):
        self._kill_service(self.redis, random)

    def kill_postgres(self, random):
        self._kill_service(self.postgres, random)

    def cut_database_connections(self, _random):
        with psycopg.connect(self.postgres.url, autocommit=True) as connection:
            connection.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )


SITES = {site.name: site for site in (OnSqlite, OnPostgres)}
