"""Someone at a table, over real HTTP and a real websocket, with no browser."""

import json
import secrets
import time

import httpx
from websockets.sync.client import connect

from tests.services import PATIENCE


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


class Visitor:
    def __init__(self, stack, origin, link, tls=None):
        self.stack, self.origin, self.tls = stack, origin, tls
        self.http = stack.enter_context(
            httpx.Client(trust_env=False, timeout=PATIENCE, verify=tls or True)
        )
        self.http.get(origin + link).raise_for_status()
        self.table = httpx.URL(self._post(link, {}).headers["Location"]).path

    def _post(self, path, data):
        headers = {"Origin": self.origin, "X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(self.origin + path, data=data, headers=headers)

    def act(self, path, **data):
        response = self._post(self.table + path, {"once": secrets.token_hex(12), **data})
        assert response.status_code < 400, response.text

    def roll(self):
        self.act("dice/roll/", formula="2d6")

    def listen(self):
        """Open a socket, and return the seats that are present."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        self.socket = self.stack.enter_context(
            connect(
                f"ws{self.origin.removeprefix('http')}{self.table}socket/",
                origin=self.origin,
                additional_headers={"Cookie": cookies},
                ssl=self.tls,
                proxy=None,
                open_timeout=PATIENCE,
                max_queue=None,
            )
        )
        return set(self.hear(lambda message: "present" in message)["present"])

    def hear(self, wanted, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while True:
            message = json.loads(self.socket.recv(max(0, deadline - time.monotonic())))
            if wanted(message):
                return message

    def hear_update(self, seconds=PATIENCE):
        """Only a broadcast has HTML. A heartbeat, which comes from the database, has none."""
        return self.hear(lambda message: message.get("html"), seconds)
