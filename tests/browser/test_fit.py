"""Nothing that is meant to be read is cut off: placeholders, the tabs, and the TV's lists."""

import pytest
from playwright.sync_api import expect

from moves.builtin import builtin_keys
from tests.browser.fields import tour
from tests.browser.table import roll, take_seat, tool
from tests.faults.client import Person

SMALL_PHONE = {"width": 375, "height": 667}
PLACEHOLDERS = """(scope) => [...scope.querySelectorAll("[placeholder]")]
  .filter((field) => field.checkVisibility() && field.placeholder).map((field) => {
    const style = getComputedStyle(field), pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return [field.placeholder, pen.measureText(field.placeholder).width <= room];
  })"""
TAB_NAMES = """(buttons) => buttons.map((button) => {
  const range = new Range();
  range.selectNode([...button.childNodes].find((node) => node.nodeValue?.trim()));
  const lines = [...range.getClientRects()].filter((line) => line.width);
  return lines.length === 1 && lines[0].left >= 0 && lines[0].right <= innerWidth;
})"""
WHOLLY_SHOWN = """() => [...document.querySelectorAll(":is(#party, #clocks, #npcs) > .part")]
  .filter((part) => {
    const frame = part.closest(".frame, .footlights");
    const [own, box] = [part, frame].map((each) => each.getBoundingClientRect());
    return own.top >= box.top - 1 && own.bottom <= box.bottom + 1 && own.right <= box.right + 1;
  }).map((part) => part.id)"""


@pytest.mark.parametrize("game", builtin_keys())
def test_placeholders_and_tabs_fit_a_small_phone(server, phone, game):
    links = server.demo(game)
    player = take_seat(phone(viewport=SMALL_PHONE), links["seats"][0]["link"])
    gm = take_seat(phone(viewport=SMALL_PHONE), links["gm"])
    if game == "dungeon":
        server.load_dice(4, 4, 6, 6)
        roll(player, "Sneak Past")
        roll(player, "Spout Lore")
    measured = []
    for page in (player, gm):
        measured += [each for _place, scope in tour(page) for each in scope.evaluate(PLACEHOLDERS)]
        page.set_viewport_size({"width": 320, "height": 568})
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert set(page.locator(".tabs button").evaluate_all(TAB_NAMES)) == {True}
    assert len(measured) > 5
    assert {text for text, fits in measured if not fits} == set()


def test_the_tv_shows_every_character_clock_and_npc(server, laptop):
    links = server.demo("staff")
    dialog = tool(take_seat(laptop(), links["gm"]), "More", "TV view", "Make its link")
    tv = laptop(viewport={"width": 1280, "height": 720})
    tv.clock.install()
    take_seat(tv, dialog.locator(".address").inner_text())
    tv.locator(".qr").wait_for()
    parts = tv.locator(":is(#party, #clocks, #npcs) > .part")
    total = parts.count()
    with Person(server, links["gm"]) as gm:
        for clocks, npcs, pages in ((3, 2, 1), (3, 6, 1), (6, 20, 5)):
            for number in range(clocks):
                gm.post(
                    "clocks/add/", name=f"The inspector arrives {number}", size=8
                ).raise_for_status()
            for number in range(npcs):
                gm.post("npcs/add/", name=f"Hungry guest {total + number}").raise_for_status()
            total += clocks + npcs
            expect(parts).to_have_count(total)
            shown = set()
            for _page in range(pages):
                shown |= set(tv.evaluate(WHOLLY_SHOWN))
                tv.clock.fast_forward(8000)
            assert len(shown) == total
