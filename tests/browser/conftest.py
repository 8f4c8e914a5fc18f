"""Chromium against a real server. Run these apart from the rest: `pytest tests/browser`."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import Server
from tests.browser.table import links_of

CHROMIUM_NAMES = (
    # The same engine with no window round it, which opens a page in under half the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET_NETWORK = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
# Imitating one in software costs more than drawing without.
NO_GRAPHICS_CARD = ("--disable-gpu", "--disable-software-rasterizer")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1400, "height": 850}}
PATIENCE = 15_000  # Milliseconds. It ends a hang; it doesn't measure speed.

expect.set_options(timeout=PATIENCE)


def find_chromium(playwright):
    if chosen := os.environ.get("TABLETOP_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"TABLETOP_CHROMIUM: can't run {chosen}.")
    names = (*CHROMIUM_NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if not path:
            pytest.skip("No Chromium found: install it, or set TABLETOP_CHROMIUM to its path.")
        flags = [*QUIET_NETWORK, *NO_GRAPHICS_CARD]
        chromium = playwright.chromium.launch(executable_path=Path(path), args=flags)
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for each file, whose accounts and games would otherwise meet those of the next."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def links(server):
    return links_of(server)


@pytest.fixture
def open_page(browser, server):
    """Open pages, each with cookies of its own. An uncaught error in one fails the test."""
    contexts, errors = [], []
    seen = len(server.output)

    def open_one(**options):
        context = browser.new_context(**{"base_url": server.url} | options)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
        contexts.append(context)
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()
    server.load_dice()
    # Pytest shows this beside a failure.
    print(server.output[seen:], end="")  # noqa: T201
    assert not errors, f"Uncaught errors in a page: {errors}"


@pytest.fixture
def phone(open_page):
    return lambda **options: open_page(**PHONE | options)


@pytest.fixture
def laptop(open_page):
    return lambda **options: open_page(**LAPTOP | options)
