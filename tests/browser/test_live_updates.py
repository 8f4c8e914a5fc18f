"""Pages stay true, and keep what people are doing, whatever the network and the others do."""

import json
import re
from uuid import uuid4

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.sheets import editing, track
from tests.browser.table import (
    assert_equals_fresh_load,
    open_move,
    press,
    roll,
    tab,
    take_seat,
    version,
)


class Wire:
    """Stands between a page and its socket, and loses the frames that `drops` picks."""

    def __init__(self, page):
        self.drops = lambda message: False
        self.dropped, self.passed = [], []
        self.page = page
        page.route_web_socket("**/socket/*", self._connect)

    def _connect(self, socket):
        def forward(frame):
            message = json.loads(frame)
            if self.drops(message):
                self.dropped.append(message)
            else:
                self.passed.append(message)
                socket.send(frame)

        socket.connect_to_server().on_message(forward)

    def until(self, condition):
        for _look in range(300):
            if condition():
                return
            self.page.wait_for_timeout(50)
        pytest.fail("The socket never carried that.")


class Bystander:
    """A player who only sends requests, which is much quicker than another page."""

    def __init__(self, server, client, link):
        self.server, self.client = server, client
        client.get(link)
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        page = client.post(link, follow_redirects=True)
        self.table, self.key = page.url.path, re.search(r'id="sheet-(\d+)"', page.text)[1]

    def post(self, path, **form):
        """Return the table's new version."""
        reply = self.client.post(self.table + path, data={"once": uuid4().hex, **form})
        return int(re.search(r'data-update="(\d+)"', reply.raise_for_status().text)[1])

    def sneak(self, *faces):
        self.server.load_dice(*faces)
        return self.post(f"moves/{self.key}/sneak-past/start/")


@pytest.fixture
def seat(links, laptop, phone):
    """Seat the GM or a character at this test's own table."""
    return lambda name, page=None: take_seat(
        page or (laptop() if name == "GM" else phone()), links[name]
    )


@pytest.fixture
def thief(server, links):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield Bystander(server, client, links["Thief"])


@pytest.fixture
def wire(thief, seat, phone):
    wire = Wire(phone())
    seat("Wizard", wire.page)
    wire.until(lambda: wire.passed)
    return wire


def cards(page):
    return page.locator("[id^=card-]")


def reach(version, *pages):
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-version", str(version))


def latest_total(page):
    return cards(page).first.locator(".total")


def test_a_double_tap_rolls_once_and_a_refresh_never_rerolls(server, seat):
    page = seat("Wizard")
    server.load_dice(6, 5, 1, 1)
    button = open_move(page, "Sneak Past").get_by_role("button", name="Roll")
    button.click(trial=True)
    before = version(page)
    button.dblclick(delay=40)
    expect(latest_total(page)).to_have_text("12")
    for _refresh in range(2):
        page.reload()
        expect(latest_total(page)).to_have_text("12")
    assert version(page) == before + 1


def test_a_roll_goes_over_the_socket(server, wire):
    page, posts = wire.page, []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    server.load_dice(6, 5)
    roll(page, "Sneak Past")
    expect(latest_total(page)).to_have_text("12")
    assert ([bool(each.get("body")) for each in wire.passed if "answers" in each], posts) == (
        [True],
        [],
    )


def test_a_roll_whose_answer_the_socket_loses_is_posted_and_counts_once(server, wire):
    page, wire.drops = wire.page, lambda message: "answers" in message
    server.load_dice(6, 5, 1, 1)
    with page.expect_response("**/start/") as posted:
        press(open_move(page, "Sneak Past"), "Roll")
    assert posted.value.header_value("Tabletop-Repeated")
    expect(latest_total(page)).to_be_visible()
    expect(page.locator(".total")).to_have_text(["12"])
    expect(page.get_by_text("Your earlier tap")).to_have_count(0)


