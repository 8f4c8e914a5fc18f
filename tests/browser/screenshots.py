"""Plays a few moves on a real server and saves the README's picture: `make screenshots`."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.conftest import QUIET_NETWORK, find_chromium
from tests.browser.server import Server
from tests.browser.table import press, tab, take_seat, tool
from tests.faults.client import Person

PICTURE = Path(__file__).resolve().parents[2] / "docs/images/table.png"
WIDE, NARROW, HEIGHT = 1280, 370, 800
ANIMATIONS_MS = 5000
STYLE = """
  div { display: grid; grid-template-columns: auto auto; gap: 20px; width: max-content;
        padding: 20px; background: #0b090e }
  img { border: 1px solid #3d3550; border-radius: 18px }
"""


def play(server: Server, browser: Browser) -> list[Page]:
    """The TV, a player's feed, the GM's dashboard and another player's sheet."""

    def screen(width: int, link: str) -> Page:
        size = {"width": width, "height": HEIGHT}
        page = browser.new_page(base_url=server.url, color_scheme="dark", viewport=size)
        return take_seat(page, link)

    links = server.demo("dungeon", prepared=True)
    seats = {seat["character"]: seat["link"] for seat in links["seats"]}
    with (
        Person(server, links["gm"]) as by_gm,
        Person(server, seats["Fighter"]) as fighter,
        Person(server, seats["Cleric"]) as cleric,
        Person(server, seats["Thief"]) as thief,
        Person(server, seats["Wizard"]),
    ):
        [[tide]] = by_gm.select("id", "campaigns_clock")
        for _tick in range(4):
            by_gm.post(f"clocks/{tide}/change/", change=1).raise_for_status()
        server.load_dice(1, 2, 6, 4)
        fighter.start("sneak-past", words="Straight past the Warden").raise_for_status()
        cleric.post("talk/", words="In that armour?", in_character="on").raise_for_status()
        thief.start("sneak-past", words="Hand over hand, under the bridge").raise_for_status()
    gm = screen(WIDE, links["gm"])
    tv_link = tool(gm, "More", "TV view", "Make its link").locator(".address").inner_text()
    press(gm, "Close")
    feed, sheet = screen(NARROW, seats["Thief"]), screen(NARROW, seats["Wizard"])
    tab(feed, "Table")
    tab(sheet, "Sheet")
    pages = [screen(WIDE, tv_link), feed, gm, sheet]
    for page in pages:
        page.mouse.move(0, 0)
    gm.wait_for_timeout(ANIMATIONS_MS)
    return pages


def save_together(browser: Browser, pages: list[Page]) -> None:
    pictures = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}">'
        for page in pages
    )
    canvas = browser.new_page()
    canvas.set_content(f"<style>{STYLE}</style><div>{pictures}</div>")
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
        save_together(chromium, play(running, chromium))
