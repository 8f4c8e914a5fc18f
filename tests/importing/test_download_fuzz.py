"""Whatever a download holds, the reader gives a result or a `FileError`."""

import json
import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from moves.files import FileError
from moves.importing.foundry.parsing import data_records, yaml_records
from moves.importing.sources import read_sources

from .downloads import lines, manifest, move, package, scripted
from .test_sheet_scripts import LABELS, SCRIPT, WAYS
from .test_sources import zipped

QUICK = settings(max_examples=60, deadline=None, derandomize=True, database=None)
TOKEN = re.compile(r"\w+|\W")
TOKENS = sorted({*TOKEN.findall(" ".join([*WAYS, SCRIPT])), "...", "1e999", "\\u{110000}", "=>"})
KEYS = [
    *("id", "name", "path", "type", "packs", "packFolders", "folders", "languages", "lang"),
    *("esmodules", "authors", "_id", "_key", "folder", "items", "$$deleted", "Actor", "character"),
    *("stats", "attributes", "templates", "value", "max", "label", "options", "debility"),
]
VALUES = st.recursive(
    st.sampled_from(
        [None, True, -1, 1e99, "", "..", "/", "\0\ud800", "Adventure", "ListMany", *KEYS]
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4)
    ),
    max_leaves=12,
)


def changed(value, data):
    """With one part, at any depth, replaced."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 5)):
        copy = value.copy()
        key = data.draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
        copy[key] = changed(copy[key], data)
        return copy
    return data.draw(VALUES)


@QUICK
@given(st.data())
def test_a_mangled_script_costs_no_pack(data):
    tokens = TOKEN.findall(data.draw(st.sampled_from([*WAYS, SCRIPT])))
    for _change in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(tokens)))
        tokens[at : at + data.draw(st.integers(0, 2))] = [data.draw(st.sampled_from(TOKENS))]
    found, _warnings = package(scripted("".join(tokens), LABELS))
    assert found.packs[0].documents[0].data["name"] == "Ford"


@QUICK
@given(st.data())
def test_odd_values_in_a_packages_files(data):
    blank = {"stats": {"grit": {"debility": False}}, "attributes": {"hp": {"value": 1, "max": 2}}}
    about = {"languages": [{"lang": "en", "path": "en.json"}], "esmodules": ["a.js"]}
    woes = {"type": "ListMany", "condition": True, "options": ["Cold (-1 to ford)"]}
    files = {
        data.draw(st.sampled_from(["system.json", "module.json"])): json.loads(
            manifest("a.db", **about)
        ),
        "template.json": {"Actor": {"character": blank}},
        "en.json": LABELS,
        "a.db": move("Ford"),
        "a.js": {"actorTypes": {"character": blank | {"attributes": {"woes": woes}}}},
    }
    texts = {name: json.dumps(each) for name, each in changed_one(files, data).items()}
    texts["a.js"] = f"game.pbta.sheetConfig = {texts['a.js']}"
    with suppress(FileError):
        assert read_sources([("a.zip", zipped(texts))]).moves


def changed_one(files, data):
    name = data.draw(st.sampled_from(sorted(files)))
    return files | {name: changed(files[name], data)}


ZIP = zipped({"module.json": manifest("a.db"), "a.db": lines(move("Ford"))})


@QUICK
@given(st.integers(0, len(ZIP)), st.binary(min_size=1, max_size=4))
def test_a_mangled_zip(at, noise):
    with suppress(FileError):
        read = read_sources([("a.zip", ZIP[:at] + noise + ZIP[at + len(noise) :])])
        assert [each.name for each in read.moves] == ["Ford"]


@QUICK
@given(VALUES)
def test_the_quick_yaml_reader_agrees_with_the_careful_one(value):
    text = json.dumps({"a": value}).replace("\\ud800", "")
    assert data_records(text.encode(), "a.yml") == yaml_records(text, "a.yml")
