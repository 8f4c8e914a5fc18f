import io
import json
import unicodedata
import zipfile
from itertools import repeat

import pytest
import yaml

from moves.files import FileError, decode
from moves.importing import limits
from moves.importing.sources import read_sources
from moves.importing.summary import summarise

from .test_foundry import SHEET, item

ITEM = item("Café Crossing", {"success": "You’re over.", "partial": "Drift."}, rollType="grit")
OLDER = {"name": ITEM["name"], "type": "move", "data": ITEM["system"]}
TEXT = "Café Crossing\nWhen you wade in, roll+Grit. On a 10+, you’re over. On a 7–9, drift.\n"
FORMS = {
    "one.json": json.dumps(ITEM, indent=2, ensure_ascii=False),
    "list.json": json.dumps([OLDER], indent=2),
    "pack.db": "\n".join(
        json.dumps(each)
        for each in (
            item("Draft", top={"_id": "a"}),
            item("Gone", top={"_id": "b"}),
            ITEM | {"_id": "a"},
            {"_id": "b", "$$deleted": True},
        )
    ),
    "one.yml": yaml.safe_dump(OLDER, allow_unicode=True),
    "list.yaml": yaml.safe_dump([ITEM]),
    "moves.txt": TEXT,
    "page.html": "<h2>{}</h2><p>{}</p>".format(*TEXT.splitlines()),
}
EXPECTED = [("Café Crossing", "grit", {"10+": "success", "7-9": "mixed"})]