def test_tapping_again_after_a_lost_answer_rolls_once(server, wire):
    page = wire.page
    server.load_dice(6, 5, 1, 1)
    wire.drops = lambda message: "answers" in message
    page.route("**/start/", lambda route: (route.fetch(), route.abort()), times=1)
    move = open_move(page, "Sneak Past")
    press(move, "Roll")
    expect(page.get_by_role("alert")).to_contain_text("it will count only once")
    press(move, "Roll")
    expect(latest_total(page)).to_be_visible()
    expect(page.locator(".total")).to_have_text(["12"])


def test_with_no_socket_at_all_the_page_polls(server, seat, phone, thief):
    page = phone()
    page.add_init_script("WebSocket = class { static OPEN = 1; readyState = 3; close() {} }")
    seat("Wizard", page)
    for faces, total in (((6, 5), "13"), ((5, 5), "12")):
        thief.sneak(*faces)
        expect(latest_total(page)).to_have_text(total)
    server.load_dice(1, 2)
    roll(page, "Sneak Past")
    expect(latest_total(page)).to_have_text("4")


def test_a_gap_in_the_versions_heals(wire, thief):
    lost = version(wire.page) + 1
    wire.drops = lambda message: message.get("version") == lost or "html" not in message
    thief.sneak(6, 5)
    wire.until(lambda: any("html" in message for message in wire.dropped))
    expect(cards(wire.page)).to_have_count(0)
    thief.sneak(5, 5)
    expect(wire.page.locator(".total")).to_have_text(["12", "13"])
    assert_equals_fresh_load(wire.page)


def test_the_heartbeat_heals_a_lost_last_broadcast(wire, thief):
    wire.drops = lambda message: "html" in message
    lost = thief.sneak(6, 5)
    wire.until(lambda: lost in [message.get("version") for message in wire.passed])
    expect(latest_total(wire.page)).to_have_text("13")
    assert [message["version"] for message in wire.dropped] == [lost]


def test_a_page_reconnects_after_a_restart(server, wire, thief):
    page = wire.page
    words = open_move(page, "Cast a Spell").get_by_label("What does the spell do?")
    words.fill("A light")
    server.stop()
    try:
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    finally:
        wire.passed.clear()
        server.start()
    wire.until(lambda: wire.passed)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    reach(thief.sneak(6, 5), page)
    wire.until(lambda: any("Sneak Past" in message.get("html", "") for message in wire.passed))
    press(page.locator(".move[open]"), "Roll")
    expect(cards(page).first).to_contain_text("A light")


def test_a_tap_made_offline_fails_visibly_and_is_not_queued(seat, thief):
    page = seat("Wizard")
    move = open_move(page, "Cast a Spell")
    move.get_by_label("What does the spell do?").fill("A light")
    page.context.set_offline(True)
    press(move, "Roll")
    expect(page.get_by_role("alert")).to_contain_text("No answer from the server")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    reach(thief.sneak(6, 5), page)
    expect(cards(page)).to_have_count(1)
    expect(cards(page)).to_contain_text("Sneak Past")
    expect(move.get_by_label("What does the spell do?")).to_have_value("A light")


def mixed_spell(server, gm, caster):
    server.load_dice(3, 3)
    roll(caster, "Cast a Spell")
    gm.locator("#inbox").get_by_role("button", name="1 rolls").click()
    expect(caster.get_by_role("button", name="It twists")).to_be_visible()


def test_words_typed_into_a_prompt_that_someone_else_answers_are_shown_back(server, seat):
    gm, caster = seat("GM"), seat("Wizard")
    mixed_spell(server, gm, caster)
    caster.get_by_label("Suggest a twist").fill("the <b>roof</b> 落ちる")
    gm.locator("#waiting").get_by_text("Answer for them").click()
    press(gm.locator("#waiting"), "Your source takes its due")
    expect(caster.get_by_role("alert").locator("q")).to_have_text("the <b>roof</b> 落ちる")
    expect(caster.get_by_label("Suggest a twist")).to_have_count(0)


