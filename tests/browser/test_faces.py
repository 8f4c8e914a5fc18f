"""Choosing a colour, an emblem and a photo on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import assert_equals_fresh_load, press, sit, tab
from tests.play.photos import BLUE, RED, colour_at, from_a_phone, opened


@pytest.fixture
def pages(server, laptop, phone):
    return sit(server, laptop, phone, "dungeon", "Wizard")


def open_dialog(player):
    tab(player, "Sheet")
    player.locator("[data-dialog*='/faces/']").click()
    dialog = player.locator("#dialog")
    expect(dialog.locator(".picture-preview")).to_have_css("display", "none")
    return dialog


def choose(dialog, content, kind="image/jpeg"):
    file = {"name": "photo", "mimeType": kind, "buffer": content}
    dialog.get_by_label("Photo", exact=True).set_input_files(file)


def save(dialog, watcher):
    """Return the portrait that reaches another screen."""
    press(dialog, "Save")
    expect(dialog).to_be_hidden()
    portrait = watcher.locator("img.face").first
    expect(portrait).to_have_js_property("naturalWidth", 160)
    return watcher.request.get(portrait.get_attribute("src").partition("?")[0]).body()


def touch(page, *moments):
    """Each moment gives the places of the fingers that are down."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*moments, []], strict=True):
        points = [{"x": x, "y": y} for x, y in fingers]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_photo_is_cropped_by_touch_and_outlasts_a_redraw(pages):
    gm, player = pages
    dialog = open_dialog(player)
    choose(dialog, from_a_phone(size=(1600, 1200)))
    dialog.locator(".crop").scroll_into_view_if_needed()
    box = dialog.locator(".crop").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch(player, [(x - 30, y), (x + 30, y)], [(x - 60, y), (x + 60, y)])
    expect(dialog.get_by_role("slider")).to_have_value("2")
    touch(player, *([(x, y + down)] for down in range(-100, 101, 50)))
    with player.expect_response("**/faces/*/"):
        player.evaluate("Tabletop.loadPanels()")
    expect(dialog.locator(".crop")).to_be_visible()
    portrait = save(dialog, gm)
    assert (colour_at(portrait, 0.5, 0.1), colour_at(portrait, 0.5, 0.9)) == (RED, RED)
    assert_equals_fresh_load(gm, player)


def test_a_face_is_made_by_keyboard(pages):
    gm, player = pages
    with Audit() as audit:
        dialog = open_dialog(player)
        dialog.get_by_role("radio", name="Teal").press("Space")
        audit(dialog.get_by_role("radio", name="Anchor"), "face")
        choose(dialog, from_a_phone(size=(1600, 1200)))
        audit(dialog.get_by_role("slider"), "cropping")
        dialog.get_by_role("slider").press("End")
        for _step in range(12):
            dialog.get_by_role("application").press("ArrowDown")
        portrait = save(dialog, gm)
        assert (colour_at(portrait, 0.5, 0.1), colour_at(portrait, 0.5, 0.9)) == (BLUE, BLUE)
        expect(gm.locator("img.face.tint-teal").first).to_be_visible()


def test_what_the_browser_cannot_show_is_left_to_the_server(pages):
    gm, player = pages
    dialog = open_dialog(player)
    choose(dialog, b"a shopping list")
    press(dialog, "Save")
    expect(player.locator("#notice")).to_contain_text("isn't a JPEG")
    choose(dialog, from_a_phone("HEIF", (400, 300)), "image/heic")
    expect(dialog.get_by_text("sent as it is")).to_be_visible()
    portrait = save(dialog, gm)
    assert opened(portrait).size == (300, 300)
    assert (colour_at(portrait, 0.5, 0.1), colour_at(portrait, 0.5, 0.9)) == (RED, BLUE)


def test_scenery_is_shrunk_before_it_is_sent(pages, tmp_path):
    gm, player = pages
    press(gm, "Next scene")
    dialog = gm.locator("#dialog")
    dialog.get_by_role("textbox").fill("The ford")
    # The server would refuse this many bytes.
    (photo := tmp_path / "ford.jpg").write_bytes(from_a_phone(size=(3000, 1500)).ljust(21_000_000))
    dialog.get_by_label("Picture", exact=True).set_input_files(photo)
    expect(dialog.get_by_role("img", name="that you chose")).to_be_visible()
    press(dialog, "Begin the scene")
    address = player.locator("img.scenery[src*='/pictures/']").first.get_attribute("src")
    scenery = player.request.get(address.partition("?")[0]).body()
    assert (opened(scenery).size, colour_at(scenery, 0.5, 0.1)) == ((1024, 2048), RED)