def gist(*files):
    return [(m["name"], m["stat"], m["outcomes"]) for m in summarise(read_sources(files))]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_form_reads_the_same_however_it_was_saved_or_named(name, encoding):
    content = FORMS[name].replace("\n", "\r\n").encode(encoding)
    assert gist((name, content)) == gist(("pasted.txt", content)) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["é", "Zoë’s “go” — 7–9", "½ × £5", "x\n" * 200_000 + "…"], ids=len
)
def test_no_text_is_too_short_or_too_long_to_be_decoded_rightly(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


def test_text_that_opens_like_a_picture_reads_once_it_is_saved_as_advised():
    text = "BMX trick\nWhen you jump, roll +Grit."
    with pytest.raises(FileError, match="Save it as UTF-8 with a BOM"):
        decode(text.encode(), "a.txt")
    assert decode(text.encode("utf-8-sig"), "a.txt") == text


@pytest.mark.parametrize("name", ["one.json", "one.yml"])
def test_a_code_fence_and_separate_accents_change_nothing(name):
    text = unicodedata.normalize("NFD", f"```data\n{FORMS[name]}\n```\n")
    assert gist(("pasted.txt", text.encode())) == EXPECTED


def test_json_from_a_word_processor():
    text = "{\n\xa0“name”: “Ford”, “type”: “move”, “system”: {“rollType”: “grit”}}"
    assert gist(("a.json", text.encode())) == [("Ford", "grit", {})]


def test_a_zip_is_read_without_what_came_along():
    files = {
        "pack/one.json": FORMS["one.json"],
        "sheet.toml": SHEET,
        "module.json": '{"id": "salt", "title": "Salt"}',
        "README.md": TEXT,
        "__MACOSX/pack/._one.json": "\0",
        "icon.png": "\0",
    }
    transcript = read_sources([("salt.bin", zipped(files))])
    assert [move.place for move in transcript.moves] == ["salt.bin/pack/one.json:1"]
    assert transcript.dice == "2d8"
    assert sorted(each.file for each in transcript.skipped) == [
        "salt.bin/README.md",
        "salt.bin/__MACOSX/pack/._one.json",
        "salt.bin/icon.png",
    ]


def test_a_whole_rulebook_is_within_the_limits():
    files = {f"{n}.json": json.dumps(item(f"Move {n}", description="Rest.")) for n in range(1617)}
    assert len(read_sources([("book.zip", zipped(files))]).moves) == 1617


BROKEN = [
    ("a.json", '{\n"name": "x",\n"type" "move"}', r"a\.json:3: This isn't valid JSON"),
    ("a.db", json.dumps(ITEM) + '\n{"name": ', r"a\.db:2: This isn't valid JSON"),
    ("a.json", '[\n{"type": "x"},\n{"type": "move"}]', r"a\.json:3: This move has no “name”"),
    ("a.json", '{"type": "move", "name": "x", "system": 1}', "no “system” or “data”"),
    ("a.yml", "name: x\ntype: [move\n", r"a\.yml:3: This isn't valid YAML"),
    ("a.toml", "[character]\nstats = = 1", r"a\.toml:2: This isn't valid TOML"),
    ("a.json", "[" * 60 + "]" * 60, "nested too deeply"),
    ("a.json", "[" * 100_000, "nested too deeply"),
    ("a.toml", "a = " + "[" * 100_000, "nested too deeply"),
    ("a.json", json.dumps(item(description="<div>" * 60)), "nested too deeply"),
    ("a.json", json.dumps(item(description="x" * 200_001)), "longer than 200000"),
    (
        "a.yml",
        "a: &a [1,1,1,1]\n" + "b: &b [" + "*a," * 30 + "]\nc: [" + "*b," * 30 + "]",
        "expands",
    ),
    ("a.json", json.dumps([{"type": "move"}] * 5001), "at most 5000 moves"),
    ("a.toml", "\n", "It is empty"),
    ("a.txt", '```json\n{"name": "x",\n}\n```', r"a\.txt:3: This isn't valid JSON"),
    ("a.pdf", "%PDF-1.7", r"a\.pdf: "),
    ("a.png", "PNG\0\0", "isn't text"),
    ("a.zip", "words", "damaged"),
    ("a.zip", zipped({"a.txt": TEXT})[:-30], "damaged"),
    ("a.zip", zipped({"a.txt": TEXT}, zipfile.ZIP_STORED).replace(b"wade", b"wave"), "damaged"),
    ("a.zip", zipped({"a.txt": TEXT}, zipfile.ZIP_BZIP2), "compression"),
    ("a.zip", zipped({"b.zip": ""}), "another zip"),
    ("a.zip", zipped({"packs/000005.ldb": ""}), "This pack is damaged"),
    ("a.zip", zipped({"a.png": ""}), "no file that can be read"),
    ("a.zip", zipped({"in/a.json": "{"}), r"a\.zip/in/a\.json:1: "),
]


@pytest.mark.parametrize(("name", "content", "message"), BROKEN, ids=[each[2] for each in BROKEN])
def test_a_broken_file_stops_the_import(name, content, message):
    content = content if isinstance(content, bytes) else content.encode()
    with pytest.raises(FileError, match=message):
        read_sources([("good.txt", TEXT.encode()), (name, content)])


@pytest.mark.parametrize(("name", "text"), [("a.db", ""), ("a.json", "[]"), ("a.toml", SHEET)])
def test_a_source_with_no_moves_is_refused(name, text):
    with pytest.raises(FileError, match=f"{name}: No moves were found"):
        read_sources([(name, text.encode())])


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("MOST_FILE_BYTES", 999, "larger than"),
        ("MOST_TOTAL_BYTES", 2999, "Unpacked"),
        ("MOST_FILES", 2, "at most 2 files"),
        ("MOST_ZIP_BYTES", 99, "larger than"),
    ],
)
def test_a_zip_past_a_limit_is_refused_unopened(monkeypatch, limit, value, message):
    content = zipped({f"{number}.txt": "x" * 1000 for number in range(3)})
    monkeypatch.setattr(limits, limit, value)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(FileError, match=message):
        read_sources([("a.zip", content)])


def test_endless_files_are_refused():
    with pytest.raises(FileError, match="at most 10000 files"):
        read_sources(repeat(("a.txt", b"x")))
