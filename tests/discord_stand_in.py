"""A server on loopback that answers as Discord's webhooks are documented to."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Condition, Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

TOKEN = "kept-Dark_0123456789"
HANG_UP = "hang up"


class Request(NamedTuple):
    method: str
    target: str
    payload: dict

    @property
    def text(self):
        return self.payload["embeds"][0]["description"]


class Handler(BaseHTTPRequestHandler):
    def take(self):
        stand_in = self.server
        payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.command, self.path, payload)
        with stand_in.news:
            stand_in.requests.append(request)
            stand_in.news.notify_all()
        stand_in.answering.wait()
        answer = stand_in.script.pop(0) if stand_in.script else stand_in.usual_answer(request)
        if answer == HANG_UP:
            return
        status, said, headers = answer
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((said if isinstance(said, str) else json.dumps(said)).encode())

    do_POST = do_PATCH = take  # noqa: N815

    def log_message(self, *_details):
        pass


class StandIn(ThreadingHTTPServer):
    """`script` holds the next answers, each a status, a body and headers. `channel` is by id."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.script, self.channel = [], [], {}
        self.ids, self.news, self.answering = count(100), Condition(), Event()
        self.answering.set()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = f"{self.origin}/api/webhooks/12345678/{TOKEN}"

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def usual_answer(self, request):
        if not 0 < len(request.text.encode("utf-16-le")) <= 2 * 4096:
            return 400, {"code": 50035}, {}
        is_new = request.method == "POST"
        key = str(next(self.ids)) if is_new else urlsplit(request.target).path.split("/")[-1]
        if not (is_new or key in self.channel):
            return 404, {"code": 10008}, {}
        self.channel[key] = request.text
        return (
            (204, "", {})
            if is_new and "wait=true" not in request.target
            else (200, {"id": key}, {})
        )

    def wait_for(self, text):
        with self.news:
            assert self.news.wait_for(lambda: any(text in each.text for each in self.requests), 60)
