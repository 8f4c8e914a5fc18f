"""The card that a miss gives the GM, worked through its own buttons."""

import pytest

from moves.exporting import export_yaml

HIDDEN = "Zugzwang rising"


def miss(cast, dice, **form):
    dice.load(1, 1)
    cast.actor.start("sneak-past", **form)
    return cast.number


def misses(cast):
    return [part for part in cast.gm.screen().values() if part.attrs["data-slot"] == "reminders"]


def button(root, label):
    for form in root.all("form", "hx-post"):
        for each in form.all("button"):
            if label in each.text:
                return form, each
    raise AssertionError(f"No “{label}” in: {root.text}")


def tap(cast, label, root=None, **typed):
    form, pressed = button(root or misses(cast)[0], label)
    hidden = (each for each in form.all("input") if each.attrs.get("type") == "hidden")
    data = {e.attrs["name"]: e.attrs["value"] for e in (*hidden, pressed) if "name" in e.attrs}
    return cast.gm.post(form.attrs["hx-post"], **data | typed)


def hp(person):
    return person.sheet.value(person.table.rules.part("tracks", "hp"))


def test_the_card_says_what_was_tried_and_offers_the_games_moves(cast, dice):
    miss(cast, dice)
    (card,) = misses(cast)
    assert f"{cast.actor.sheet.name} missed. Your move. Sneak Past" in card.text
    assert all(move in card.text for move in cast.table.rules.gm_moves)
    assert "Your move" not in cast.actor.get("snapshot").text
    tap(cast, "Said it aloud")
    assert misses(cast) == []


def test_a_foes_blow_is_one_tap_and_undo_covers_it(cast, dice):
    cast.gm.post("bring-in", "toll-goblin")
    before, number = hp(cast.actor), miss(cast, dice)
    dice.load(4)
    tap(cast, "strikes")
    assert cast.number == number
    assert "strikes" in cast.other.card(number)
    assert hp(cast.actor) < before
    cast.gm.post("undo", number)
    assert (hp(cast.actor), misses(cast)) == (before, [])


def test_consequences_follow_one_another_until_the_gm_speaks(cast, dice):
    number = miss(cast, dice)
    tap(cast, "Angry")
    tap(cast, "Charge a cost")
    dice.load(1, 1)
    tap(cast, "Roll a complication")
    tap(cast, "Tell the table", words="<b>The rope parts.</b>")
    told = cast.other.card(number)
    for words in ("marks Angry", "Charge a cost", "The floor gives way", "<b>The rope parts.</b>"):
        assert words in told
    assert misses(cast) == []


def test_whispered_narration_reaches_only_the_roller(cast, dice):
    number = miss(cast, dice)
    tap(cast, "Tell the table", words="You are followed.", whisper="on")
    assert "You are followed." in cast.actor.card(number)
    assert "You are followed." not in cast.other.get("snapshot").html


def test_a_hidden_clocks_name_reaches_no_player(cast, dice, sent):
    people = (cast.actor, cast.other, cast.tv)
    cast.gm.post("add-clock", name=HIDDEN, size=2, secret="on")
    number = miss(cast, dice)
    assert "0 → 1 of 2" in button(misses(cast)[0], HIDDEN)[1].text
    tap(cast, HIDDEN)
    tap(cast, HIDDEN)
    assert cast.table.clocks.get().filled == 2
    assert HIDDEN in cast.gm.card(number)
    pages = [each.get("snapshot").html for each in people]
    pages += [cast.actor.get("log").html, cast.actor.get("recap", 1).html]
    cast.gm.post("undo", number)
    assert cast.table.clocks.get().filled == 0
    for message in (each for each in sent if "fragments" in each):
        for person in people:
            pages += [message["fragments"][at] for at in message["audiences"][person.audience]]
    assert HIDDEN not in "".join(pages)


