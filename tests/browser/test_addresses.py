import json

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.table import press, take_seat, tool


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, DJANGO_SETTINGS_MODULE="tests.setup.laptop_settings") as running:
        (running.data_dir / "listener.json").write_text(json.dumps(["0.0.0.0", running.port]))
        yield running


def test_the_gm_picks_another_address_and_the_tv_follows(server, laptop):
    gm, tv = take_seat(laptop(), server.demo()["gm"]), laptop()
    dialog = tool(gm, "More", "TV view")
    press(dialog, "Make its link")
    tv.goto(dialog.get_by_role("link", name="Open it here").get_attribute("href"))
    tv.get_by_role("button", name="Take seat").click()
    expect(tv.locator("#invitation")).to_contain_text(f"http://192.168.1.5:{server.port}/")
    earlier = tv.locator(".qr").inner_html()

    dialog.get_by_text("Try another address").click()
    dialog.get_by_role("button", name="10.8.0.2").press("Enter")
    expect(dialog.locator(".address")).to_contain_text(f"http://10.8.0.2:{server.port}/link/")
    expect(dialog.locator("[aria-current=true]")).to_contain_text("10.8.0.2")
    expect(dialog.locator("[aria-current=true]")).to_be_focused()
    expect(tv.locator("#invitation")).to_contain_text("http://10.8.0.2:", timeout=30_000)
    assert tv.locator(".qr").inner_html() != earlier
    expect(tv.locator("#notice")).to_be_hidden()
