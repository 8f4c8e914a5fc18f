"""People at a real server, over HTTP and websockets, and a look into its database."""

import json
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from threading import Barrier
from uuid import uuid4

import httpx
import psycopg
from websockets.sync.client import connect

from tests.browser.server import PATIENCE


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.1)
    return result


def at_once(*requests):
    barrier = Barrier(len(requests))

    def run(request):
        barrier.wait(PATIENCE)
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(run, requests))


def version_of(reply):
    assert reply.status_code == 200, reply.text
    return int(re.search(r'data-update="(\d+)"', reply.text)[1])


def query(server, sql):
    if url := server.environment.get("DATABASE_URL"):
        database = psycopg.connect(url)
    else:
        database = sqlite3.connect(server.data_dir / "tabletop.sqlite3", timeout=PATIENCE)
    with closing(database):
        return database.execute(sql).fetchall()


def decoded(value):
    """SQLite gives JSON as text."""
    return json.loads(value) if isinstance(value, str) else value


class Person(ExitStack):
    """Whoever opens a seat's link, or joins by an invitation's. Paths are within the table's."""

    def __init__(self, server, link, **form):
        super().__init__()
        self.server = server
        # No connection is reused, so none is left over from a server that has died.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = self.enter_context(
            httpx.Client(
                base_url=server.url, trust_env=False, verify=False, timeout=PATIENCE, limits=limits
            )
        )
        self.http.get(link).raise_for_status()
        form |= {"csrfmiddlewaretoken": self.http.cookies["csrftoken"], "once": uuid4().hex}
        page = self.http.post(link, data=form, follow_redirects=True).raise_for_status()
        self.slug = page.url.path.split("/")[2]
        self.table = f"/t/{self.slug}/"
        sheet = re.search(r'id="sheet-(\d+)"', page.text)
        self.key = sheet and sheet[1]

    def get(self, path=""):
        return self.http.get(self.table + path)

    def post(self, path, *, htmx=True, **form):
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        headers |= {"HX-Request": "true"} if htmx else {}
        return self.http.post(
            self.table + path, data={"once": uuid4().hex, **form}, headers=headers
        )

    def start(self, move, **form):
        return self.post(f"moves/{self.key}/{move}/start/", **form)

    def gain_xp(self, **form):
        return self.post(f"sheets/{self.key}/count/", group="tracks", key="xp", by=1, **form)

    def prompt(self, number):
        """The path that answers the first prompt of a play on this person's screen."""
        return re.search(rf"plays/{number}/answer/[\w-]+/", self.get("snapshot/").text)[0]

    def track(self, name):
        sql = f'SELECT "values" FROM characters_character WHERE id = {self.key}'
        return decoded(query(self.server, sql)[0][0]).get("tracks", {}).get(name, 0)

    def select(self, columns, table, condition="TRUE"):
        """Rows that belong to this person's table."""
        ours = f"table_id = (SELECT id FROM campaigns_table WHERE slug = '{self.slug}')"
        return query(self.server, f"SELECT {columns} FROM {table} WHERE {ours} AND {condition}")

    def play(self, number):
        return decoded(self.select("state", "play_play", f"number = {number}")[0][0])

    def listen(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"{self.server.url.replace('http', 'ws')}{self.table}socket/"
        socket = connect(
            address,
            origin=self.server.url,
            additional_headers={"Cookie": cookies},
            proxy=None,
            open_timeout=PATIENCE,
            max_queue=None,
        )
        return Socket(self.enter_context(socket))


class Socket:
    """It never reconnects: once the server has closed it, reading raises."""

    def __init__(self, connection):
        self.connection = connection
        self.messages = []

    def read(self):
        with suppress(TimeoutError):
            while True:
                self.messages.append(json.loads(self.connection.recv(0)))
        return self.messages

    def broadcasts(self):
        return {message["version"] for message in self.read() if "html" in message}

    def heartbeats(self):
        return [each["version"] for each in self.read() if {"version", "present"} <= each.keys()]


def assert_live(actor, *sockets):
    """Each socket comes to hear broadcasts. The first few may fall before it has resubscribed."""
    versions = set()

    def all_hear():
        versions.add(version_of(actor.gain_xp()))
        time.sleep(0.5)
        return all(versions & socket.broadcasts() for socket in sockets)

    until(all_hear, "every socket hears a broadcast")
