"""The admin site's scripts, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.editor import add_effect, cell
from tests.browser.table import use_basic_dungeon

MOVES = "/admin/moves/move/"
MAKE_EDITOR = """
from campaigns.accounts import let_run_tables
User.objects.create_superuser('editor', password='open sesame')
let_run_tables(User.objects.create_user('plain-gm', password='open sesame'))
"""


@pytest.fixture(scope="module")
def editor(server):
    server.run("shell", "-c", MAKE_EDITOR)
    use_basic_dungeon(server)


def sign_in(page, name="editor", address="/admin/moves/game/"):
    page.goto(address)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("open sesame")
    page.get_by_role("button", name="Log in").click()
    return page


def open_full_form(page, name):
    """From a page that links to a move of this name."""
    address = page.get_by_role("link", name=name, exact=True).first.get_attribute("href")
    page.goto(f"/admin/moves/move/{re.search(r'[0-9]+', address)[0]}/change/")


def start_full_form(page, game="Dungeon", query=""):
    """From a page that links to the game."""
    address = page.get_by_role("link", name=game, exact=True).first.get_attribute("href")
    page.goto(f"/admin/moves/move/add/?game={re.search(r'[0-9]+', address)[0]}{query}")


def published_move(server, key, game="Dungeon"):
    move = f"Game.objects.get(name='{game}').current.read().moves_by_key['{key}']"
    code = f"print({move}.model_dump_json(exclude_defaults=True))"
    return json.loads(server.run("shell", "-v0", "-c", code).stdout)


def save(page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Save and continue editing").click()


def test_a_move_is_made_refused_and_put_right(editor, server, laptop):
    page = sign_in(laptop())
    start_full_form(page)
    page.locator("#id_name").fill("Take a Leap")
    roll = page.locator("[data-of=steps]")
    expect(cell(roll, "track")).to_be_hidden()
    cell(roll, "stat").select_option(label="DEX")

    page.get_by_role("button", name="Add option").click()
    option = page.locator("[data-of=options]")
    hurt = add_effect(option, "Lose HP, ignoring armour")
    cell(hurt, "size").fill("2")
    cell(option, "label").fill("It hurts")
    mixed = page.locator("[data-of=outcomes]").nth(1)
    pick = mixed.locator("[data-of=steps]", has=page.locator("strong", has_text="Pick from"))
    cell(pick, "least").fill("2")
    cell(add_effect(mixed, "Add a line to the card"), "text").fill("First")
    mixed.get_by_role("button", name="Move up").last.click()
    save(page)

    expect(pick).to_contain_text("Nobody can pick 2")
    cell(pick, "least").fill("1")
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was added")
    move = published_move(server, "take-a-leap")
    assert move["start"] == [{"kind": "roll", "stat": "dex"}]
    assert [step["kind"] for step in move["outcomes"][1]["steps"]] == ["note", "choose"]
    steps = [{"kind": "track", "track": "hp", "amount": -2}]
    assert move["lists"] == {"options": [{"key": "it-hurts", "label": "It hurts", "steps": steps}]}


def test_what_the_game_lacks_is_made_without_leaving_the_form(editor, server, laptop):
    page = sign_in(laptop())
    start_full_form(page)
    page.locator("#id_name").fill("Push Your Luck")
    page.get_by_role("button", name="Make a missing stat").click()
    with Audit() as audit:
        audit(page.get_by_role("dialog"), "making a part")
    page.get_by_label("What it is called").fill("Luck")
    page.locator("[data-gives=make]").select_option("stats")
    page.get_by_role("button", name="Make it", exact=True).click()
    cell(page.locator("[data-of=steps]"), "stat").select_option(label="Luck")

    page.locator("[data-of=outcomes]").first.get_by_role("button", name="Add an effect").click()
    page.keyboard.type("Debt")
    page.get_by_role("button", name="Not here? Make it").click()
    page.locator("[data-gives=make]").select_option("tracks")
    page.get_by_label("What it is called").press("Enter")
    page.get_by_role("button", name="Gain Debt").click()
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was added")
    move = published_move(server, "push-your-luck")
    assert move["start"] == [{"kind": "roll", "stat": "luck"}]
    assert move["outcomes"][0]["steps"] == [{"kind": "track", "track": "debt"}]
    page.goto(f"{MOVES}?q=Push+Your+Luck")
    page.get_by_role("link", name="Push Your Luck").click()
    page.get_by_role("link", name="History").click()
    with Audit() as audit:
        audit(page.get_by_text("Move added:"), "a move's history")


def test_effects_are_found_by_search_and_need_no_signs(editor, server, phone):
    page = sign_in(phone())
    start_full_form(page)
    page.locator("#id_name").fill("Mend")
    success, mixed, miss = (page.locator("[data-of=outcomes]").nth(n) for n in range(3))
    success.get_by_role("button", name="Add an effect").click()
    page.keyboard.type("+1 forw")
    with Audit() as audit:
        audit(page.get_by_role("button", name="Take +1 forward"), "adding an effect")
    page.get_by_role("searchbox").press("Enter")

    hurt = add_effect(mixed, "Lose HP, ignoring armour")
    expect(cell(hurt, "amount")).to_be_hidden()
    cell(hurt, "direction").select_option(label="Heal")
    cell(hurt, "size").fill("2")
    expect(miss).to_contain_text("Every miss marks 1 XP")
    add_effect(miss, "Mark XP")
    expect(miss).to_contain_text("mark it twice")
    miss.get_by_label("usual miss").uncheck()
    expect(miss).not_to_contain_text("twice")

    save(page)
    cell(page.locator(".faulty"), "stat").select_option(label="No stat, just the dice")
    expect(cell(hurt, "size")).to_have_value("2")
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was added")
    [forward], healing, xp = (each["steps"] for each in published_move(server, "mend")["outcomes"])
    assert forward["kind"] == "modifier"
    assert healing == [{"kind": "track", "track": "hp", "amount": 2}]
    assert xp == [{"kind": "track", "track": "xp"}]


def test_removing_an_option_takes_its_steps_and_nothing_else(editor, server, phone):
    before = published_move(server, "cast-a-spell")
    page = sign_in(phone(viewport={"width": 320, "height": 640}), address=MOVES)
    open_full_form(page, "Cast a Spell")
    expect(page.locator("[data-of=options] strong", has_text="It tires you")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    tiring = page.locator("[data-of=options]:has(input[value=tiring])")
    tiring.get_by_label("Remove").first.check()
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was changed")
    del before["lists"]["price"][1]
    assert published_move(server, "cast-a-spell") == before


def test_an_outcome_made_anew_keeps_its_steps_through_a_refusal(editor, server, laptop):
    page = sign_in(laptop(), address=MOVES)
    open_full_form(page, "Defy Danger")
    outcomes = page.locator("[data-of=outcomes]")
    outcomes.nth(2).get_by_label("Remove").first.check()
    page.get_by_role("button", name="Add outcome").click()
    cell(outcomes.last, "key").select_option("miss")
    add_effect(outcomes.last, "Remind the GM")
    save(page)
    cell(page.locator(".faulty"), "text").fill("Press on")
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was changed")
    miss = published_move(server, "defy-danger")["outcomes"][-1]
    assert miss == {"key": "miss", "steps": [{"kind": "remind", "text": "Press on"}]}


def test_a_gm_copies_a_game_and_makes_it_their_own(editor, server, phone):
    page = sign_in(phone(), "plain-gm", "/admin/")
    page.get_by_role("link", name="Dungeon", exact=True).click()
    page.get_by_role("link", name="Sneak Past").click()
    expect(page.locator("[data-of=options] strong").first).not_to_be_empty()
    page.get_by_role("link", name="Make my own copy").click()
    page.get_by_label("Name of your copy").fill("Deeper")
    page.get_by_role("button", name="Make my own copy").click()
    expect(page.locator("h1")).to_have_text("Sneak Past")

    page.get_by_role("link", name="Deeper").first.click()
    moves = page.locator(".overview .pills").first.get_by_role("link")
    moves.first.wait_for()
    first, second, third = moves.all_inner_texts()[:3]
    page.get_by_role("link", name="Reorder moves").click()
    page.get_by_role("button", name=f"Move {first} down").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Save the order").click()
    expect(page.locator(".messagelist")).to_contain_text("The order is saved")
    assert moves.all_inner_texts()[:3] == [second, third, first]

    page.goto("/admin/moves/game/")
    start_full_form(page, "Deeper")
    page.locator("#id_name").fill("Sneak Past!")
    expect(page.locator("#id_hook_stat")).to_be_hidden()
    page.locator("#id_use").select_option("hook")
    page.get_by_role("checkbox", name="Defy Danger").check()
    page.locator("#id_hook_stat").select_option(label="INT")
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was added")
    assert published_move(server, "sneak-past-2", "Deeper") == {
        "key": "sneak-past-2",
        "name": "Sneak Past!",
        "use": "hook",
        "hooks_onto": ["defy-danger"],
        "hook_stat": "int",
    }


def add_row(page, noun, rows, **cells):
    page.get_by_role("button", name=f"Add {noun}").click()
    row = page.locator(f"[data-of={rows}]").last
    for name, text in cells.items():
        cell(row, name).fill(text)
    return row


def test_a_playbook_is_written_through_the_forms_alone(editor, server, laptop):
    page = sign_in(laptop(), address="/admin/moves/game/add/?all")
    page.locator("#id_name").fill("Galley")
    add_row(page, "stat", "stats", label="Heat")
    add_row(page, "playbook", "playbooks", label="Cook", stat_lines="Heat +2", maxima="Spice 9")
    track = add_row(page, "track", "tracks", label="Spice", most="4")
    cell(track, "own_most").check()
    cell(track, "damage").select_option("lowers")
    track.get_by_text("More", exact=True).click()
    track.get_by_label("Add to “Comes with").press("ArrowDown")
    expect(track.get_by_role("checkbox", name="Cook")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(track.get_by_role("checkbox", name="Cook")).to_be_checked()
    save(page)

    expect(page.locator(".messagelist")).to_contain_text("Galley")

    def add_to_playbook(use, name):
        page.goto("/admin/moves/game/")
        start_full_form(page, "Galley", f"&playbook=cook&use={use}")
        page.locator("#id_name").fill(name)
        return page.locator("[data-run=start]")

    def save_move():
        save(page)
        expect(page.locator(".messagelist")).to_contain_text("was added")

    add_to_playbook("player", "Apron")
    page.locator("#id_use").select_option("trait")
    expect(page.locator("[data-rows=outcomes]")).to_be_hidden()
    page.get_by_role("heading", name="Armour and damage").click()
    page.locator("#id_armour").fill("1")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Spice 0/9")
    save_move()

    learn = add_effect(add_to_playbook("advance", "Trick"), "Gain a move")
    expect(page.locator("#id_taken")).to_be_hidden()
    page.locator("#id_most_times").fill("1")
    learn.get_by_label("Add to “Only these moves”").select_option(label="Apron")
    save_move()

    add_effect(add_to_playbook("creation", "New"), "Retire a character")
    save_move()
    # A saved step comes with only its own kind's fields.
    question = page.locator("[data-of=steps]")
    question.locator("summary").first.click()
    cell(question, "kind").select_option(label="Ask for words")
    cell(question, "text").fill("What is in the pot?")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("What is in the pot?")
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("was changed")

    for key, use, cells in [
        ("apron", "trait", {"armour": 1}),
        ("trick", "advance", {"most_times": 1, "start": [{"kind": "learn", "moves": ["apron"]}]}),
        ("new", "creation", {"start": [{"kind": "write", "text": "What is in the pot?"}]}),
    ]:
        usual = {"key": key, "name": key.title(), "use": use, "playbook": "cook"}
        assert published_move(server, key, "Galley") == usual | cells
