"""Finds every text field that a screen has, in its tabs, its folds and its dialogs."""

import re
from collections.abc import Iterator

from playwright.sync_api import Locator, Page

from tests.browser.accessibility.audit import AT_REST
from tests.browser.accessibility.test_table_screens import unfolded

# A search box only filters a list, and holds nothing to keep.
NOT_WRITTEN = (
    "[type=hidden], [type=checkbox], [type=radio], [type=search], [type=file], [type=range]"
)
TEXT_FIELDS = f":is(textarea, input:not({NOT_WRITTEN})):visible"
DIALOGS_OFFERED = """(scope) => [...scope.querySelectorAll("[data-dialog]")]
  .filter((opener) => opener.checkVisibility()).map((opener) => opener.dataset.dialog)"""


def visit(page: Page, place: str) -> Locator:
    """A place is a pane's id or a dialog's address. All that is folded there is opened."""
    page.wait_for_function(AT_REST)
    if place.startswith("pane-"):
        page.evaluate(
            "id => (document.getElementById('dialog').close(), Tabletop.showTab(id))", place
        )
        return unfolded(page.locator(f"#{place}"))
    page.evaluate("address => Tabletop.openDialog({ address, label: address })", place)
    return unfolded(page.locator("#dialog"))


def tour(page: Page) -> Iterator[tuple[str, Locator]]:
    """Each place and what it shows. Of dialogs that differ only in a number, the first."""
    places = page.locator(".pane").evaluate_all("panes => panes.map((pane) => pane.id)")
    kinds = set()
    for place in places:
        scope = visit(page, place)
        for address in scope.evaluate(DIALOGS_OFFERED) + page.locator(".bar").evaluate(
            DIALOGS_OFFERED
        ):
            if (kind := re.sub(r"/\d+/", "/", address)) not in kinds:
                kinds.add(kind)
                places.append(address)
        yield place, scope