def test_a_field_keeps_its_text_and_focus_while_the_gm_edits_the_sheet(seat):
    gm, player = seat("GM"), seat("Wizard")
    tab(player, "Sheet")
    ancestry = editing(player).get_by_label("Ancestry")
    ancestry.fill("Sea e")
    press(gm.locator("#party"), "Wizard")
    press(track(editing(gm), "HP"), "Lower HP")
    for label, text in {"Community": "Exiles", "Ancestry": "Cursed elf"}.items():
        gm.get_by_label(label).fill(text)
        gm.get_by_label(label).press("Enter")
        expect(gm.locator("#feed")).to_contain_text(f"{label} changed")
    expect(player.get_by_label("Community")).to_have_value("Exiles")
    expect(player.locator("#status")).to_contain_text("5/6")
    expect(ancestry).to_have_attribute("value", "Cursed elf")
    expect(ancestry).to_be_focused()
    player.keyboard.type("lf")
    expect(ancestry).to_have_value("Sea elf")
    ancestry.blur()
    for page in (player, gm):
        expect(page.get_by_label("Ancestry")).to_have_value("Cursed elf / Sea elf")


def test_enter_in_a_field_saves_it_once(seat):
    player = seat("Wizard")
    tab(player, "Sheet")
    ancestry = editing(player).get_by_label("Ancestry")
    for text in ("Orc", "Troll"):
        ancestry.fill(text)
        ancestry.press("Enter")
        expect(ancestry.locator("xpath=ancestor::form").locator("[name=was]")).to_have_value(text)
    player.reload()
    expect(ancestry).to_have_value("Troll")


def test_a_new_roll_does_not_move_an_open_prompts_buttons(server, seat, thief):
    gm, caster = seat("GM"), seat("Wizard")
    mixed_spell(server, gm, caster)
    reach(thief.sneak(3, 3), gm, caster)
    buttons = [
        caster.get_by_role("button", name="It twists"),
        gm.locator("#inbox").get_by_role("button", name="It is a close call").first,
    ]
    places = [button.bounding_box() for button in buttons]
    for faces in ((3, 3), (1, 1)):
        reach(thief.sneak(*faces), gm, caster)
        assert [button.bounding_box() for button in buttons] == places


def test_a_roll_is_a_toast_only_for_those_on_another_tab(thief, seat):
    page = seat("Wizard")
    toast = page.locator("#toast")
    thief.sneak(6, 5)
    expect(toast).to_be_visible()
    expect(toast).to_have_text("Thief · Sneak Past: 13, Success")
    expect(toast.locator(".die")).to_have_count(2)
    tab(page, "Table")
    assert toast.is_hidden()
    thief.sneak(5, 5)
    expect(page.locator("#spoken")).to_contain_text("Thief · Sneak Past: 12, Success")
    assert toast.is_hidden()


@pytest.fixture
def long_log(thief, seat):
    """A page that has loaded the first 15 of 33 cards."""
    for tap in range(33):
        thief.post(f"sheets/{thief.key}/count/", group="tracks", key=("xp", "level")[tap % 2], by=1)
    page = seat("Wizard")
    tab(page, "Table")
    expect(cards(page)).to_have_count(15)
    return page


def test_older_pages_load_in_order(long_log):
    page = long_log
    for count in (30, 33):
        press(page, "Older")
        expect(cards(page)).to_have_count(count)
    expect(page.get_by_role("button", name="Older")).to_be_hidden()
    expect(cards(page).last).to_contain_text("+1 XP (0 → 1)")
    numbers = cards(page).evaluate_all("all => all.map(card => +card.id.slice(5))")
    assert numbers == sorted(numbers, reverse=True)


def test_a_refusal_keeps_the_older_pages(long_log):
    page = long_log
    press(page, "Older")
    expect(cards(page)).to_have_count(30)
    tab(page, "Sheet")
    editing(page).get_by_label("Armour").fill("thick")
    page.get_by_label("Armour").blur()
    expect(page.get_by_role("alert")).to_contain_text("Armour takes a whole number")
    assert cards(page).count() == 30
