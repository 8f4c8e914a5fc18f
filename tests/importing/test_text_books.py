"""Whole pastes: where moves begin and end, however the text was saved."""

import json
import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.files import FileError
from moves.importing.limits import MOST_CHARACTERS, MOST_LINES, MOST_MOVES
from moves.importing.text import read_move, read_text

PASTES = Path(__file__).parent / "pastes"
EXPECTED = json.loads((PASTES / "expected.json").read_text(encoding="utf-8"))
SOURCES = {path.name: path.read_text(encoding="utf-8") for path in sorted(PASTES.glob("*.txt"))}
SOURCES["plain"] = """Ford the River
When you wade into water that's over your head, roll+Grit. On a 10+, choose 2. On a 7-9, choose 1:
• You keep your pack dry and your boots on your feet
• You find the far bank first
• Take +1 forward
On a miss, the current has you, and you mark a Condition.

Sure Footed
Requires: Ford the River
You never slip on wet stone, whatever the weather is doing.

Con
When you swear that the ferry is yours, roll +Charm. On a hit, they pay the fare. On a 7-9, hold 1.
"""


def wrapped(text, width):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
    return "\n".join(lines)


RESPELLINGS = {
    "curly quotes": lambda text: text.replace("'", "’"),
    "long dashes": lambda text: re.sub("[-–]", "—", text),
    "minus signs": lambda text: re.sub("[-–]", "−", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "ligatures": lambda text: text.replace("fi", "\ufb01").replace("fl", "\ufb02"),
    "capitals": str.upper,
    "lower case": str.lower,
    "no blank lines": lambda text: re.sub("\n+", "\n", text),
    "more blank lines": lambda text: text.replace("\n", "\n\n"),
    "page numbers": lambda text: text.replace("\n", "\n17\n"),
    "a title": lambda text: f"River Tales\n{text}",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}


def summary(move):
    return {
        "name": move.name,
        "stat": move.stat.lower() or None,
        "outcomes": {outcome.range: outcome.quality for outcome in move.outcomes},
        "choices": {
            outcome.range: [choice.who, choice.most, len(choice.options)]
            for outcome in move.outcomes
            if (choice := outcome.choice)
        },
    }


def rules(text):
    return [
        (
            summary(move) | {"name": move.name.lower()},
            [[(e.kind, e.amount, e.name.lower()) for e in o.effects] for o in move.outcomes],
        )
        for move in read_text(text, "paste").moves
    ]


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "how"])
def test_a_paste_reads_as_expected(name):
    moves = read_text(SOURCES[name], name).moves
    for move, expected in zip(moves, EXPECTED[name], strict=True):
        assert summary(move) | {"name": None} == expected | {"name": None}
        if expected["name"]:
            assert move.name.lower() == expected["name"].lower()
        else:
            assert move.name.lower() in move.trigger.lower()
            assert "no name" in move.warnings[0]


@pytest.mark.parametrize("respelling", RESPELLINGS)
@pytest.mark.parametrize("name", SOURCES)
def test_a_respelling_changes_nothing(name, respelling):
    assert rules(RESPELLINGS[respelling](SOURCES[name])) == rules(SOURCES[name])


@pytest.mark.parametrize("name", ["plain", "pool.txt", "no-headings.txt"])
def test_hard_wraps_change_nothing(name):
    expected = rules(SOURCES[name])
    assert [w for w in range(36, 100, 3) if rules(wrapped(SOURCES[name], w)) != expected] == []


def test_plain_headings_and_places():
    moves = read_text(SOURCES["plain"], "river.txt").moves
    assert [(move.name, move.place) for move in moves] == [
        ("Ford the River", "river.txt:1"),
        ("Sure Footed", "river.txt:8"),
        ("Con", "river.txt:12"),
    ]


def test_a_move_for_other_dice_is_flagged():
    transcript = read_text(SOURCES["pool.txt"], "pool.txt")
    assert transcript.dice == "Nd6"
    assert ["2d6" in " ".join(move.warnings) for move in transcript.moves] == [False, True]
    assert transcript.text.startswith("Pilots use")


@pytest.mark.parametrize("marks", [("# ", "## ", "### "), ("", "", "")])
def test_playbooks_and_groups(marks):
    text = "{0}The Ferrier\n{1}Starting Moves\n{2}Pole\nWhen you push off, hold 1.\n"
    text += "{1}Gear\nA pole and a hat.\n{1}Advanced Moves\n{2}Bail\nYou never sink.\n"
    transcript = read_text(text.format(*marks), "paste")
    assert [(move.name, move.group, move.playbook) for move in transcript.moves] == [
        ("Pole", "Starting Moves", "The Ferrier"),
        ("Bail", "Advanced Moves", "The Ferrier"),
    ]
    assert "A pole and a hat." in transcript.text


@pytest.mark.parametrize("form", ["{}: ", "**{}:** ", "❑ {}: ", "- **{}** — ", "**{}**\n"])
def test_names_that_run_into_their_text(form):
    text = form.format("Deep lungs") + "when you dive, roll+Grit. On a hit, you surface.\n"
    text += form.format("Eel friend") + "when you whistle, take +1 forward.\n"
    moves = read_text(text, "paste").moves
    assert [(move.name, move.stat) for move in moves] == [
        ("Deep lungs", "Grit"),
        ("Eel friend", ""),
    ]


FRAGMENTS = [
    *["\n", "\n\n", "\n## ", "\n• ", "\n  - ", " | ", "<br>", "**", ": ", ". ", "\n42\n", "\u0130"],
    *["When you ", "roll+Grit", "On a 10+, ", "on a hit ", "7-9", "6-", "MISS (10+)", "On a 4-5"],
    *["choose 2", "pick one:", "hold 3", "mark XP", "Basic Moves", "Ford", "the ", "eel ", "---"],
]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_is_read_and_no_word_is_lost(text):
    transcript = read_text(text, "paste")
    kept = transcript.text + "".join(move.name + move.text for move in transcript.moves)
    for word in ("Grit", "Ford", "eel", "hold", "choose"):
        assert kept.count(word) >= text.count(word)
    assert all(move.name and move.source in text for move in transcript.moves)
    assert read_move("Ford", text).text == text.strip()


@pytest.mark.parametrize(
    "unit", [" ", "*", "[", "_a", "1", "|", "a, ", "on a ", "roll+", "if pick 1 ", "when. ", "a-\n"]
)
def test_repetition_does_not_hang_the_reader(unit):
    """Work that grew with the square of this length would take minutes."""
    text = f"Ford\nWhen you wade, roll+Grit. On a 10+, you cross {unit * (100_000 // len(unit))}"
    assert read_text(text, "paste").moves[0].stat == "Grit"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" * (MOST_CHARACTERS + 1), "characters"),
        ("• " * (MOST_LINES + 1), "lines"),
        ("## Ford\n" * (MOST_MOVES + 1), "moves"),
    ],
    ids=["characters", "lines", "moves"],
)
def test_past_a_limit_the_text_is_refused(text, cause):
    with pytest.raises(FileError, match=rf"big\.txt: .*{cause}"):
        read_text(text, "big.txt")
