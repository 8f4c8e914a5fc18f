"""A player gets back to their character, as a phone and the GM's screen show it."""

from playwright.sync_api import expect

from .accessibility.audit import Audit
from .table import press, sit, take_seat, tool


def test_a_phone_with_no_cookie_is_let_back_in_and_goes_on_by_itself(server, laptop, phone):
    gm, old = sit(server, laptop, phone, "dungeon", "Wizard")
    code = tool(gm, "Invite").locator(".code").inner_text()
    press(gm, "Close")
    new = phone()
    new.goto(old.url)
    new.get_by_label("Join code").fill(code)
    press(new, "Find the table")
    new.get_by_label("Your name").fill("wizard")
    press(new, "Join")
    press(new, "Yes, come back as Wizard")
    card = gm.locator("#inbox .decision")
    expect(card).to_contain_text(new.locator(".knock-tag").inner_text())
    press(card, "Turn away")
    expect(new.get_by_role("alert")).to_contain_text("didn't let this phone in")
    press(new, "Wizard")
    press(card, "Let them in")
    expect(new.locator("#own-status")).to_contain_text("Wizard")
    expect(old.get_by_role("heading", name="This browser has no seat here")).to_be_visible()


def test_a_page_that_only_polls_is_here_and_sees_who_else_is(server, laptop, phone):
    links = server.demo("dungeon")
    first, second = (seat["link"] for seat in links["seats"][:2])
    gm, other, polling = take_seat(laptop(), links["gm"]), take_seat(phone(), first), phone()
    polling.add_init_script("WebSocket = class { static OPEN = 1; readyState = 0; close() {} }")
    take_seat(polling, second)
    here = ".member [data-here]"
    expect(gm.locator(here)).to_have_count(2, timeout=15_000)
    expect(polling.locator(here)).to_have_count(2)
    other.close()
    expect(polling.locator(here)).to_have_count(1, timeout=15_000)


def test_the_way_back_is_accessible(server, laptop, phone):
    gm, old = sit(server, laptop, phone, "dungeon", "Thief")
    invitation = tool(gm, "Invite").locator(".address").inner_text()
    press(gm, "Close")
    new = phone()
    with Audit() as audit:
        new.goto(old.url)
        audit(new.get_by_label("Join code"), "no seat")
        new.goto(invitation)
        new.get_by_role("link", name="I've played here before").click()
        audit(new.get_by_text("Which one are you?"), "picking yourself")
        press(new, "Thief")
        audit(new.locator(".knock-tag"), "waiting to be let in")
        audit(gm.locator("#inbox .decision"), "a request to come back")
