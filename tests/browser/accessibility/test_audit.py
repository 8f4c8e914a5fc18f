"""The audit finds each kind of fault, when one is put into a sound page."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import faults_of
from tests.browser.table import take_seat

RESTYLE = """(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}"""
BAD_STYLES = {
    "light: color-contrast": "@media (prefers-color-scheme: light) { h1 { color: #eee } }",
    "dark: color-contrast": "@media (prefers-color-scheme: dark) { h1 { color: #222 } }",
    "narrow: target-size": """@media (width < 21rem) { form.stack, .field { gap: 0 }
        form :is(input, .button) { all: revert !important; height: 9px !important } }""",
    "narrow: the page scrolls sideways": "h1 { width: 400px }",
    "zoomed: cut off": "h1 { max-height: 3vh; overflow: hidden }",
    "zoomed: no focus ring": ":focus-visible { outline: none }",
    "zoomed: focus hidden": "body::after { content: ''; position: fixed; inset: 0 0 50% }",
}


@pytest.mark.parametrize(("fault", "css"), BAD_STYLES.items(), ids=list(BAD_STYLES))
def test_a_bad_style_is_found(laptop, fault, css):
    page = laptop()
    page.goto("/sign-in/")
    page.evaluate(RESTYLE, css)
    assert fault in "\n".join(faults_of(page, "spoilt"))


def test_bad_markup_is_found(laptop):
    page = laptop()
    page.goto("/sign-in/")
    page.locator("label").first.evaluate("label => label.remove()")
    page.get_by_role("button", name="Sign in").evaluate("button => button.tabIndex = -1")
    found = "\n".join(faults_of(page, "spoilt"))
    assert "dark: label" in found
    assert "out of the keyboard's reach" in found


def test_a_fault_is_found_in_the_part_of_a_pane_that_is_scrolled_away(server, phone):
    page = take_seat(phone(), server.demo()["seats"][0]["link"])
    expect(page.get_by_role("link", name="Rulebook").first).not_to_be_in_viewport()
    page.evaluate(RESTYLE, "#pane-moves a.button { color: var(--line) }")
    assert "dark: color-contrast: <a" in "\n".join(faults_of(page, "spoilt"))
