"""The TV as a stage, and the front page's way to a sample table."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import assert_equals_fresh_load, at_table, press, take_seat
from tests.faults.client import Person

SPIES = """window.falls = 0; window.knocks = 0;
  const { animate } = Element.prototype, { start } = OscillatorNode.prototype;
  Element.prototype.animate = function (frames, timing) {
    if (this.matches(".die") && timing.fill) falls++;
    return animate.call(this, frames, timing);
  };
  OscillatorNode.prototype.start = function (when) {
    if (this.type === "triangle") knocks++;
    return start.call(this, when);
  };"""


@pytest.fixture
def table(server, laptop):
    """A prepared sample's TV on a light device, its GM, and two of its players."""
    links = server.demo(prepared=True)
    with ExitStack() as stack:
        seats = (links["gm"], *(seat["link"] for seat in links["seats"][:2]))
        gm, *players = (stack.enter_context(Person(server, link)) for link in seats)
        gm.post("tv/add/").raise_for_status()
        tv = laptop(viewport={"width": 1280, "height": 720}, color_scheme="light")
        tv.add_init_script(SPIES)
        yield take_seat(tv, re.search(r"/link/[\w-]+/", gm.get("tv/").text)[0]), gm, *players


def test_one_play_at_a_time_has_the_stage(server, table):
    tv, gm, wizard, fighter = table
    staged = tv.locator("[data-staged]")
    expect(tv.locator("body")).to_have_css("background-color", "rgb(22, 19, 28)")
    expect(tv.locator(".qr")).to_be_visible()
    expect(staged).to_have_count(0)

    server.load_dice(1, 2, 6, 5)
    wizard.start("sneak-past", words="Under the arches")
    [[miss]] = gm.select("max(number)", "play_play")
    fighter.start("sneak-past", words="Over the wall")
    wizard.post("talk/", words="Well jumped.")
    fighter.start("sneak-past", words="A private errand", secret="on").raise_for_status()
    fighter.gain_xp()
    expect(tv.locator("[data-caption]")).to_have_count(2)
    expect(tv.get_by_text("Well jumped.").first).to_be_visible()
    expect(staged).to_contain_text("Over the wall")
    assert "private errand" not in tv.content()

    gm.post(f"plays/{miss}/consequence/narration/", act=0, words="A stone shifts.")
    expect(staged).to_contain_text("A stone shifts.")
    assert tv.evaluate("[falls, knocks]") == [4, 0]
    wizard.start("pull-strings")
    expect(tv.locator("#party > [data-awaited] .name")).to_have_text("Wizard")

    [[letter]] = gm.select("key", "play_page", "kind = 'handout'")
    gm.post(f"notebook/pages/{letter}/show/").raise_for_status()
    expect(tv.locator(".handout")).to_be_in_viewport(ratio=1)
    expect(staged).to_have_count(0)
    gm.post("end-night/").raise_for_status()
    expect(staged).to_contain_text(re.compile("Previously.*Over the wall", re.DOTALL))
    gm.post("notebook/scene/begin/", name="The old forest").raise_for_status()
    expect(tv.locator(".scenery")).to_have_attribute("src", re.compile("forest"))
    expect(staged).to_have_count(0)
    assert_equals_fresh_load(tv)


def test_sound_is_asked_for_and_reduced_motion_keeps_the_dice_still(server, table):
    tv, _gm, wizard, _fighter = table
    tv.emulate_media(reduced_motion="reduce")
    tv.get_by_label("Sound").check()
    tv.wait_for_function("() => Tabletop.speaker()")
    wizard.post("dice/roll/", formula="10d6")
    dice = tv.locator("[data-staged] .die")
    expect(dice).to_have_count(10)
    expect(dice.last).to_be_in_viewport(ratio=1)
    assert tv.evaluate("[falls, knocks]") == [0, 20]
    server.load_dice(1, 2)
    wizard.start("sneak-past", words="Under the arches")
    with Audit() as audit:
        audit(tv.locator("[data-staged] .total"), "TV with a roll")


def test_a_crowded_roll_keeps_its_dice_and_its_newest_lines_in_sight(server, table):
    tv, gm, wizard, _fighter = table
    tv.emulate_media(reduced_motion="reduce")
    staged = tv.locator("[data-staged]")
    server.load_dice(1, 2)
    wizard.start("sneak-past", words="Under the arches")
    [[miss]] = gm.select("max(number)", "play_play")
    expect(staged.locator(".total")).to_have_attribute("data-plus", "+1")
    for step in range(16):
        gm.post(f"plays/{miss}/consequence/narration/", act=0, words=f"Stone {step} shifts.")
    for newest in (staged.get_by_text("Stone 15"), staged.locator(".roll"), staged.locator("h3")):
        expect(newest).to_be_in_viewport(ratio=0.99)
    assert_equals_fresh_load(tv)


def test_a_screen_reader_finds_the_party_and_the_wings_with_nothing_to_press(table):
    tv = table[0]
    buttons = tv.locator("main button:enabled:not([name=language])")
    assert tv.locator("[inert]").count() == buttons.count() == 0
    assert "Wizard" in tv.get_by_role("region", name="The party").aria_snapshot()


def test_a_visitor_reaches_a_prepared_table_in_one_tap(phone):
    page = phone()
    page.goto("/")
    expect(page.get_by_role("button", name="Join a table")).to_be_in_viewport(ratio=1)
    with Audit() as audit:
        audit(page.locator(".showpiece"), "front page")
        press(page, "Sample table of Staff")
        expect(at_table(page).locator("#scene")).to_contain_text("Ten minutes to opening")
        page.goto("/")
        audit(page.get_by_text("minutes left"), "front page of a visitor with a sample")
