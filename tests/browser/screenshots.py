"""Plays a few moves on a real server and saves the README's picture: `make screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.conftest import QUIET_NETWORK, find_chromium
from tests.browser.server import Server
from tests.browser.table import open_move, press, roll, sit

PICTURE = Path(__file__).resolve().parents[2] / "docs/images/table.png"
HEIGHT = 720
ANIMATIONS_MS = 5000


def play(server: Server, browser: Browser) -> list[Page]:
    def screen(width: int) -> Page:
        size = {"width": width, "height": HEIGHT}
        return browser.new_page(base_url=server.url, color_scheme="dark", viewport=size)

    seats = ("Wizard", "Cleric", "Fighter", "Thief")
    gm, wizard, cleric, fighter, thief = sit(
        server, lambda: screen(1180), lambda: screen(370), "dungeon", *seats
    )
    server.load_dice(5, 4, 1, 3, 4, 2, 6)
    roll(thief, "Sneak Past")
    roll(fighter, "Pull Strings", "Roll: Threaten")
    for page, words in ((wizard, "A wall of fire across the bridge"), (cleric, "Still the river")):
        spell = open_move(page, "Cast a Spell")
        spell.get_by_label("What does the spell do?").fill(words)
        spell.get_by_role("radio", name="2 ").check()
        press(spell, "Roll")
        if page is wizard:
            press(gm.locator("#inbox"), "2")
    wizard.mouse.move(0, 0)
    gm.wait_for_timeout(ANIMATIONS_MS)
    return [gm, wizard]


def save_side_by_side(browser: Browser, pages: list[Page]) -> None:
    pictures = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'
        for page in pages
    )
    style = "div{display:flex;gap:20px;padding:20px;width:max-content;background:#0b090e}"
    style += "img{border:1px solid #3d3550;border-radius:18px}"
    canvas = browser.new_page()
    canvas.set_content(f"<style>{style}</style><div>{pictures}</div>")
    canvas.locator("div").screenshot(path=PICTURE)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as running,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=QUIET_NETWORK
        )
        save_side_by_side(chromium, play(running, chromium))
