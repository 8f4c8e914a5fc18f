"""WebKit and Firefox as Linux packages them. Playwright drives only its own builds of these."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException

PATIENCE = 30  # Seconds. It ends a hang; it doesn't measure speed.


def _eventually(attempt, passing_errors):
    deadline, failure = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except passing_errors as error:
            failure = error
        time.sleep(0.05)
    raise TimeoutError from failure


class Window:
    """Selenium and Marionette both speak WebDriver, and differ mainly in how they open a page."""

    def __init__(self, driver, go):
        self.driver, self.go = driver, go

    def run(self, script, *arguments):
        if isinstance(self.driver, Marionette):
            return self.driver.execute_script(script, arguments, sandbox=None)
        return self.driver.execute_script(script, *arguments)

    def until(self, attempt, wanted):
        try:
            return _eventually(attempt, (MarionetteException, WebDriverException))
        except TimeoutError:
            shown = self.run("return document.body.innerText")
            pytest.fail(f"Gave up waiting for {wanted}. The page says:\n{shown}")

    def shown(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])].find((each) =>
          each.checkVisibility() && each.textContent.includes(arguments[1]))"""
        return self.run(script, selector, text)

    def find(self, selector, text=""):
        return self.until(lambda: self.shown(selector, text), f"{selector} {text}")

    def picture_of(self, selector):
        """The window as a PNG in base 64, and where in it the element's middle is."""
        script = """arguments[0].scrollIntoView({ block: "center" });
          const { x, y, width, height } = arguments[0].getBoundingClientRect();
          return [x + width / 2, y + height / 2]"""
        middle = self.run(script, self.find(selector))
        if isinstance(self.driver, Marionette):
            return [self.driver.screenshot(full=False), *middle]
        return [self.driver.get_screenshot_as_base64(), *middle]

    def tap(self, selector, text="", *, then):
        """A control that is new or has just moved ignores taps, so tap until `then` shows."""

        def attempt():
            if self.shown(then):
                return True
            if control := self.shown(selector, text):
                control.click()
                time.sleep(0.2)
            return False

        self.until(attempt, f"a tap on {selector} {text} to show {then}")


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} isn't installed: .ci/run names its package.")


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _environment(folder, **more):
    """It keeps a browser away from the user's own files and desktop."""
    buses = dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], "disabled:")
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "NO_AT_BRIDGE": "1", **buses, **more}


@contextmanager
def webkit(folder, theme):
    driver_path = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
    )
    options.add_argument("--automation")
    xvfb = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with _running(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        environment = _environment(folder, DISPLAY=display, GTK_THEME=f"Adwaita:{theme}")
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_rect(width=450, height=900)
            yield Window(driver, driver.get)


@contextmanager
def firefox(folder, theme):
    preferences = {
        "layout.css.prefers-color-scheme.content-override": ("dark", "light").index(theme),
        "marionette.port": 0,
        # The server is at a bare address, so this stops only Firefox's calls home.
        "network.dns.disabled": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (folder / "user.js").write_text("\n".join(lines))
    program = _program("firefox-esr", "firefox")
    with _running(
        [program, "--headless", "--marionette", "--no-remote", "--profile", folder],
        env=_environment(folder),
    ):
        port = _eventually((folder / "MarionetteActivePort").read_text, FileNotFoundError)
        driver = Marionette(port=int(port))
        driver.start_session()
        try:
            driver.set_window_rect(width=500, height=900)
            yield Window(driver, driver.navigate)
        finally:
            driver.cleanup()
