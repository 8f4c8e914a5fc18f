"""Checks a screen as it stands: axe-core in both themes, then its layout and focus when small.

If AUDIT_PICTURES names a folder, a picture of each screen is saved there.
"""

import os
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text()
FOCUS_FAULTS = Path(__file__).with_name("focus.js").read_text()
NARROW = {"width": 320, "height": 568}
ZOOMED = {"width": 640, "height": 400}  # A laptop of 1280 by 800, at 200%.

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"]
RULES_OF_SIZE = ["target-size", "scrollable-region-focusable"]
RUN_AXE = """async (runOnly) => {
  // Colours that fade from one theme to the other are judged where they end.
  while (document.getAnimations().length) document.getAnimations().forEach((each) => each.finish());
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) =>
    `${id}: ${html.slice(0, 140)} ${failureSummary}`.replace(/\\s+/g, " ")));
}"""
AT_REST = """() => !document.querySelector(".htmx-request, [aria-busy]")
  && !document.getAnimations().length
  && [...document.querySelectorAll("[data-panel]:empty")].every((each) => !each.checkVisibility())
"""
OUT_OF_SIGHT = """() => Math.max(0, ...[...document.querySelectorAll(".pane, dialog")]
  .map((box) => box.scrollHeight - box.clientHeight))"""


def axe(page, only):
    for frame in page.frames:
        # The site's policy refuses a script tag, but doesn't bind the debugger.
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    return page.evaluate(RUN_AXE, only)


def save_picture(page, name):
    if folder := os.environ.get("AUDIT_PICTURES"):
        page.screenshot(path=Path(folder, re.sub(r"\W+", "-", name) + ".png"))


def faults_of(page, name):
    page.wait_for_function(AT_REST)
    size, found = page.viewport_size, {}
    # Axe skips what a fixed screen has scrolled away, so the window is made tall enough for all.
    tall = size | {"height": size["height"] + page.evaluate(OUT_OF_SIGHT)}
    page.set_viewport_size(tall)
    for theme, rules in (("light", RULES_OF_COLOUR), ("dark", WCAG_22_AA)):
        page.emulate_media(color_scheme=theme)
        found[theme] = axe(page, rules)
        save_picture(page, f"{name} {theme}")
    for label, small in (("zoomed", ZOOMED), ("narrow", NARROW)):
        page.set_viewport_size(small)
        found[label] = page.evaluate(LAYOUT_FAULTS, small["width"])
        save_picture(page, f"{name} {label}")
        found[label] += page.evaluate(FOCUS_FAULTS, True)
    found["narrow"] += axe(page, RULES_OF_SIZE)
    page.set_viewport_size(size)
    return [f"{name}, {label}: {fault}" for label, faults in found.items() for fault in faults]


class Audit:
    """Gathers the faults of a whole tour, so that one run shows them all."""

    def __init__(self):
        self.faults = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        assert not self.faults, "\n".join(self.faults)

    def __call__(self, shown, name):
        """`shown` is a locator that only this state of the screen has."""
        shown.first.wait_for()
        self.faults += faults_of(shown.page, name)
