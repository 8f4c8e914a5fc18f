import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from moves.engine import Frozen, kinds, rules
from moves.engine.rules.game import GAME_FORMAT
from moves.exporting import export_yaml
from moves.files import ENDING, OPENING, FileError
from moves.importing.sources import read_sources
from moves.names import is_blank
from tests.engine.table import GAME_KEYS, game_of

SCHEMA = (Path(__file__).parents[2] / "docs" / "game-format.md").read_text(encoding="utf-8")
EXAMPLE, WHOLE_EXAMPLE = re.findall(r"```yaml\n(.*?)```", SCHEMA, re.DOTALL)
SECTIONS = {
    section.partition("\n")[0].replace(" ", "").lower(): section
    for section in SCHEMA.split("\n## ")
}
PARTS = [
    part
    for module in (rules.game, rules.moves, rules.parts, rules.progress)
    for part in vars(module).values()
    if isinstance(part, type) and issubclass(part, Frozen) and part.__module__ == module.__name__
]
AWKWARD = [
    *("No", "007", "true", "null", "~", "", "+1", "1e3", "<<", "=", "2020-01-01", "- x", "a: b"),
    *("  lead", "trail  ", " a\n b\n\n", "\n", "a\r\nb", "a\x85b", "a\u2028b", "\t", "\ufeffx"),
    *("\u200b", "\u3164", OPENING, f"a\n{ENDING}\n"),
    *("a\xa0b", "龍 🐉 تنين", "“q”", "type: move\nsystem:\n", "[character]\nrollFormula = 1"),
]


def read(text):
    return read_sources([("game.yaml", text.encode())])


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_game_comes_back_equal(key):
    assert read(export_yaml(game_of(key))) == game_of(key)


def comes_back(text):
    """A name that shows nothing comes back as its key."""

    def game(name_for):
        option = rules.Option(key="007", label=name_for("007"))
        choose = kinds.Choose(kind="choose", options="true", text=text)
        lists = {"true": (option,)}
        move = rules.Move(key="null", name=name_for("null"), start=(choose,), lists=lists)
        return rules.Game(key="12", name=name_for("12"), how_to=text, moves=(move,))

    expected = game(lambda key: key if is_blank(text) else text)
    return read(export_yaml(game(lambda _key: text))) == expected


@pytest.mark.parametrize("text", AWKWARD)
def test_text_that_yaml_could_mistake_comes_back(text):
    assert comes_back(text)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0"))
    | st.lists(st.sampled_from([*AWKWARD, " ", "word " * 30])).map("".join)
)
@example("\x01")
def test_any_text_comes_back(text):
    assert comes_back(text)


def test_an_export_is_short_and_readable():
    note = kinds.Note(kind="note", text="Hush", when="plain")
    move = rules.Move(key="hide", name="Hide", start=(note,))
    assert export_yaml(rules.Game(key="g", name="Gé", how_to="One.\nTwo.", moves=(move,))) == (
        "# Exported by Tabletop. Edit it freely, but keep the last line.\n"
        "format: 1\nkey: g\nname: Gé\nhow_to: |-\n  One.\n  Two.\n"
        "moves:\n  - key: hide\n    name: Hide\n    start:\n"
        "      - kind: note\n        when: plain\n        text: Hush\n"
        "# End of the export.\n"
    )


def test_an_export_cut_at_any_byte_says_so():
    game = read(EXAMPLE).model_copy(update={"how_to": f"龍\n{ENDING}\nAnd on."})
    content = export_yaml(game).encode().rstrip()
    for end in range(1, len(content)):
        with pytest.raises(FileError, match="cut short"):
            read_sources([("game.yaml", content[:end])])


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + "  - {key: rest, name: Rest}\n",
        lambda text: text.replace(ENDING, "  - {key: rest, name: Rest}\n" + ENDING),
        lambda text: "# Mine\n" + text.replace("\n", " \r\n") + "  - {key: rest, name: Rest}",
        lambda text: "\n".join([*text.splitlines()[1:-1], "  - {key: rest, name: Rest}"]),
    ],
)
def test_an_export_can_be_edited_by_hand_and_needs_no_marks(edit):
    assert list(read(edit(export_yaml(read(EXAMPLE)))).moves_by_key) == ["ford", "rest"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2\nnovelty: 1", r"1: It is in format 2, .* Update Tabletop"),
        ("name: Salt Road", "name: 12", "3: “name” must be text"),
        ("name: Salt Road", "name:", "3: “name” is blank"),
        ("key: ford", "key: Ford it", "9: key: A key is made of letters, digits"),
        ("format: 1", "format: 1\ndice: 2w6", "2: dice: Write dice like 2d6"),
        ("name: Salt Road", 'name: "Salt\\0"', "3: name: .*can't be stored"),
        ("most: 5", "most: five", "7: most: .*integer"),
        ("    name: Ford the River\n", "", "9: “name” is missing"),
        ("stat: grit", "stat: wits", "13: .*wits"),
        ("options: cost}", "options: cost, least: 3, most: 3}", "19: "),
        ("{kind: track, track: thirst}", "kind: track\n              track: ale", "28: .*ale"),
        ("{kind: roll, stat: grit}", "kind: roll\n        stta: x", "14: There is no field “stta”"),
    ],
)
def test_a_fault_is_given_with_its_line(old, new, message):
    with pytest.raises(FileError, match=rf"^game\.yaml:{message}"):
        read(EXAMPLE.replace(old, new))


def test_the_documented_example_is_a_game():
    assert read(EXAMPLE).moves_by_key["ford"].roll.stat == "grit"


def test_the_documented_example_of_whole_characters_is_a_game_that_comes_back():
    game = read(WHOLE_EXAMPLE)
    assert game.playbooks[0].stat_lines[0] == {"grit": 0, "wits": 2}
    assert read(export_yaml(game)) == game


def test_a_file_that_gives_no_format_is_upgraded_from_the_first(monkeypatch):
    monkeypatch.setattr(GAME_FORMAT, "current", lambda data: data | {"name": f"{data['format']}"})
    assert read("key: g\nname: G\nmoves: []").name == "1"


def test_a_game_is_imported_by_itself():
    with pytest.raises(FileError, match=r"a\.yaml: This is a whole game"):
        read_sources([("a.yaml", EXAMPLE.encode()), ("b.yaml", EXAMPLE.encode())])


@pytest.mark.parametrize("part", PARTS)
def test_every_field_is_documented(part):
    rows = re.findall(r"^\| (.*?) \|", SECTIONS[part.__name__.lower()], re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", " ".join(rows))) == set(part.model_fields)
