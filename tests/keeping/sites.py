"""The fixtures of every release, and the people in them at a real server."""

import gzip
import json
import secrets

import httpx

from .evenings import SECRET
from .make_fixtures import FIXTURES

RELEASES = sorted(FIXTURES.iterdir())
NEWEST = RELEASES[-1]
CSRF = "c" * 32


def tables_of(release):
    return json.loads((release / "tables.json").read_text())


def put_database(release, server):
    server.data_dir.mkdir(parents=True)
    packed = (release / "site.sqlite3.gz").read_bytes()
    (server.data_dir / "tabletop.sqlite3").write_bytes(gzip.decompress(packed))


def ask(server, table, who, path="", form=None):
    # Plain HTTP needs no certificates, and loading them takes longer than the request.
    with httpx.Client(
        cookies=table[who] | {"csrftoken": CSRF}, trust_env=False, verify=False, timeout=60
    ) as http:
        url = f"{server.url}/t/{table['slug']}/{path}"
        if form is None:
            reply = http.get(url)
        else:
            data = {"once": secrets.token_hex(8), "csrfmiddlewaretoken": CSRF, **form}
            reply = http.post(url, data=data)
    assert reply.status_code == 200, (url, reply.status_code, server.output)
    return reply.text


def play_on(server, release):
    """With the cookies that they had then, GMs rule on what was open, and players roll."""
    for table in tables_of(release).values():
        assert table["path"] in ask(server, table, "gm")
        ask(server, table, "gm", table["path"], table["form"])
        assert table["path"] not in ask(server, table, "gm")
        its_page = f"log/?before={table['secret'] + 1}"
        assert SECRET not in ask(server, table, "player", its_page)
        ask(server, table, "gm", f"plays/{table['secret']}/reveal/", {})
        assert SECRET in ask(server, table, "player", its_page)
        ask(server, table, "player", "dice/roll/", {"formula": "d6", "words": "Years later"})
        assert "Years later" in ask(server, table, "gm", "log/")
