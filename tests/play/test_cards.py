"""What a card tells at a glance, what waits in its working, and the order of a form."""

from random import Random

import pytest

from characters import display
from moves.builtin import builtin_keys
from moves.engine import Game, Sheet, owning, rules

from .markup import Node, parse
from .routes import then_undone
from .test_roll_size import play_out

staff = pytest.mark.parametrize("game_key", ["staff"])


def card_seen_by(person, cast):
    return person.screen()[f"card-{cast.number}"]


def folded_shut(node):
    children = node.all("summary")[:1] if node.tag == "details" else node.children
    return Node(
        children=[folded_shut(each) if isinstance(each, Node) else each for each in children]
    )


def glance_and_working(cast):
    card = card_seen_by(cast.other, cast)
    return folded_shut(card).text, " ".join(each.elements[1].text for each in card.all("details"))


def offer_a_twist(cast, dice):
    dice.load(1, 2, 6)
    cast.actor.start("study")
    cast.other.post("help", cast.number, cast.other.key, "twist-fate", act=0, place=1)


@staff
def test_a_swap_of_like_for_like_is_allowed_but_not_offered(cast, dice):
    dice.load(1, 2, 1)
    cast.actor.start("study")
    cast.other.post("help", cast.number, cast.other.key, "twist-fate", act=0, place=1)
    cast.gm.answer(picks="approve")
    screen = cast.actor.get("table").text
    offers = ("Swap the 1 for the 1", "Swap the 2 for the 1", "Swap neither")
    assert [each in screen for each in offers] == [False, True, True]
    prompts = {prompt.kind: (cast.number, prompt.token) for prompt in cast.play.prompts}
    cast.actor.answer(prompts["die"], picks="1")
    assert "swaps 1 → 1" in cast.actor.card()


@staff
def test_help_is_one_chip(cast, dice):
    offer_a_twist(cast, dice)
    cast.gm.answer(picks="approve")
    prompts = {prompt.kind: (cast.number, prompt.token) for prompt in cast.play.prompts}
    cast.actor.answer(prompts["die"], picks="1")
    glance, working = glance_and_working(cast)
    assert glance.count("Waiter · Twist Fate") == 1
    for told in ("Approved by the DM", "+1 Stress", "Rolls a 6", "swaps 1 → 6", "Dice: 6, 2"):
        assert (told in glance, told in working) == (False, True), told


@staff
def test_help_that_was_declined_says_so(cast, dice):
    offer_a_twist(cast, dice)
    cast.gm.answer(picks="decline")
    glance, working = glance_and_working(cast)
    assert "Withdrawn: Waiter · Twist Fate" in glance
    assert "Declined by the DM" in working


def test_amendments_fold_together_with_what_they_took_back(cast, dice):
    dice.load(1, 1)
    cast.actor.start("sneak-past")
    assert "+1 XP" in glance_and_working(cast)[0]
    cast.gm.post("amend", cast.number, act=0, change="1")
    assert "Amended: GM +1" in glance_and_working(cast)[0]
    cast.gm.post("amend", cast.number, act=0, quality="success")
    glance, working = glance_and_working(cast)
    assert ("Amended 2 times" in glance, "XP" in glance, "Sam" in glance) == (True, False, False)
    for told in ("DEX +1 GM +1 Total: 4", "Amended: Success by Sam (GM)", "No longer true: +1 XP"):
        assert told in working


@staff
def test_an_amendment_of_an_opposed_roll_is_laid_at_neither_door(cast, dice):
    dice.load(6, 6, 1, 1)
    cast.actor.start("brawn", against=cast.other.key)
    cast.other.answer(picks="finesse")
    cast.gm.post("amend", cast.number, act=1, change="1")
    workings = [each.text for each in card_seen_by(cast.other, cast).all("details")]
    assert ["Amended" in text for text in workings] == [False, False, True]
    assert ["DM +1" in text for text in workings] == [False, True, True]


@pytest.mark.parametrize(
    ("damage", "armour", "told", "worked"),
    [
        ("d6", "2", "−1 HP (6 → 5) · 3, less 2 for armour", "d6 = 3, less armour 2 = 1"),
        ("3", "2", "−1 HP (6 → 5) · 3, less 2 for armour", "3, less armour 2 = 1"),
        ("2", "0", "−2 HP (6 → 4)", "Damage → Wizard: 2"),
    ],
)
def test_a_blow_is_one_line_and_its_sum_is_in_the_working(cast, dice, damage, armour, told, worked):
    cast.gm.post("write-field", cast.actor.key, key="armour", words=armour, was="0")
    dice.load(1, 1, *[3] * (damage == "d6"))
    cast.actor.start("sneak-past")
    cast.gm.post("consequence-harm", cast.number, act=0, on=cast.actor.key, damage=damage)
    glance, working = glance_and_working(cast)
    assert (glance.endswith(told), "Damage" in glance, worked in working) == (True, False, True)