def test_the_card_offers_only_what_the_gm_has_brought_in(cast, dice):
    cast.gm.post("add-page", kind="npc", name="Eel", damage="d6", count=3, lines="Drag them under")
    cast.gm.post("add-page", kind="threat", name="The tide", size=2, lines="Wet feet\nNo air")
    cast.gm.post("add-page", kind="table", name="Omens", lines="A gull screams.")
    keys = dict(cast.table.pages.values_list("kind", "key"))
    number = miss(cast, dice)
    assert not any(name in misses(cast)[0].text for name in ("Eel", "Omens"))
    cast.gm.post("show-page", keys["npc"])
    cast.gm.post("show-page", keys["threat"])
    cast.gm.post("offer-table", keys["table"], on="on")
    offered = misses(cast)[0].text
    assert (offered.count("strikes"), offered.count("Drag them under")) == (1, 1)
    assert "0 → 1 of 2 · Wet feet" in offered
    dice.load(1)
    for label in ("Drag them under", "The tide", "Roll on Omens"):
        tap(cast, label)
    told = cast.other.card(number)
    assert all(words in told for words in ("Drag them under", "Wet feet", "A gull screams."))
    assert "No air" not in told


def test_a_mixed_result_asks_nothing_but_can_hurt_anyone(cast, dice):
    dice.load(4, 4)
    cast.actor.start("sneak-past")
    cast.gm.answer(picks="suspicious")
    assert misses(cast) == []
    before = hp(cast.other)
    dialog = cast.gm.get("consequences", cast.number, on=cast.other.key).root
    dice.load(3)
    tap(cast, "d6", dialog, piercing="on")
    assert hp(cast.other) == before - 3


def test_older_misses_shrink_to_a_row_that_opens_the_same_options(cast, dice):
    first, *_later = (miss(cast, dice) for _each in range(3))
    oldest = misses(cast)[-1]
    assert ["Charge a cost" in each.text for each in misses(cast)] == [True, True, False]
    dialog = cast.gm.get(oldest.all(having="data-dialog")[0].attrs["data-dialog"]).root
    tap(cast, "Tell the table", dialog, words="Too late.")
    assert "Too late." in cast.other.card(first)
    assert len(misses(cast)) == 2


@pytest.mark.parametrize("game_key", ["staff"])
def test_a_game_with_no_damage_offers_the_track_that_it_dreads(cast, dice):
    dice.load(1, 1)
    cast.actor.start("attune")
    cast.actor.answer()
    offered = [each.text for each in misses(cast)[0].all("summary")]
    assert offered == ["Stress", "A Condition"]
    before = cast.actor.sheet.tracks.get("stress", 0)
    tap(cast, "+2")
    tap(cast, "Mark", name="Glowing")
    assert (cast.actor.sheet.tracks["stress"], cast.actor.sheet.special) == (
        before + 2,
        ("Glowing",),
    )


def test_gm_moves_travel_in_a_games_file(cast):
    assert "gm_moves:\n  - Show danger coming\n" in export_yaml(cast.table.rules)


def test_a_first_table_says_what_to_do_next(cast):
    assert "Done. They are in the party." in cast.gm.screen()["the-first-steps"].text
    assert "the-first-steps" not in cast.actor.screen()
    cast.gm.post("end-night")
    assert "the-first-steps" not in cast.gm.screen()


def test_the_last_consequence_is_taken_back_from_the_card_or_the_dialog(cast, dice):
    before, number = hp(cast.actor), miss(cast, dice)
    assert "Take back" not in misses(cast)[0].text
    tap(cast, "Angry")
    cast.gm.post("consequence-harm", number, act=0, on=cast.actor.key, damage="5")
    card = misses(cast)[0]
    tap(cast, "Take back", card)
    tap(cast, "Take back", card, expect=409)
    assert (hp(cast.actor), cast.actor.sheet.conditions) == (before, {"angry": "marked"})

    tap(cast, "Tell the table", words="The ferryman is the traitor.")
    tap(cast, "Take back", cast.gm.get("consequences", number).root)
    assert "ferryman" not in cast.actor.get("snapshot").html
    assert cast.actor.sheet.conditions == {"angry": "marked"}


def test_a_hidden_page_counts_as_preparation(cast):
    assert "Begun" not in cast.gm.get("preparation").text
    cast.table.pages.create(kind="place", name="The ferry")
    assert "Begun" in cast.gm.get("preparation").text
