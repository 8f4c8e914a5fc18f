"""Talk and the Discord webhook, through a real server, whose own thread does the sending."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.table import assert_equals_fresh_load, latest, press, sit, tab, tool
from tests.discord_stand_in import TOKEN, StandIn

from .audit import Audit
from .test_speech import news


@pytest.fixture(scope="module")
def discord():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def server(tmp_path_factory, discord):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, TABLETOP_WEBHOOK_ORIGINS=discord.origin) as running:
        yield running


def box(page):
    return page.get_by_role("textbox", name="Say or whisper")


def say(page, words):
    box(page).fill(words)
    box(page).press("Enter")
    expect(box(page)).to_have_value("")


def test_talking_and_whispering(server, laptop, phone):
    def listening_phone():
        page = phone()
        page.add_init_script(path=Path(__file__).with_name("listen.js"))
        return page

    gm, wizard, thief = sit(server, laptop, listening_phone, "dungeon", "Wizard", "Thief")
    tab(wizard, "Table")
    say(wizard, "Nobody mentioned a second bridge.")
    say(gm, "Five minutes for tea.")
    first, second = news(thief)
    assert first == "Wizard Nobody mentioned a second bridge"
    assert second.endswith("(GM) Five minutes for tea")

    box(wizard).click()
    wizard.get_by_role("checkbox", name="Whisper").check()
    wizard.get_by_label("Whisper to").select_option(index=1)
    say(wizard, "Keep the key.")
    expect(wizard.get_by_label("Whisper to")).to_be_hidden()
    expect(box(wizard)).to_have_attribute("placeholder", re.compile("^Whisper · To Thief"))
    expect(thief.locator("#toast")).to_have_text("Wizard whispers to Thief: Keep the key.")
    expect(thief.locator("[data-whispered]")).to_have_text(re.compile("^Table"))
    assert news(thief) == ["Wizard whispers to Thief Keep the key"]

    # The next line is a whisper too, even after a lost answer and a reload.
    wizard.route("**/talk/", lambda route: (route.fetch(), route.abort()), times=1)
    box(wizard).fill("And say nothing.")
    box(wizard).press("Enter")
    expect(wizard.locator("#notice")).to_contain_text("No answer")
    wizard.reload()
    expect(box(wizard)).to_have_value("And say nothing.")
    expect(wizard.get_by_role("checkbox", name="Whisper")).to_be_checked()
    box(wizard).press("Enter")
    expect(wizard.locator("#notice")).to_contain_text("had gone through")
    press(wizard, "OK")
    tab(thief, "Table")
    expect(thief.locator("[data-whispered]")).to_have_count(0)
    expect(thief.locator(".whispered")).to_have_count(2)

    box(wizard).click()
    with Audit() as audit:
        audit(wizard.get_by_label("Whisper to"), "whispering")
        press(latest(gm), "Remove these words")
        press(gm.locator("#dialog"), "Remove these words")
        expect(latest(thief)).to_contain_text("(removed)")
        assert_equals_fresh_load(gm, thief)


def test_a_webhook_delays_nothing_and_outlasts_a_restart(server, laptop, phone, discord):
    [gm] = sit(server, laptop, phone, "dungeon")
    dialog = tool(gm, "More", "Table settings", "Post to Discord")
    dialog.get_by_label("The webhook’s address").fill(discord.address)
    press(dialog, "Turn it on")
    press(dialog, "Send a test")
    with Audit() as audit:
        audit(dialog.get_by_text("The last message arrived"), "webhook")
    press(dialog, "Close")
    assert TOKEN not in gm.content() + gm.evaluate("JSON.stringify(sessionStorage)")

    discord.answering.clear()
    discord.script = [(429, {"retry_after": 600}, {})]
    say(gm, "one")
    discord.wait_for("one")
    say(gm, "two")
    discord.answering.set()
    dialog = tool(gm, "More", "Table settings", "Post to Discord")
    expect(dialog).to_contain_text("asked for a long pause")

    server.stop()
    code = "from django.db.models.functions import Now; Webhook.objects.update(not_before=Now())"
    server.run("shell", "-c", code)
    server.start()
    discord.wait_for("two")
    assert [each.text.split()[-1] for each in discord.requests[1:]] == ["one", "one", "two"]
    assert TOKEN not in server.output
