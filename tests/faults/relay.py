"""Stands between a server and its PostgreSQL, to break a connection at an exact moment."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

COMMITTED = b"C\x00\x00\x00\x0bCOMMIT\x00"


class Relay(ThreadingTCPServer):
    daemon_threads = True
    cut = None
    """Set to "before" or "after", to hang up at the next commit's acknowledgement."""

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), Line)
        self.target = urlsplit(url).port
        self.url = url.replace(f":{self.target}", f":{self.server_address[1]}")
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        super().__exit__(*exception)


class Line(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as database:
            Thread(target=self._ask, args=[database], daemon=True).start()
            with suppress(OSError):
                self._answer(database)

    def _ask(self, database):
        with suppress(OSError):
            while data := self.request.recv(65536):
                database.sendall(data)
            database.shutdown(socket.SHUT_RDWR)

    def _answer(self, database):
        while data := database.recv(65536):
            if COMMITTED in data and (cut := self.server.cut):
                self.server.cut = None
                if cut == "after":
                    self.request.sendall(data)
                return
            self.request.sendall(data)
