"""What the page says of each effect, and how it is corrected."""

import json

import pytest
from django.urls import reverse

from moves.admin import history
from moves.admin.writing.chips import Board
from moves.admin.writing.questions import questions
from moves.engine import RefusalError, find, rules
from moves.writing import Correction, catalogue, correct
from tests.installing import basic_dungeon

from .desk import Desk
from .test_page import Page, rules_now

HARM = rules.Track(key="harm", label="Harm", most=6, damage="raises", holders="everyone")
BARE = rules.Game(key="waste", name="Waste", tracks=[HARM])
ARMOURED = BARE.but(moves=[rules.Move(key="hide", name="Hide", use="trait", armour=1)])


def write(words, game=ARMOURED):
    return Desk(game, f"Try\nWhen you try, {words}.")


def chips(desk):
    rows = Board(desk.reading, catalogue(desk.reading.game)).rows()
    return [chip for row in rows for chip in row.chips if chip.is_effect or chip.restoral]


def told(desk):
    return [(chip.label, chip.whom, chip.armour) for chip in chips(desk)]


def adjust(desk, **how):
    [chip] = chips(desk)
    asked = Correction.model_validate_json(chip.removal).but(adjusts=True, **how)
    desk.script = correct(desk.reading, asked)


@pytest.mark.parametrize("game", [BARE, ARMOURED], ids=["bare", "armoured"])
@pytest.mark.parametrize("amount", ["2", "1d6"])
def test_picking_and_typing_the_same_words_give_the_same_step(game, amount):
    offers = [offer for offer in catalogue(game) if "Harm" in offer.pattern]
    assert [offer.label for offer in offers] == ["Take Harm", "Deal Harm", "Heal Harm"]
    for offer in offers:
        words, picked = offer.pattern.format(amount=amount), write("say how", game)
        picked.correct(run="start", effect=offer.effect, amount=amount)
        assert picked.reading.move.start == write(words.lower(), game).reading.move.start
        assert [chip.label for chip in chips(picked)] == [words]


def test_no_two_offers_look_alike():
    labels = [offer.label for offer in catalogue(basic_dungeon())]
    assert len(set(labels)) == len(labels)
    assert [label for label in labels if label.startswith("Heal")][:1] == ["Heal HP"]
    assert not [label for label in labels if label.startswith("Heal 1d6")]


def test_armour_is_switched_on_the_effect():
    desk = write("take 2 harm")
    for armour in ("less armour", "ignoring armour", "less armour"):
        assert told(desk) == [("Take 2 Harm", "you", armour)]
        desk.script = correct(desk.reading, Correction.model_validate_json(chips(desk)[0].rearming))
    assert desk.reading.move.start == write("take 2 harm ignoring armour").reading.move.start
    desk.reword("take 2", "take 3")
    assert told(desk) == [("Take 3 Harm", "you", "ignoring armour")]
    assert told(write("take 2 harm", BARE)) == [("Take 2 Harm", "you", "")]


@pytest.mark.parametrize(
    ("words", "how", "then"),
    [
        ("heal 1 harm", {"who": "target"}, ("Heal 1 Harm (the target)", "", "")),
        ("heal 1 harm", {"amount": "1d4"}, ("Heal 1d4 Harm", "you", "")),
        ("take 2 harm", {"who": "target"}, ("Deal 2 Harm", "the target", "less armour")),
        ("deal 2 harm", {"who": "self", "amount": "\uff13"}, ("Take 3 Harm", "you", "less armour")),
        ("take 2 harm", {"who": "everyone"}, ("Take 2 Harm (everyone)", "", "ignoring armour")),
        ("take +1 forward", {"amount": "2"}, ("Take +2 forward", "", "")),
        ("hold 1", {"amount": "3"}, ("Hold 3", "", "")),
    ],
)
def test_the_amount_and_whom_are_changed_directly(words, how, then):
    desk = write(words)
    assert chips(desk)[0].amount in words
    assert chips(desk)[0].amount
    adjust(desk, **how)
    assert told(desk)[0] == then
    desk.save()


def test_a_price_stays_a_price_and_a_bad_amount_is_refused():
    desk = write("spend 1 XP", basic_dungeon())
    adjust(desk, amount="2")
    assert desk.chips() == {"start": "Spend 2 XP"}
    for bad in ("0", "lots", "d"):
        with pytest.raises(RefusalError):
            adjust(desk, amount=bad)


def test_a_track_is_made_with_its_start_and_maximum():
    desk = write("spend 1 Mana")
    assert desk.reading.missing[0].start == 3
    [first] = [row for row in Board(desk.reading, []).rows() if row.run == "start"]
    assert [(c.label, c.note) for c in first.chips] == [("Spend 1 Mana", "once the game has it")]
    with pytest.raises(RefusalError, match="can't start at 6, since its maximum is 5"):
        desk.correct(name="Mana", make="tracks", start="6", most="5")
    desk.correct(name="Mana", make="tracks", start="4", most="5")
    mana = find(desk.save()[0].tracks, "mana")
    assert (mana.start, mana.most) == (4, 5)


def test_a_slip_in_a_stat_is_mended_only_where_it_is_rolled():
    reading = write("go to Dax: roll+Dax. On a 10+, fine", basic_dungeon()).reading
    [question] = questions(reading)
    assert (question.near, question.typed, question.meant) == ("DEX", "roll+Dax", "roll+DEX")


def test_a_history_has_the_old_and_new_words_of_that_move_alone(gm, rival, mine, monkeypatch):
    Page(gm, mine, "sneak-past").reword("Nobody saw a thing.", "Unseen.").post()
    Page(gm, mine, "spout-lore").reword("your memory", "old tales").post()
    address = reverse("admin:moves_move_history", args=[mine.moves.get(key="sneak-past").pk])
    page = gm.get(address)
    assert [entry.revision.number for entry in page.context["entries"]] == [2, 1]
    assert "<del>Nobody saw a thing.</del>, now <ins>Unseen.</ins>" in page.text
    assert rival.get(address).status_code == 404
    monkeypatch.setattr(history, "PER_PAGE", 1)
    assert 'href="?from=1"' in gm.get(address).text
    assert [each.revision.number for each in gm.get(f"{address}?from=1").context["entries"]] == [1]


def test_the_full_form_makes_what_the_game_lacks(gm, rival, mine):
    def make(client, **part):
        address = reverse("admin:moves_move_make_part", args=[mine.pk])
        return client.post(address, {"part": json.dumps(part)})

    answer = make(gm, make="tracks", name="Heat", most="4").json()
    assert ["heat", "Heat"] in answer["names"]
    assert "Mark Heat" in dict(answer["ready"])
    assert make(gm, make="tracks", name="heat").json() == {
        "refusal": "The game has “Heat” already."
    }
    assert make(gm, make="moves").json() == {"refusal": "Choose what to make."}
    assert make(rival, make="stats", name="Luck").status_code == 404
    for part, name in (("stats", "Luck"), ("tie_kinds", "Debt"), ("modifiers", "Blessed")):
        make(gm, make=part, name=name)
        assert getattr(rules_now(mine), part)[-1].label == name
