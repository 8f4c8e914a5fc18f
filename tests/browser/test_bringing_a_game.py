import re

from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.table import create_account, latest, press, roll, take_seat, tool

PASTE = """PICK A POCKET
When you lift a purse in a crowd, roll+Slyy.
On a 10+, it is yours. On a 7–9, choose one:
• It is lighter than it looked
• You are seen; mark 1 Heat
"""


def test_a_pasted_move_is_corrected_saved_and_rolled_on_a_phone(open_page, phone, tmp_path):
    with Server(tmp_path) as site:
        gm = open_page(base_url=site.url)
        gm.goto(re.search(r"/link/\S+", site.output)[0])
        create_account(gm, "sam")
        gm.get_by_role("link", name="Bring your own game").click()
        gm.get_by_label("Paste its moves").fill(PASTE)
        gm.get_by_label("Name of the new game").fill("Cutpurses")
        press(gm, "Read it")

        move = gm.locator(".read-move")
        expect(move.locator("pre")).to_contain_text("roll+Slyy")
        expect(move.locator(".flags")).to_contain_text("no “Miss”")
        move.get_by_text("Correct the text").click()
        text = move.get_by_label("Text of the move")
        text.fill(text.input_value() + "\n\nOn a miss, they grab your wrist.")
        move.get_by_label("Stat").fill("Sly")
        press(gm, "Save the game")
        expect(gm.get_by_text("Nothing is saved yet")).to_be_visible()
        expect(move.locator(".reading")).to_contain_text("6- miss")
        press(gm, "Save the game")
        gm.get_by_role("link", name="Open a table").click()
        press(gm, "Sample table of Cutpurses")

        link = tool(gm, "Invite").get_by_role("link", name="Character 1").get_attribute("href")
        player = take_seat(phone(base_url=site.url), link)
        site.load_dice(3, 3)
        roll(player, player.locator("#moves .name").inner_text())
        expect(latest(player)).to_contain_text("Sly +2")
        press(player, "You are seen")
        expect(player.locator("#status")).to_contain_text("Heat 1")
