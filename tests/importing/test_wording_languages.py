"""Rolls, ranges and lists in languages other than English."""

import pytest

from moves.importing.text import language_note, read_move

from .wording import imported, picks

LIST = "\n\n- alfa\n- beta\n- gamma"
MOVES = {
    "Fuerza": "Cuando remas, tira + Fuerza. Con 10 o más, elige dos. Con 7 a 9, el DJ elige una:",
    "Des": "Quando você rema, role+Des. Com 10+, escolha até 2. Com 7–9, o mestre escolhe 1:",
    "STÄ": "Wenn du ruderst, würfle +STÄ. Bei einer 10+ wähle zwei. Bei 7-9 wählt die SL 1:",
    "Ruse": "Lorsque tu rames, lance 2d6+Ruse. Sur un 10+, choisis-en 2."
    " Sur 7-9, le MJ choisit 1 :",
    "FOR": "Quando remi, tira+FOR. Con un 10+, scegline due. Con un 7-9, il GM sceglie 1:",
    "SIŁ": "Kiedy wiosłujesz, rzuć+SIŁ. Przy 10+ wybierz dwie. Przy 7–9 MG wybiera 1:",
    "Styrka": "När du ror, slå+Styrka. På 10+ väljer du två. På 7–9 väljer SL en:",
    "근력": "노를 저을 때 2d6+근력으로 판정합니다. 10 이상이면 둘을 고릅니다."
    " 7~9이면 마스터가 1개를 고릅니다:",
    "Voima": "Kun soudat venettä, heitä+Voima. Tuloksella 10+, poimi 2."
    " Tuloksella 7-9, GM poimi 1:",
}


@pytest.mark.parametrize("stat", MOVES)
def test_a_roll_its_ranges_and_its_picks(stat):
    move = imported(MOVES[stat] + LIST)
    assert (move.stat, move.foreign, move.warnings) == (stat, True, ())
    assert {each.range: (each.quality, picks(each.choice)) for each in move.outcomes} == {
        "10+": ("success", ("player", 2, 3)),
        "7-9": ("mixed", ("gm", 1, 3)),
    }
    assert move.left


@pytest.mark.parametrize(
    "miss", ["Con un 6-,", "Con 6 o meno", "Con un fallimento,", "\n\n1-6:", "6 이하면"]
)
def test_a_miss(miss):
    move = read_move("Remare", f"Quando remi, tira+FOR. Con 10+, vai. Con 7-9, piano. {miss} cadi.")
    assert (move.outcomes[-1].range, move.outcomes[-1].text) == ("6-", "Cadi.")


@pytest.mark.parametrize(
    "text",
    [
        "Quando corri, non devi mai tirare+FOR.",
        "Wenn du läufst, würfle+WE statt +ST.",
        "Cuando descansas, ganas +1 en la siguiente tirada, y llegan 2-3 guardias.",
    ],
)
def test_what_makes_no_roll(text):
    move = read_move("X", text)
    assert (move.rolls, move.outcomes) == ("", ())


def test_what_hold_buys_is_not_picked_at_once():
    text = (
        "Quando vegli, tira+COS. Con 10+, prendi 3. Con 7-9, prendi 1. Spendi una presa e scegli 1:"
    )
    assert [each.choice for each in read_move("X", text + LIST).outcomes] == [None, None]


@pytest.mark.parametrize("text", ["Dwarves sleep upright.", "Roll+Élan. 10+: rise. 7-9: slip."])
def test_terse_english_is_english(text):
    assert not read_move("X", text).foreign


def test_unread_effects_are_mentioned_once():
    moves = [read_move("X", text) for text in (*MOVES.values(), "When you rest, mark XP.")]
    assert language_note(moves).startswith(f"{len(MOVES)} moves aren't in English")
    assert language_note(moves[-1:]) == ""
