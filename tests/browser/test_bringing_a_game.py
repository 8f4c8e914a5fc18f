import re

from playwright.sync_api import expect

from benchmarks.chores import MOVE
from tests.browser.accessibility.audit import Audit
from tests.browser.server import PATIENCE, Server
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
        expect(move.locator(".passage.miss")).to_contain_text("grab your wrist")
        press(gm, "Save the game")
        press(gm, "Try it at a sample table")

        link = tool(gm, "Invite").get_by_role("link", name="Character 1").get_attribute("href")
        player = take_seat(phone(base_url=site.url), link)
        site.load_dice(3, 3)
        roll(player, player.locator("#moves .name").inner_text())
        expect(latest(player)).to_contain_text("Sly +2")
        press(player, "You are seen")
        expect(player.locator("#status")).to_contain_text("Heat 1")


def test_a_folder_is_read_apart_and_its_review_loses_no_correction(laptop, tmp_path):
    folder = tmp_path / "Feats"
    (folder / "art").mkdir(parents=True)
    (folder / "art" / "cover.png").write_bytes(b"picture")
    (folder / "feats.md").write_text("".join(MOVE.format(number=n) for n in range(22)))
    (folder / "purses.html").write_text(f"<h2>{PASTE.replace(chr(10), '</h2><p>', 1)}</p>")
    with Server(tmp_path / "site") as site, Audit() as audit:
        gm = laptop(base_url=site.url)
        gm.goto(re.search(r"/link/\S+", site.output)[0])
        create_account(gm, "sam")
        gm.get_by_role("link", name="Bring your own game").click()
        gm.get_by_label("Or a whole folder").set_input_files(folder)
        expect(gm.get_by_text("Files to send: 2")).to_be_visible()
        press(gm, "Read it")
        expect(gm.get_by_role("progressbar", name="Done so far")).to_be_visible()
        expect(gm.locator(".counts")).to_contain_text("23 moves", timeout=PATIENCE * 1000)

        gm.locator("summary.chip", has_text="Nerve").click()
        audit(gm.locator(".part[open]"), "a whole game's review")
        gm.locator(".part[open]").get_by_label("Call it").fill("Daring")
        press(gm.locator(".part[open]"), "Apply")
        expect(gm.locator("summary.chip", has_text="Daring")).to_be_focused()

        gm.get_by_text("All 23 moves").click()
        gm.get_by_label("Search the moves").fill("feat 21")
        gm.keyboard.press("Enter")
        expect(gm.locator(".read-move")).to_have_count(1)
        tick = gm.get_by_label("Leave out Feat 21")
        gm.context.set_offline(True)
        tick.check()
        expect(gm.get_by_text("Your work is still here")).to_be_visible()
        gm.context.set_offline(False)
        expect(gm.locator(".read-move.out")).to_be_visible()
        gm.reload()
        expect(tick).to_be_checked()

        press(gm, "Save the game")
        audit(gm.get_by_role("heading", name="Feats is ready to play"), "a game that was brought")
        gm.get_by_role("link", name="Edit the game").click()
        expect(gm.get_by_text("Daring")).to_be_visible()
        expect(gm.get_by_role("link", name=re.compile(r"^Feat 2\d"))).to_have_text(["Feat 20"])