def test_a_blow_that_costs_nothing_keeps_its_sum(cast, dice):
    cast.gm.post("write-field", cast.actor.key, key="armour", words="2", was="0")
    dice.load(1, 1)
    cast.actor.start("sneak-past")
    cast.gm.post("consequence-harm", cast.number, act=0, on=cast.actor.key, damage="2")
    assert "2, less armour 2 = 0" in glance_and_working(cast)[0]


def test_a_gm_signs_dice_and_changes_to_a_pc_but_not_the_running_of_the_scene(cast):
    cast.gm.post("end-scene")
    assert "by Sam" not in cast.other.card()
    cast.gm.post("count", cast.actor.key, group="tracks", key="hp", by=-1)
    assert "by Sam" in cast.other.card()


@pytest.mark.parametrize(
    ("npc", "most", "harm", "shown"),
    [(True, 14, 0, "14/14"), (True, 14, 5, "9/14"), (True, 14, 20, "0/14"), (False, 14, 5, "5/14")],
)
def test_a_foe_shows_what_it_has_left(npc, most, harm, shown):
    track = rules.Track(key="harm", label="Harm", holders="everyone", damage="raises", most=most)
    game = Game(key="bout", name="Bout", tracks=(track,))
    sheet = Sheet(id="1", name="Crab", npc=npc, tracks={"harm": harm})
    assert [gauge.text for gauge in display.glance(game, sheet)["gauges"]] == [shown]


def test_a_face_marks_its_card_its_prompt_its_row_and_a_note_about_it(cast):
    character = cast.table.characters.get(pk=cast.actor.key)
    cast.actor.post("save-face", cast.actor.key, colour="lime", emblem="anchor")
    cast.actor.start("aid-a-pc", target=cast.other.key)
    marked = [f"card-{cast.number}", f"prompt-{cast.play.prompts[0].token}"]
    cast.actor.post(
        "condition", character.key, key=cast.table.rules.conditions[0].key, mark="marked"
    )
    marked += [f"card-{cast.number}", f"member-{character.key}"]
    for screen in (cast.actor.screen(), cast.gm.screen()):
        for part in marked:
            drawn = [use.attrs["href"] for use in screen[part].all("use")]
            assert any(address.endswith("#anchor") for address in drawn), part


def fields_left_behind(form):
    """Those after the last button that sends them, and an option's words after its own button."""
    controls = [
        each for each in form.all() if each.tag in ("input", "select", "textarea", "button")
    ]
    sent, late = set(), []
    for control in controls:
        name, kind = control.attrs.get("name", ""), control.attrs.get("type")
        if kind == "submit" and "hidden" not in control.attrs:
            sent.add(f"blank-{control.attrs.get('value')}")
            late = [each for each in late if each in sent and each.startswith("blank-")]
        elif control.tag != "button" and kind != "hidden":
            late += [name] if name in sent or not name.startswith("blank-") else []
    return late


@pytest.mark.parametrize(
    ("markup", "late"),
    [
        ('<input name="a"><button type="submit"></button>', []),
        ('<button type="submit"></button><input name="a">', ["a"]),
        (
            '<button type="submit" value="a"></button><input name="blank-a">'
            '<button type="submit" value="b"></button>',
            ["blank-a"],
        ),
    ],
)
def test_a_field_that_is_left_behind_is_noticed(markup, late):
    assert fields_left_behind(parse(markup)) == late


@pytest.mark.parametrize("game_key", builtin_keys())
def test_nothing_to_fill_in_sits_below_the_button_that_commits_it(cast, dice):
    dice.fallback = lambda sides: min(sides, 4)
    game, sheet, forms = cast.table.rules, cast.actor.sheet, []
    for move in (each for each in game.moves if each.use == "player"):
        if not owning.owns(game, sheet, move):
            continue
        forms += parse(cast.actor.get("move-form", cast.actor.key, move.key).html).all("form")
        with then_undone(cast.actor):
            for _reply in play_out(cast, cast.actor, move, Random(0)):
                for person in (cast.gm, cast.other):
                    asked = (
                        p for k, p in person.screen().items() if k.startswith(("prompt", "help"))
                    )
                    forms += [form for part in asked for form in part.all("form")]
    assert any("/answer/" in form.attrs["hx-post"] for form in forms)
    assert {
        form.attrs["hx-post"]: late for form in forms if (late := fields_left_behind(form))
    } == {}
