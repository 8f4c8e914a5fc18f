"""A new game and its first playbook, as a GM makes them."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import press

MAKE_GM = """
from campaigns.accounts import let_run_tables
let_run_tables(User.objects.create_user('maker', password='open sesame'))
"""


def test_a_game_and_a_playbook_are_made_and_tried(server, laptop):
    server.run("shell", "-c", MAKE_GM)
    page = laptop()
    phone = page.frame_locator("iframe")
    page.goto("/admin/moves/game/add/")
    page.get_by_label("Username").fill("maker")
    page.get_by_label("Password").fill("open sesame")
    press(page, "Log in")
    with Audit() as audit:
        page.get_by_label("What is the game called?").fill("Salt Road")
        page.get_by_label("What are its stats?").fill("Grit, Wits, Heart")
        audit(page.get_by_role("button", name="Make the game"), "a new game")
        press(page, "Make the game")
        page.get_by_role("link", name="Add a playbook").click()

        page.locator("#id_label").fill("Scout")
        page.locator("#id_stat_lines").fill("Grit +0, Wits +2, Heart +1")
        page.get_by_text("Add a question", exact=True).first.click()
        page.get_by_label("Question", exact=True).first.fill("What do you carry?")
        page.get_by_label("The player will").first.select_option(label="Pick gear from a list")
        page.get_by_label("Answers, one to a line").first.fill("Bow (d6 damage)\nMap")
        page.get_by_label("A new move from your playbook").check()
        expect(phone.get_by_role("button", name="Choose Scout")).to_be_visible()
        press(page, "Save and continue editing")
        page.get_by_text("Add a question", exact=True).first.click()
        audit(phone.get_by_role("button", name="Choose Scout"), "a playbook")

        phone.get_by_role("button", name="Choose Scout").click()
        phone.get_by_label("Character's name").fill("Moth")
        phone.get_by_role("button", name="Next").click()
        phone.get_by_role("button", name="Map").click()
        expect(phone.locator("article")).to_contain_text("Map")
        page.get_by_label("Everyone of this playbook starts with").fill("3 ration bricks")
        expect(phone.locator("article")).to_contain_text("ration bricks ×3")

        page.get_by_role("link", name="Back to the game").click()
        page.get_by_role("link", name="Reorder moves").click()
        page.get_by_role("button", name="Move Take a Risk down").click()
        expect(page.get_by_role("status")).to_have_text("Draft kept")
        page.reload()
        second = page.locator(".ordering li").nth(1)
        expect(second).to_contain_text("Take a Risk")
        expect(second.locator("input")).to_have_value("take-a-risk")
        press(page, "Save the order")
        page.get_by_text("Add something that this game").click()
        audit(page.get_by_role("link", name="Conditions"), "a game's overview")
    page.get_by_role("link", name="Stats").click()
    wits = page.locator("[data-of=stats]").nth(1)
    expect(wits.locator(".used-by")).to_be_hidden()
    wits.get_by_label("Remove").check()
    expect(wits.get_by_text("It is used by Scout.")).to_be_visible()
