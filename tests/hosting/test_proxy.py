"""deploy/nginx.conf in a real nginx, with only its ports, name and paths changed."""

import getpass
import socket
import ssl
import subprocess

import httpx
import pytest

from tests.browser.server import CHECKOUT, Server
from tests.services import Service, find_program, free_port

CERTIFICATES = "/etc/letsencrypt/live/games.example.org"


class Nginx(Service):
    def __init__(self, folder):
        self.program = find_program("nginx", "/usr/sbin")
        super().__init__(folder)
        self.plain_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        command = [find_program("openssl"), *request.split(), *names.split()]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def put_in_front_of(self, server):
        site = (CHECKOUT / "deploy/nginx.conf").read_text()
        for example, real in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "http://127.0.0.1:8000": server.url,
            CERTIFICATES: str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert example in site
            site = site.replace(example, real)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; user {getpass.getuser()}; pid nginx.pid; error_log error.log;"
            f"events {{}} http {{ access_log access.log; {scratch}\n{site} }}"
        )
        return self

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@pytest.fixture
def site(tmp_path, shared):
    nginx = Nginx(tmp_path)
    settings = {"TABLETOP_URL": nginx.url, "DJANGO_SETTINGS_MODULE": "tabletop.settings"}
    with Server(tmp_path, workers=2, **shared, **settings) as server, nginx.put_in_front_of(server):
        yield server, nginx


def test_a_public_server_plays_over_https_and_logs_no_link(site, visit, tmp_path):
    server, nginx = site
    assert "no issues" in server.run("check", "--deploy", "--fail-level=WARNING").stdout

    links = server.demo()
    seat_link = links["seats"][0]["link"]
    gm, player = (visit(nginx.url, link, nginx.tls) for link in (links["gm"], seat_link))
    gm.listen()
    player.roll()
    assert "2d6" in gm.hear_update()["html"]
    assert "Strict-Transport-Security" in gm.http.get(nginx.url + gm.table).headers
    assert all(cookie.secure for each in (gm, player) for cookie in each.http.cookies.jar)

    plain = httpx.get(f"http://127.0.0.1:{nginx.plain_port}{seat_link}", trust_env=False)
    assert plain.headers["Location"].startswith("https://")
    server.stop()
    assert player.http.get(nginx.url + seat_link).status_code == 502
    nginx.stop()

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "GET 502" in logs
    for path in (links["gm"], seat_link, gm.table):
        assert path.split("/")[2] not in logs
