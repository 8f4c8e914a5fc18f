"""Moves and playbooks among a book's prose."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.importing.documents import text_of
from moves.importing.text.book import read_book
from moves.importing.text.playbooks import read_playbook

ROLL = "roll+Grit. On a 10+, all is well. On a 7-9, there is a price."
FRONT = """# Salt Road
## Contents
Rules, Moves, Mules
## What You Need
When you sit down to play, clear the table.
## How Rolls Work
When a move says so, roll+STAT. On a 10+, you do it. On a 7-9, it costs you.
"""
BACK = f"""## The Keeper
### Moves
#### Split the Train
When you want to worry them, put a river between two wagons.
#### Quicksand
When you step off the trail, {ROLL}
## Spells
### Spark
When you cast this, you deal 1d4 damage.
## Credits
When you see our playtesters, thank them.
"""
SHEET = """## The Ferrier
You know every crossing.
### Look
Choose one from each list:

Calm eyes, wet eyes, or one eye

Oilskin, wool or rags
### Stats
Choose one set:
- Grit+2, Charm-1, Wits=0
- Grit-1, Charm+2, Wits+1

Your maximum HP is 18. Your base damage is d8.
### Drive
Choose one:
#### Duty
When you carry someone for nothing, mark XP.
#### Greed
Overcharge a stranger.
### Gear
You start with a pole (reach, 1 weight). Choose one:
- Biscuits (3 uses)
- A thick coat (1 armour) and a lamp (bright)
### Moves
You get Pole Hard, and choose one more of these moves:
#### Pole Hard (Grit)
When you push against the stream, roll+Grit. On a 10+, you gain. On a 7-9, you hold.
#### Sea Legs
You never fall in.
#### Eel Friend
When you whistle, take +1 forward.

When you gain a level from 6-10, choose from these moves.
#### Eel Lord
Replaces: Eel Friend

When you whistle, take +2 forward.
### Advances
- Take +1 Grit
- Take another move
- Take another move

