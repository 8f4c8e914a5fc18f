"""A move written in one box, in Chromium."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.writing.desk import POCKET

MAKE_WRITER = "User.objects.create_superuser('writer', password='open sesame')"


def test_a_move_is_written_corrected_tried_and_saved(server, laptop):
    server.run("shell", "-c", MAKE_WRITER)
    page = laptop()
    page.goto("/admin/moves/move/write/")
    page.get_by_label("Username").fill("writer")
    page.get_by_label("Password").fill("open sesame")
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Dungeon", exact=True).click()
    box, phone = page.get_by_label("Write it as the book would"), page.frame_locator("iframe")
    text = f"Sticky Fingers\n{POCKET[:-1]} and mark 1 Heat."
    box.fill(text.replace("DEX", "Dax"))
    page.get_by_role("button", name="I meant DEX").click()
    expect(box).to_have_value(text)
    expect(page.locator("mark.effect")).to_have_text(["take +1 forward", "mark XP"])
    miss = page.get_by_role("group", name="Miss Mark XP")
    with Audit() as audit:
        audit(phone.get_by_role("button", name="Roll", exact=True), "a move in sentences")
        page.get_by_role("button", name="Make it a track").click()
        expect(miss).to_contain_text("Gain 1 Heat")
        miss.get_by_role("button", name="+ Effect").click()
        audit(page.get_by_role("dialog"), "the menu of effects")
    page.get_by_role("textbox", name="Search").fill("take 3 damage")
    page.get_by_role("textbox", name="Search").press("Enter")
    miss.get_by_role("button", name="Take 3 damage, less armour").click()
    expect(miss.get_by_role("button", name="Lose 3 HP, ignoring armour")).to_be_focused()
    miss.get_by_role("button", name="Lose 3 HP (you)").click()
    expect(page.get_by_label("How much")).to_have_value("3")
    with Audit() as audit:
        audit(page.get_by_role("dialog"), "changing an effect")
    page.get_by_label("How much").fill("2")
    page.get_by_label("How much").press("Enter")
    expect(miss).to_contain_text("Lose 2 HP")
    page.get_by_label("What is rolled").select_option(label="2d6 + CHA")
    expect(page.get_by_label("What is rolled").locator("option").first).to_have_text("2d6 + CHA")

    page.reload()
    expect(box).to_have_value(text)
    expect(miss).to_contain_text("Lose 2 HP")
    page.locator("#side-panel").get_by_role("button", name="Miss").click()
    card = phone.locator(".play")
    for change in ("CHA", "+1 XP", "+1 Heat", "−2 HP"):
        expect(card).to_contain_text(change)
    expect(card.get_by_text("XP", exact=False).filter(has_text="+")).to_have_count(1)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("“Sticky Fingers” is saved")).to_be_visible()
