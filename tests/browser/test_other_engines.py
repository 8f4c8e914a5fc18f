"""Joining and a roll in WebKit, which every iPhone runs, and in Firefox."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import latest, press, tab, take_seat, tool

pytest.importorskip("marionette_driver", reason="These browsers are driven only on Linux.")
from tests.browser import engines

WATCH_FOR_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
# The share of light round a point in a picture, which the GM's Chromium decodes.
BRIGHTNESS = """async ([base64, x, y]) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(8, 8).getContext("2d");
  canvas.drawImage(picture, x - 4, y - 4, 8, 8, 0, 0, 8, 8);
  const greens = canvas.getImageData(0, 0, 8, 8).data.filter((_, place) => place % 4 === 1);
  return greens.reduce((sum, green) => sum + green, 0) / greens.length / 255;
}"""


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_a_player_joins_and_rolls(server, laptop, tmp_path, engine):
    gm = take_seat(laptop(), server.demo()["gm"])
    invitation = tool(gm, "Invite").locator(".address").inner_text()
    press(gm, "Close")
    with engine(tmp_path, "light") as player:
        player.go(invitation)
        player.find("[name=name]").send_keys("Robin")
        player.tap("button", "Join", then="[name=claim]")
        player.tap("[name=claim]", "Thief", then="#table")
        player.run(WATCH_FOR_ERRORS)

        server.load_dice(6, 5)
        player.tap("[data-tab=pane-moves]", then="#pane-moves")
        player.tap("#pane-moves .move > summary", "Pull Strings", then=".move[open] form")
        player.tap(".move[open] .primary", "Roll", then="#pane-table [data-play]")
        player.find("#pane-table [data-play]", "Success")
        expect(latest(gm)).to_contain_text("Thief · Pull Strings")
        expect(latest(gm)).to_contain_text("Success")

        tool(gm, "Ask for a move").get_by_label("Move").select_option(label="Sneak Past")
        press(gm, "Ask Thief")
        player.find(".decision", "Sneak Past")

        player.tap("[data-tab=pane-party]", then="#pane-party")
        assert not player.shown("label", "Vibrate")
        chime = "[data-remember=sound]"
        assert gm.evaluate(BRIGHTNESS, player.picture_of(chime)) > 0.8
        player.tap(chime, then=f"{chime}:checked")
        assert gm.evaluate(BRIGHTNESS, player.picture_of(chime)) < 0.7
        assert player.run("return errors") == []


def test_vibration_is_offered_to_a_phone_but_not_a_laptop(server, laptop, phone):
    first, second, *_ = server.demo()["seats"]
    for page, seat, offered in [(phone(), first, True), (laptop(), second, False)]:
        take_seat(page, seat["link"]).set_viewport_size({"width": 390, "height": 844})
        tab(page, "Party")
        expect(page.get_by_label("Chime")).to_be_visible()
        expect(page.get_by_label("Vibrate")).to_be_visible(visible=offered)