After 5 advances, you may also take these:
- Retire to dry land
"""


def book(*texts, **files):
    named = {f"{place}.md": text for place, text in enumerate(texts)}
    named |= {f"{name}.md": text for name, text in files.items()}
    return read_book([(name, text_of(name, text.encode())) for name, text in named.items()])


def names(*texts, **files):
    return [move.name for move in book(*texts, **files).moves]


def test_a_section_of_moves_holds_those_with_no_roll_or_trigger():
    moves = f"## Basic Moves\n### Ford\nWhen you wade, {ROLL}\n### Rest\nWhen you sleep, heal.\n"
    moves += "### Hardy\nYou never tire.\n"
    read = book(FRONT + moves + BACK)
    assert [move.name for move in read.moves] == ["Ford", "Rest", "Hardy"]
    assert "Quicksand" in read.skipped[0].why
    assert "playtesters" not in read.text


@pytest.mark.parametrize(
    "form", ["## {}\n", "**{}**\n\n", "**{}.** ", "{}: ", "❍ **{}:** ", "> [!move] {}\n> "]
)
def test_moves_are_known_by_their_company(form):
    moves = {
        "Ford": f"When you wade, {ROLL}",
        "Thick Skin": "You have +1 armour.",
        "Haggle": f"When you bargain, {ROLL}",
        "Make Camp": "When you sleep, heal 2.",
    }
    text = "".join(f"{form.format(name)}{words}\n\n" for name, words in moves.items())
    assert names(f"{FRONT}## On the Road\n\n{text}{BACK}") == list(moves)


@pytest.mark.parametrize(
    "prose",
    [
        "## Before You Begin\nWhen you gather your friends, agree on a tone.",
        "## Stats and Sums\nWhenever you roll, add a stat: " + ROLL,
        '## Ines Crosses\n"Roll+Grit," we say. On a 10+, she is over. On a 7-9, she is wet.',
        "## Using Ford\nWhen you use it, think of the cold. On a 10+, describe the far bank.",
        "## Pacing\nWhen you feel a lull, ask your players what they fear.",
    ],
)
def test_prose_between_moves_is_no_move(prose):
    text = f"{FRONT}## Ford\nWhen you wade, {ROLL}\n{prose}\n## Haggle\nWhen you bargain, {ROLL}"
    assert names(text) == ["Ford", "Haggle"]


def test_a_book_with_no_moves_says_so():
    read = book(f"{FRONT}## Knacks\n### Brave\nWhen you resist fear, take +1d.\n{BACK}")
    assert not read.moves
    assert read.warnings[0].startswith("Nothing in 0.md reads as a move")


def test_a_move_counts_once_and_without_the_talk_about_it():
    ford = f"# Basic Moves\n## Ford\nWhen you wade, {ROLL}\n\n"
    talk = "Rivers are meant to be frightening. " * 20 + "\n\n"
    (move,) = book(FRONT, ford + talk * 2, ford, BACK).moves
    assert move.place == "2.md:2"
    for after in (talk * 2, "Example: Ines rolls an 8, and on a 7-9 she loses a boot.\n"):
        (move,) = book(FRONT, ford + after, BACK).moves
        assert move.text == f"When you wade, {ROLL}"


def test_a_note_is_named_by_its_file():
    notes = {
        "Moves/Ford the River": f"When you wade, {ROLL}",
        "Moves/thick-skin": "You get 1 armour.",
    }
    assert names(**notes) == ["Ford the River", "Thick skin"]
    assert names(**notes, Shopping="Eggs and dice.") == ["Ford the River", "Thick skin"]


@pytest.mark.parametrize("link", ["![[{}]]", "- [[{}]]", "[{}](a.md)"])
def test_a_playbooks_note_brings_in_the_notes_that_it_lists(link):
    sheet = "## Look\nWet\n## Starting Moves\n{}\n## Advanced Moves\n{}\n![[eel.png]]\n"
    notes = {
        "The Ferrier": sheet.format(link.format("Pole Hard"), link.format("Eel Lord")),
        "Moves/Pole Hard": f"# Pole Hard\nWhen you push, {ROLL}",
        "Moves/Eel Lord": "Requires: Pole Hard\n\nWhen you whistle, take +2 forward.",
    }
    read = book(FRONT, BACK, **notes)
    assert [(move.name, move.playbook, move.taken, move.requires) for move in read.moves] == [
        ("Pole Hard", "The Ferrier", False, ""),
        ("Eel Lord", "The Ferrier", True, "Pole Hard"),
    ]
    assert "eel.png" not in read.moves[1].text


def test_words_between_boxed_moves_speak_of_those_that_follow():
    box = "> [!move] {}\n> When you try, " + ROLL + "\n\n"
    later = "When you gain a level from 6-10, choose from these moves.\n\n"
    moves = box.format("Pole") + box.format("Bail") + later + box.format("Eel Lord")
    read = book(f"{FRONT}## The Ferrier\n### Look\nWet\n### Moves\n{moves}{BACK}")
    assert [move.least_level for move in read.moves] == [0, 0, 6]


def test_what_every_saved_page_repeats_is_no_move():
    plea = "## Join Us\nWhen you sign up, you get +1 map."
    pages = [
        (f"{name}.html", f"# Basic Moves\n## {name}\nWhen you try, {ROLL}\n{plea}")
        for name in ("Ford", "Haggle", "Bail")
    ]
    assert [move.name for move in read_book(pages).moves] == ["Ford", "Haggle", "Bail"]


def test_a_bare_name_with_no_trigger_is_known_by_its_like():
    moves = dict.fromkeys(("Ford", "Haggle", "Bail"), f"When you try, {ROLL}")
    moves |= {"Thick Skin": "You have +1 armour.", "Climb": f"When you climb, {ROLL}"}
    text = "".join(f"{name}\n\n{words}\n\n" for name, words in moves.items())
    assert names(f"{FRONT}## Basic Moves\n\n{text}{BACK}") == list(moves)


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("Assign +2, +1 and -1 to your stats.", (2, 1, -1)),
        ("Assign 15, 12, 9 and 7.\n### Bonuses\n3-8: -1\n\n9-14: 0\n\n15: +2", (2, 0, 0, -1)),
        ("Assign 15, 12, 9 and 7.", ()),
    ],
)
def test_stats_that_a_book_gives_once_for_every_playbook(words, numbers):
    making = f"## Character Creation\n{words}\n"
    (playbook,) = book(FRONT + making + SHEET.replace("- Grit", "- ") + BACK).playbooks
    assert playbook.start_numbers == numbers
    (with_its_own,) = book(FRONT + making + SHEET + BACK).playbooks
    assert with_its_own.start_numbers == ()


def test_what_is_added_to_hp_is_not_dropped_in_silence():
    read = book(FRONT + SHEET.replace("HP is 18", "HP is 8+Girth") + BACK)
    assert read.warnings == ("The book adds Girth to a playbook's HP. Add it on each sheet.",)


def test_a_book_in_another_language():
    move = "Wenn du winkst, würfle+Mut. Bei 10+ hält der Bus. Bei 7-9 zahlst du."
    text = f"## Einleitung\nEin Spiel.\n## Anhalten\n{move}\n## Beispiel\n{move}\n"
    assert names(text) == ["Anhalten"]


def test_a_wrapped_plus_is_no_bullet():
    (move,) = book("# Ford\nWhen you wade, roll\n+ Grit. On a 10+, you cross.").moves
    assert (move.stat, move.choice) == ("Grit", None)


def test_outcomes_may_have_headings():
    text = "# Ford\nWhen you wade, roll+Grit.\n## 10+\nYou cross.\n## On a 7-9\nYou are wet.\n"
    (move,) = book(text).moves
    assert [outcome.range for outcome in move.outcomes] == ["10+", "7-9"]


def test_a_playbook_owns_its_moves():
    read = book(FRONT + SHEET + BACK)
    assert {move.playbook for move in read.moves} == {"The Ferrier"}
    assert [(m.name, m.taken, m.least_level, m.replaces) for m in read.moves] == [
        ("Pole Hard", False, 0, ""),
        ("Sea Legs", True, 0, ""),
        ("Eel Friend", True, 0, ""),
        ("Eel Lord", True, 6, "Eel Friend"),
    ]
    assert "gain a level" not in read.moves[2].text
    (playbook,) = read.playbooks
    *_others, gear, moves = playbook.questions
    assert [answer.moves for answer in moves.answers] == [(m.handle,) for m in read.moves[1:3]]
    things = {thing.id: (thing.name, thing.uses, thing.armour) for thing in read.things}
    assert [things[each] for each in playbook.things] == [("Pole", 0, 0)]
    assert [[things[each] for each in answer.things] for answer in gear.answers] == [
        [("Biscuits", 3, 0)],
        [("Thick coat", 0, 1), ("Lamp", 0, 0)],
    ]


def test_a_playbook_with_no_heading_marks():
    text = (
        "THE FERRIER\nYou know every crossing.\n\nNAMES\nAnsel, Brin, Cato\n\n"
        "STATS\nAssign +2, +1, 0, -1.\n\nGEAR\nA pole and a hat.\n\nFERRIER MOVES\nChoose two:\n"
        f"❑ Pole hard: when you push, {ROLL}\n❑ Sea legs: you never fall in.\n"
        "❑ Eel friend: when you whistle, take +1 forward.\n"
    )
    read = book(text)
    assert [move.name for move in read.moves] == ["Pole hard", "Sea legs", "Eel friend"]
    (playbook,) = read.playbooks
    assert (playbook.start_numbers, playbook.questions[-1].most) == ((2, 1, 0, -1), 2)


def test_a_playbooks_sheet():
    playbook = read_playbook("The Ferrier", SHEET)
    assert playbook.stat_lines == (
        {"Grit": 2, "Charm": -1, "Wits": 0},
        {"Grit": -1, "Charm": 2, "Wits": 1},
    )
    assert (playbook.maxima, playbook.damage) == ({"hp": 18}, "d8")
    assert [[answer.label for answer in each.answers] for each in playbook.questions[:3]] == [
        ["Calm eyes", "wet eyes", "one eye"],
        ["Oilskin", "wool", "rags"],
        ["Duty", "Greed"],
    ]
    assert [(each.times, each.least_advances) for each in playbook.advances] == [
        (1, 0),
        (2, 0),
        (1, 5),
    ]


@pytest.mark.parametrize(
    ("words", "lines", "numbers", "points"),
    [
        ("Your **Grit** stat is +2. Assign +1, +0, −1 to the rest.", [{"Grit": 2}], (1, 0, -1), 0),
        (
            "+1 Grit, 0 Wits, -1 Luck\n\nAdd 1 to any stat.",
            [{"Grit": 1, "Wits": 0, "Luck": -1}],
            (),
            1,
        ),
        ("Assign these: 16 (+2), 13 (+1), 9 (0), 8 (-1).", [], (2, 1, 0, -1), 0),
    ],
)
def test_ways_to_give_stats(words, lines, numbers, points):
    playbook = read_playbook("Ferrier", f"## Stats\n{words}")
    assert list(playbook.stat_lines) == lines
    assert (playbook.start_numbers, playbook.start_points) == (numbers, points)


LINES = [
    *(FRONT + SHEET + BACK).split("\n"),
    "> [!note] Mules",
    "> **Ford:** ",
    "%%",
    "☑ A: b",
    "#",
]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(st.sampled_from(LINES), max_size=30).map("\n".join), max_size=3))
def test_any_shuffle_of_a_book_is_read(texts):
    read = book(*filter(None, texts))
    handles = {move.handle for move in read.moves}
    for playbook in (*read.playbooks, read_playbook("Any", "\n".join(texts))):
        for question in playbook.questions:
            assert question.least <= question.most <= len(question.answers)
            assert all(set(answer.moves) <= handles for answer in question.answers)
