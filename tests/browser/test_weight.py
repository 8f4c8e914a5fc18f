"""What a phone downloads, counted by the browser: headers and compressed bodies."""

import pytest

from moves.builtin import builtin_keys
from tests.browser.table import take_seat
from tests.faults.client import Person

MOST_BYTES = 80_000
A_FULL_PAGE_OF_CARDS = 15


def record_downloads(page):
    session, addresses, sizes = page.context.new_cdp_session(page), [], []
    session.on("Network.requestWillBeSent", lambda event: addresses.append(event["request"]["url"]))
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.send("Network.enable")
    session.send("Network.clearBrowserCache")
    return addresses, sizes


@pytest.mark.parametrize("game", builtin_keys())
def test_a_first_load_is_light_and_a_second_fetches_no_static_file(server, phone, game):
    links = server.demo(game)
    with Person(server, links["gm"]) as gm:
        for _card in range(A_FULL_PAGE_OF_CARDS):
            gm.post("dice/roll/", formula="3d6+1d12").raise_for_status()
    page = take_seat(phone(), links["seats"][0]["link"])
    table = page.url
    page.goto("about:blank")
    addresses, sizes = record_downloads(page)
    page.goto(table, wait_until="networkidle")
    assert MOST_BYTES / 2 < sum(sizes) <= MOST_BYTES
    assert all(address.startswith(f"{server.url}/") for address in addresses)

    page.goto("about:blank")
    page.goto(table, wait_until="networkidle")
    fetched = page.evaluate(
        "performance.getEntriesByType('resource').filter((e) => e.transferSize).map((e) => e.name)"
    )
    assert [address for address in fetched if "/static/" in address] == []
