"""A roll against challenge dice, burned on a phone, as the table and a screen reader get it."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import assert_equals_fresh_load, latest, open_move, press, sit
from tests.engine.table import HOMEBREW


def test_a_miss_is_burned_into_a_strong_hit(server, laptop, phone, tmp_path):
    rules = HOMEBREW["fathoms"].read_text(encoding="utf-8").replace("start: 2,", "start: 8,")
    path = tmp_path / "fathoms.yaml"
    path.write_text(f"{rules}samples: [{{name: Ann, stats: {{nerve: 2}}}}]\n", encoding="utf-8")
    server.run("import", str(path))
    gm, ann = sit(server, laptop, phone, "fathoms", "Ann")

    form = open_move(ann, "Dive")
    expect(form.locator(".shares")).to_contain_text(re.compile(r"beats both\s+23%"))
    server.load_dice(1, 6, 6)
    press(form, "Roll")
    expect(latest(gm).locator(".outcome")).to_contain_text("Miss, if Ann keeps these dice")
    expect(latest(gm).get_by_role("img", name="6, not beaten")).to_have_count(2)

    press(ann, "Burn Tide (8 → 2)")
    for page in (gm, ann):
        expect(latest(page).locator(".outcome")).to_contain_text("Strong hit, with a match")
        expect(latest(page).locator(".total")).to_have_text("8")
        expect(latest(page).get_by_role("img", name="6, beaten")).to_have_count(2)
    assert_equals_fresh_load(gm, ann)
    with Audit() as audit:
        audit(latest(ann), "a roll against challenge dice")
