"""The GM's notebook."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.notebook import new_page, open_page
from tests.browser.table import assert_equals_fresh_load, latest, press, sit, tab


def test_the_gm_brings_in_an_npc_and_shows_a_roll(server, laptop, phone):
    gm, player = sit(server, laptop, phone, "dungeon", "Wizard")
    dialog = gm.locator("#dialog")

    def enter(name):
        dialog.get_by_role("button", name=name).press("Enter")

    with Audit() as audit:
        gm.get_by_role("button", name="More").press("Enter")
        enter("Notebook")
        dialog.get_by_role("searchbox").press_sequentially("bridge")
        dialog.get_by_role("searchbox").press("Enter")
        expect(dialog.get_by_role("status")).to_have_text("Found: 1")
        for present in ("Toll Goblin", "Toll Goblin, Toll Goblin 2"):
            enter("Bring in Toll Goblin")
            expect(dialog).to_contain_text(f"In the scene: {present}")
        expect(latest(player)).to_contain_text("Toll Goblin 2 enters the scene")

        dialog.locator("summary").press("Enter")
        dialog.get_by_role("searchbox").fill("")
        server.load_dice(3, 4)
        enter("Roll on Complications")
        expect(dialog.get_by_role("log")).to_contain_text("7: It takes far longer")
        audit(dialog.get_by_role("button", name="Show the table"), "notebook")
        expect(player.locator("body")).not_to_contain_text("far longer")
        enter("Show the table")
        expect(dialog.get_by_role("heading", name="Shown to the table")).to_be_focused()
        expect(latest(player)).to_contain_text("7: It takes far longer")


def test_a_night_is_prepared_unseen_and_run_from_the_dashboard(server, laptop, phone):
    gm, player = sit(server, laptop, phone, "dungeon", "Wizard")
    desk, dialog, party = (
        gm.locator("#pane-scene"),
        gm.locator("#dialog"),
        player.locator("#pane-party"),
    )
    tab(player, "Party")
    before = player.locator("#table").inner_html()
    warden = {"Maximum HP": "12", "Armour": "1", "Damage": "d8", "Drive": "wants the toll paid"}
    words = {"What the players see": "Weed hangs from his chain.", "Secret": "He fears bells."}
    new_page(gm, "NPC", "The Warden", warden | words | {"Moves": "Drag them under"})
    new_page(gm, "NPC", "Eel-men", {"Maximum HP": "4", "Damage": "d6", "How many": "3"})
    new_page(gm, "Place", "The flooded chapel", {"What the players see": "Pews drift in the nave."})
    new_page(gm, "Threat", "The tide turns", {"Countdown": "The stairs go under\nThe roof falls"})
    new_page(
        gm, "Handout", "The toll ledger", {"What the players see": "One name is *struck out*."}
    )
    new_page(gm, "Table", "Flotsam", {"Entries": "A boot\nA bell"})
    assert player.locator("#table").inner_html() == before
    # So that it is the pane which the audit finds on a narrow screen.
    gm.evaluate("Tabletop.showTab('pane-scene')")

    with Audit() as audit:
        press(open_page(gm, "The Warden"), "Edit")
        dialog.get_by_label("Secret").fill("He fears bells, and knows the Wizard's voice.")
        dialog.get_by_label("Link to").select_option(label="The flooded chapel")
        dialog.get_by_role("button", name="Link", exact=True).click()
        audit(dialog.get_by_text("Only you see this link"), "page editor")
        press(dialog, "Save and close")
        for tap in ("Go there", "Bring in The Warden", "Show The tide turns", "Show The toll"):
            press(desk, tap)
            expect(desk.get_by_role("button", name=tap)).to_have_count(0)
        for _tick in range(3):
            press(desk, "+1: advance The tide turns")
        expect(party).to_contain_text("The stairs go under")
        audit(desk.get_by_text("knows the Wizard's voice"), "desk")
        audit(party.get_by_text("Weed hangs"), "scene on a phone")
        audit(open_page(gm, "The tide turns").get_by_text("The roof falls"), "threat")
        press(dialog, "Close")
        audit(open_page(gm, "The Warden").locator(".npc-sheet .track"), "npc")
        press(dialog, "Three more of these")
        expect(party).to_contain_text("The Warden 4")
        press(desk, "Hide all")
        expect(party).not_to_contain_text("The Warden")
        press(party, "Whom and what")
        audit(player.locator("#dialog").get_by_text("The Warden"), "met")
        press(gm, "Next scene")
        audit(dialog.get_by_label("Title"), "next scene")
        press(dialog, "Close")
        press(gm, "New page")
        audit(dialog.get_by_label("Drive"), "new page")
    assert_equals_fresh_load(gm, player)


def test_quick_taps_on_a_clock_all_count(server, laptop, phone):
    gm, _player = sit(server, laptop, phone, "dungeon", "Wizard")
    desk = gm.locator("#pane-scene")
    new_page(gm, "Threat", "The tide turns", {"Segments": "12"})
    press(desk, "Show The tide turns")
    advance = desk.get_by_role("button", name="+1: advance The tide turns")
    advance.evaluate(
        """async (button) => {
            for (let tap = 0; tap < 10; tap++) {
                button.click();
                await new Promise((go) => setTimeout(go, 8 * tap));
            }
        }"""
    )
    expect(desk.get_by_role("img", name="10 of 12")).to_be_visible()
