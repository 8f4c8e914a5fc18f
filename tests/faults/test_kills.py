"""SIGKILL, with requests in flight."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from uuid import uuid4

import httpx

from .client import query, until, version_of

KILLS = 20


class Tapper:
    """Taps without pause, and sends each token until it is answered, as a person would."""

    def __init__(self, player):
        self.player = player
        self.acknowledged = []
        self.cut_off = 0

    def run(self, done):
        while not done.is_set():
            token = uuid4().hex
            reply = until(lambda token=token: self._try(token), "the server answers")
            self.acknowledged.append((token, version_of(reply)))

    def _try(self, token):
        try:
            return self.player.gain_xp(once=token)
        except httpx.TransportError as error:
            self.cut_off += not isinstance(error, httpx.ConnectError)
            return None


def test_twenty_kills_under_load_lose_nothing_and_double_nothing(on_sqlite, sit):
    server, chance, done = on_sqlite, random.Random(1), Event()
    gm, wizard, thief = sit(server, "Wizard", "Thief")
    number = version_of(wizard.start("cast-a-spell", words="A light"))
    ruling = gm.prompt(number)
    tappers = [Tapper(player) for player in (wizard, thief) for _tab in range(2)]

    def answered():
        return sum(len(tapper.acknowledged) for tapper in tappers)

    with ThreadPoolExecutor(len(tappers)) as pool:
        runs = [pool.submit(tapper.run, done) for tapper in tappers]
        try:
            for _kill in range(KILLS):
                due = answered() + 2
                until(lambda due=due: answered() >= due, "play goes on")
                time.sleep(chance.uniform(0, 0.1))
                server.kill()
                server.start()
        finally:
            done.set()
        for run in runs:
            run.result()

    assert sum(tapper.cut_off for tapper in tappers) >= KILLS
    tokens = [token for tapper in tappers for token, _version in tapper.acknowledged]
    stored = gm.select("token", "campaigns_entry", "action = 'count'")
    assert sorted(token for (token,) in stored) == sorted(tokens)
    for tapper in tappers:
        again = tapper.player.gain_xp(once=tapper.acknowledged[0][0])
        assert again.headers["Tabletop-Repeated"] == "true"
    for player in (wizard, thief):
        taps = sum(len(each.acknowledged) for each in tappers if each.player is player)
        assert player.track("xp") == taps
    assert query(server, "PRAGMA integrity_check") == [("ok",)]

    server.load_dice(6, 6)
    assert "It works as you meant it to" in gm.post(ruling, number=1).text
    assert wizard.play(number)["acts"][0]["words"] == "A light"
