"""Steps that people take while they make a character."""

from playwright.sync_api import expect

from tests.browser.table import press, take_seat, tool


def gm_and_invitation(server, laptop, game="dungeon"):
    gm = take_seat(laptop(), server.demo(game)["gm"])
    invitation = tool(gm, "Invite").locator(".address").first.inner_text()
    press(gm, "Close")
    return gm, invitation


def join(page, invitation, name):
    page.goto(invitation)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    return page


def asked(page, question):
    heading = page.get_by_role("heading", name=question, level=1)
    expect(heading).to_be_visible(timeout=15_000)
    page.wait_for_load_state()
    return heading


def swipe_to(page, playbook):
    card = page.locator(".playbook", has=page.get_by_role("heading", name=playbook, exact=True))
    card.evaluate("card => card.scrollIntoView({ inline: 'center', block: 'nearest' })")


def begin(page, playbook, name):
    asked(page, "Who will you be?")
    swipe_to(page, playbook)
    press(page, f"Choose {playbook}")
    asked(page, "What are you called?")
    page.get_by_label("Character's name").fill(name)
    press(page, "Next")
    return asked(page, "What are you good at?")
