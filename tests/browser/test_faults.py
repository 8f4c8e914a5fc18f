"""Screens catch up by themselves, whatever happens to broadcasts and to the services."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.server import PATIENCE, Server
from tests.browser.table import assert_equals_fresh_load, links_of, open_move, press, tab, take_seat
from tests.faults.client import Person, version_of
from tests.services import Postgres, Redis


class BadLine:
    """Drops, repeats and delays a page's frames. A broadcast's fate depends only on the seed."""

    FATES = ("dropped", "repeated", "delayed", "passed")

    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)
        self.deck, self.delayed, self.dealt = [], [], set()
        self.is_open = False
        page.route_web_socket("**/socket/*", self._connect)

    def wait_until_open(self):
        for _look in range(PATIENCE * 20):
            if self.is_open:
                return
            self.page.wait_for_timeout(50)
        pytest.fail("The socket never opened.")

    def _connect(self, socket):
        def forward(frame):
            self.is_open = True
            if "html" not in json.loads(frame):
                socket.send(frame)
                return
            self.deck = self.deck or self.chance.sample(self.FATES, len(self.FATES))
            fate = self.deck.pop()
            self.dealt.add(fate)
            if fate == "delayed":
                self.delayed.append(frame)
            elif fate != "dropped":
                for each in [frame] * (2 if fate == "repeated" else 1) + self.delayed[::-1]:
                    socket.send(each)
                self.delayed.clear()

        socket.connect_to_server().on_message(forward)


def reach(version, *pages):
    for page in pages:
        expect(page.locator("#table")).to_have_attribute(
            "data-version", str(version), timeout=PATIENCE * 1000
        )


@pytest.mark.parametrize("seed", [1, 2])
def test_after_dropped_repeated_and_reordered_broadcasts_screens_are_true(
    server, laptop, phone, seed
):
    links, chance = links_of(server), random.Random(seed)
    lines = [BadLine(page, f"{seed}-{place}") for place, page in enumerate((laptop(), phone()))]
    with Person(server, links["GM"]) as gm, Person(server, links["Thief"]) as thief:
        pages = []
        for line, name in zip(lines, ("GM", "Thief"), strict=True):
            pages.append(take_seat(line.page, links[name]))
            line.wait_until_open()
        for _round in range(8):
            server.load_dice(3, 3)
            number = version_of(thief.start("sneak-past"))
            pages[0].wait_for_timeout(chance.choice([1, 200]))
            if chance.random() < 0.7:
                version_of(gm.post(gm.prompt(number), picks="suspicious"))
            if chance.random() < 0.3:
                version_of(gm.post(f"plays/{number}/undo/"))
            last = version_of(thief.gain_xp())
    reach(last, *pages)
    assert [line.dealt for line in lines] == [set(BadLine.FATES)] * 2
    assert_equals_fresh_load(*pages)


@pytest.mark.parametrize("has_a_socket", [True, False])
def test_a_page_from_before_an_upgrade_reloads_and_keeps_its_words(server, phone, has_a_socket):
    page = phone()
    if not has_a_socket:
        page.route_web_socket("**/socket/*", lambda socket: socket.close())
    wizard = take_seat(page, links_of(server)["Wizard"])
    screen, box = wizard.locator("#table"), wizard.get_by_placeholder("Say or whisper")
    edition = screen.get_attribute("data-edition")
    assert edition
    tab(wizard, "Table")
    box.fill("Half a thought")
    if has_a_socket:
        page.route("**/snapshot/*", lambda request: request.abort())
    with wizard.expect_navigation(timeout=PATIENCE * 1000):
        screen.evaluate("screen => screen.dataset.edition = 'older'")
        wizard.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(screen).to_have_attribute("data-edition", edition)
    expect(box).to_have_value("Half a thought")


def test_screens_catch_up_through_restarts_of_redis_and_postgres(tmp_path_factory, laptop, phone):
    folder = tmp_path_factory.mktemp
    with (
        Postgres(folder("postgres")) as postgres,
        Redis(folder("redis")) as redis,
        Server(folder("server"), DATABASE_URL=postgres.url, REDIS_URL=redis.url) as server,
    ):
        links = links_of(server)
        gm = take_seat(laptop(base_url=server.url), links["GM"])
        wizard = take_seat(phone(base_url=server.url), links["Wizard"])
        with Person(server, links["Thief"]) as thief:
            redis.stop()
            reach(version_of(thief.gain_xp()), gm, wizard)
            redis.start()
            version = version_of(thief.gain_xp())
            reach(version, gm, wizard)

        move = open_move(wizard, "Cast a Spell")
        move.get_by_label("What does the spell do?").fill("A light")
        postgres.stop()
        press(move, "Roll")
        alert = wizard.get_by_role("alert")
        expect(alert).to_contain_text("reach its database", timeout=PATIENCE * 1000)
        postgres.start()
        for _look in range(PATIENCE):
            if wizard.request.get(wizard.url, timeout=PATIENCE * 1000).ok:
                break
            wizard.wait_for_timeout(1000)
        press(move, "Roll")
        reach(version + 1, gm, wizard)
        expect(gm.locator("#inbox")).to_contain_text("A light")
        assert_equals_fresh_load(gm, wizard)
