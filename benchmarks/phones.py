"""What a player feels: Chromium, slowed like a cheap phone on a poor network."""

from statistics import median

import pytest
from playwright.async_api import Browser, Page, async_playwright

from tests.browser.conftest import NO_GRAPHICS_CARD, PHONE, QUIET_NETWORK, find_chromium

from .bench import Bench, Figures
from .clients import PlayedTable
from .seating import Order

TIMES_SLOWER = 4
# Lighthouse's "slow 4G": 150 ms there and back, 1.6 Mbit/s down and 750 kbit/s up.
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
A_FULL_PAGE_OF_CARDS = 15
# A control that is new, or has moved, ignores taps for a moment.
MS_TO_SETTLE = 500

LOADING = """async () => ({
  paint: await new Promise((resolve) =>
    new PerformanceObserver((seen) => {
      for (const each of seen.getEntriesByName("first-contentful-paint")) resolve(each.startTime);
    }).observe({ type: "paint", buffered: true })),
  load: performance.getEntriesByType("navigation")[0].loadEventStart,
})"""
TIME_THE_NEXT_TAP = """(play) => {
  window.tapToCard = new Promise((resolve) => {
    let tapped;
    addEventListener("pointerup", (event) => (tapped ??= event.timeStamp), true);
    const look = () => {
      const card = document.querySelector(`article[data-play="${play}"]`);
      // What an animation frame finds is painted before the next task runs.
      if (!card?.checkVisibility()) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - tapped));
    };
    look();
  });
}"""


async def new_phone(browser: Browser, table: PlayedTable) -> Page:
    """The first player's, with nothing in its cache."""
    context = await browser.new_context(**PHONE)
    name, value = table.pages[1].place.cookie.split("=")
    await context.add_cookies([{"name": name, "value": value, "url": table.url}])
    page = await context.new_page()
    tools = await context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": TIMES_SLOWER})
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    await page.goto(table.url + table.path)
    return page


async def tap_to_card(page: Page, table: PlayedTable) -> float:
    """Milliseconds from lifting a finger off the button, to the card's first frame."""
    await page.locator(".tabs").get_by_role("button", name="Moves").tap()
    *_path, actor, key, _start = table.pages[1].place.rolls[1].strip("/").split("/")
    move = page.locator(f"#move-{actor}-{key}")
    if not await move.locator("form").is_visible():
        await move.locator("summary").first.tap()
    button = move.get_by_role("button", name="Roll").first
    await button.wait_for()
    await page.wait_for_timeout(MS_TO_SETTLE)
    await page.evaluate(TIME_THE_NEXT_TAP, table.version + 1)
    await button.tap()
    milliseconds: float = await page.evaluate("tapToCard")
    await table.arrival_of(table.version + 1)
    await table.tidy()
    return milliseconds


async def cheap_phone(bench: Bench) -> Figures:
    crowd = await bench.product(Order(cards=A_FULL_PAGE_OF_CARDS))
    [table], loads = crowd.tables, []
    async with async_playwright() as playwright:
        path = find_chromium(playwright) or pytest.skip("Chromium isn't installed.")
        flags = [*QUIET_NETWORK, *NO_GRAPHICS_CARD]
        async with await playwright.chromium.launch(executable_path=path, args=flags) as browser:
            for _round in range(bench.scale.rounds):
                page = await new_phone(browser, table)
                loads.append(await page.evaluate(LOADING))
                await page.context.close()
            page = await new_phone(browser, table)
            taps = [await tap_to_card(page, table) for _round in range(bench.scale.rounds)]
    return {
        "phone_first_paint_ms": median(each["paint"] for each in loads),
        "phone_first_load_ms": median(each["load"] for each in loads),
        "phone_tap_to_card_ms": median(taps),
        "stale_screens": await crowd.stale_screens(),
    }
