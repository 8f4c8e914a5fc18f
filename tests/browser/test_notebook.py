"""The GM's notebook, by keyboard."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import latest, sit


def test_the_gm_brings_in_an_npc_and_shows_a_roll(server, laptop, phone):
    gm, player = sit(server, laptop, phone, "dungeon", "Wizard")
    dialog = gm.locator("#dialog")

    def press(name):
        dialog.get_by_role("button", name=name).press("Enter")

    with Audit() as audit:
        gm.get_by_role("button", name="Notebook").press("Enter")
        dialog.get_by_role("searchbox").press_sequentially("bridge")
        dialog.get_by_role("searchbox").press("Enter")
        expect(dialog.get_by_role("status")).to_have_text("Found: 1")
        for present in ("Toll Goblin", "Toll Goblin, Toll Goblin 2"):
            press("Bring in Toll Goblin")
            expect(dialog).to_contain_text(f"In the scene: {present}")
        expect(latest(player)).to_contain_text("Toll Goblin 2 enters the scene")

        dialog.locator("summary").press("Enter")
        dialog.get_by_role("searchbox").fill("")
        server.load_dice(3, 4)
        press("Roll on Complications")
        expect(dialog.get_by_role("log")).to_contain_text("7: It takes far longer")
        audit(dialog.get_by_role("button", name="Show the table"), "notebook")
        expect(player.locator("body")).not_to_contain_text("far longer")
        press("Show the table")
        expect(dialog.get_by_role("heading", name="Shown to the table")).to_be_focused()
        expect(latest(player)).to_contain_text("7: It takes far longer")
