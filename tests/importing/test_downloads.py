import json
import zipfile
from pathlib import Path

import pytest
import yaml

from moves.files import FileError
from moves.importing import limits, unpacking
from moves.importing.sources import read_download, read_sources

from .downloads import RULE, lines, manifest, move, package, written
from .test_foundry import SHEET
from .test_sources import zipped

WILD = Path(__file__).parent / "pastes" / "wild"
NOTE = f"## Button\n\n{RULE}\n"
MODULE = {
    "module.json": manifest("packs/moves.db"),
    "packs/moves.db": lines(move("Ford")),
    "packs/unlisted.db": lines(move("Unlisted")),
    "docs/ideas.md": NOTE,
}


def names(transcript):
    return [each.name for each in transcript.moves]


def reasons(transcript):
    return {each.file: each.why for each in transcript.skipped}


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


@pytest.mark.parametrize(
    ("files", "given"),
    [
        (MODULE, ["."]),
        (under("fords", MODULE), ["."]),
        (MODULE, ["module.json", "packs"]),
        (MODULE, [".", "packs", "."]),
        ({"a.zip": zipped(MODULE)}, ["a.zip"]),
        ({"a.zip": zipped(under("fords-main", MODULE))}, ["."]),
        ({"a.zip": zipped({k.replace("/", "\\"): v for k, v in MODULE.items()})}, ["a.zip"]),
        ({"module.json": MODULE["module.json"], "MOVES.DB": MODULE["packs/moves.db"]}, ["."]),
    ],
)
def test_only_the_manifests_packs_are_read_however_they_arrive(tmp_path, files, given):
    written(tmp_path, files)
    before = sorted(tmp_path.rglob("*"))
    transcript = read_download([tmp_path / each for each in given])
    assert (names(transcript), transcript.title, transcript.source) == (["Ford"], "Fords", "fords")
    assert tmp_path.name not in transcript.model_dump_json()
    assert sorted(tmp_path.rglob("*")) == before


def test_every_file_is_accounted_for_and_pictures_are_counted_unread(tmp_path, monkeypatch):
    pictures = {f"art/{kind}/{n}.webp": "" for kind in ("maps", "faces") for n in range(20)}
    opened, really = [], unpacking._opened
    monkeypatch.setattr(unpacking, "_opened", lambda *at: opened.append(at[1]) or really(*at))
    transcript = read_download([written(tmp_path, MODULE | pictures | {".git/HEAD": ""})])
    assert set(opened) == {"module.json", "packs/moves.db"}
    assert set(reasons(transcript)) == {
        *(".git", "docs/ideas.md", "packs/unlisted.db"),
        *("art/faces/ (20 files)", "art/maps/ (20 files)"),
    }


def test_a_packages_code_is_one_line_and_so_is_a_pack_with_no_rules():
    code = dict.fromkeys(["code/a.js", "style/a.css", "templates/a.html"], "")
    maps = dict.fromkeys(["maps/CURRENT", "maps/LOG", "maps/000005.ldb"], "")
    packs = [{"path": "packs/moves.db"}, {"path": "maps.db", "type": "Scene"}]
    files = code | maps | {"module.json": manifest(packs=packs), "packs/moves.db": lines(move("A"))}
    assert reasons(read_sources([("a.zip", zipped(files))])) == {
        "a.zip/maps": "Packs of type “Scene” hold no rules.",
        "a.zip/ (3 files)": "A package's code is never run, and only its sheet is taken from it.",
    }


def test_the_wild_modules():
    stray = read_download([WILD / "stray-files"])
    assert names(stray) == ["Trim the Wick"]
    assert set(reasons(stray)) == {"TODO.md", "docs/release-notes.md", "package.json"}
    sheet = read_download([WILD / "script-sheet"])
    assert [each.label for each in (*sheet.stats, *sheet.tracks)] == [
        "Salt",
        "Voice",
        "Luck",
        "Harm",
    ]
    assert (sheet.conditions, sheet.skipped) == (("Soaked", "Seasick"), ())


@pytest.mark.parametrize(
    "folder", ["src/packs/moves", "packs/_source/moves", "packs/moves/_source"]
)
@pytest.mark.parametrize("home", ["module.json", "static/module.json", "src/yaml/module.yml"])
def test_a_repository_holds_only_sources(folder, home):
    about = manifest("./packs/moves.db", version="#{VERSION}#")
    found, warnings = package(
        {
            home: about,
            f"{folder}/deep/ford.yml": yaml.safe_dump(move("Ford", folder="in")),
            f"{folder}/swim.json": json.dumps(move("Swim")),
            f"{folder}/f1.json": json.dumps({"_id": "out", "name": "Water", "type": "Item"}),
            f"{folder}/f2.yml": "{_key: '!folders!in', _id: in, name: No, folder: out}",
            "lang/packs/moves/swim.json": json.dumps(move("Nager")),
        }
    )
    (pack,) = found.packs
    assert [each.data["name"] for each in pack.documents] == ["Ford", "Swim"]
    assert (pack.folders["in"], found.version, warnings) == (("Water", "No"), "", [])


def test_packs_of_one_name_keep_to_their_own_folders():
    files = {f"src/packs/{each}/moves/a.json": json.dumps(move(each)) for each in ("en", "fr")}
    found, _warnings = package(
        files | {"module.json": manifest("packs/en/moves", "packs/fr/moves")}
    )
    assert [[each.data["name"] for each in pack.documents] for pack in found.packs] == [
        ["en"],
        ["fr"],
    ]


def test_a_manifests_details():
    shelves = [{"name": "Rules", "folders": [{"name": "Core", "packs": ["moves"]}]}]
    languages = [{"lang": each, "path": f"lang/{each}.json"} for each in ("de", "en")]
    about = manifest(
        "packs/moves.db", packFolders=shelves, languages=languages, authors=[{"name": "Ada"}]
    )
    labels = {"lang/de.json": '{"A": "Furt"}', "lang/en.yml": "A: {B.c: Ford}"}
    unquoted = about.replace("{", '{"version": ${VERSION}, ', 1)
    found, _warnings = package(MODULE | labels | {"module.json": unquoted})
    assert (found.packs[0].shelf, found.labels) == (("Rules", "Core"), {"A.B.c": "Ford"})
    assert "Ada" in found.credit


def test_a_manifest_may_be_copied_from_a_page():
    about = manifest("packs/moves.db", title="Fords\n\tand Ferries")
    found, _warnings = package(MODULE | {"module.json": f"```json\n{about}\n```\n"})
    assert found.title == "Fords and Ferries"


def test_nedb_keeps_the_last_record_and_loses_only_a_torn_line():
    records = (
        move("Ford"),
        move("Gone"),
        move("Wade", _id="Ford"),
        {"_id": "Gone", "$$deleted": 1},
    )
    found, warnings = package(MODULE | {"packs/moves.db": lines(*records) + '{"name": "To'})
    assert [each.data["name"] for each in found.packs[0].documents] == ["Wade"]
    assert "line 5" in warnings[0]


def test_an_adventure_gives_its_documents():
    adventure = {"name": "Trip", "items": [move("Ford")], "actors": [{"name": "Eel"}]}
    files = {"module.json": manifest("a.db", kind="Adventure"), "a.db": lines(adventure)}
    assert [pack.kind for pack in package(files)[0].packs] == ["Item", "Actor"]


def test_a_missing_or_damaged_pack_is_named_and_the_rest_is_read():
    about = manifest("packs/moves.db", "packs/lost", "packs/torn.db")
    files = MODULE | {"module.json": about, "packs/torn.db": "???"}
    transcript = read_sources([("a.zip", zipped(files))])
    assert names(transcript) == ["Ford"]
    assert "isn't in the download" in reasons(transcript)["packs/lost"]
    assert "a.zip/packs/torn.db: This pack is damaged." in transcript.warnings


@pytest.mark.parametrize(
    ("text", "fault"), [('{"id": ', "1: This isn't valid"), ("", " It is empty")]
)
def test_a_broken_manifest_stops_the_import(text, fault):
    with pytest.raises(FileError, match=rf"a\.zip/module\.json:{fault}"):
        read_sources([("a.zip", zipped(MODULE | {"module.json": text}))])


def test_an_add_on_joins_its_module_and_a_shipped_toml_sets_the_sheet():
    more = {"module.json": manifest("b.db", id="more"), "b.db": lines(move("Dive"), move("Bob"))}
    files = [("b.zip", zipped(more)), ("a.zip", zipped(MODULE | {"sheet.toml": SHEET}))]
    transcript = read_sources(files)
    assert sorted(names(transcript)) == ["Bob", "Dive", "Ford"]
    assert (transcript.source, transcript.dice) == ("fords", "2d8")


def test_a_systems_samples_dont_set_up_its_module():
    system = {"system.json": manifest(id="base"), "presets/a.toml": SHEET}
    transcript = read_sources([("base.zip", zipped(system)), ("a.zip", zipped(MODULE))])
    assert (transcript.source, transcript.dice) == ("fords", "")


FRENCH = {"fr/fords.moves.json": json.dumps({"entries": {"Ford": {"name": "Passer"}}})}
BABELE = FRENCH | {"module.json": manifest(id="fords-fr")}


def test_a_translation_is_laid_over_only_when_it_is_brought():
    assert names(read_sources([("a.zip", zipped(MODULE | FRENCH))])) == ["Ford"]
    both = read_sources([("fr.zip", zipped(BABELE)), ("a.zip", zipped(MODULE))])
    assert (names(both), both.source) == (["Passer"], "fords")


def test_a_translation_alone_says_what_it_needs():
    with pytest.raises(FileError, match="translation of “fords”"):
        read_sources([("fr.zip", zipped(BABELE))])


def test_a_folder_of_notes(tmp_path):
    page = f"<h2>Ford</h2><p>{RULE}</p>"
    files = {
        "book.md": f"---\ntype: rules\nsystem:\n  - ours\n---\n## Ford\n\n{RULE}\n",
        "book.html": page,
        "book.tex": RULE,
        "book_files/frame.html": page,
        "TODO.md": NOTE,
        ".obsidian/notes.md": NOTE,
        "broken.json": "{",
    }
    transcript = read_download([written(tmp_path, files)])
    assert names(transcript) == ["Ford"]
    assert set(reasons(transcript)) == set(files) - {"book.md", ".obsidian/notes.md"} | {
        ".obsidian"
    }
    assert reasons(transcript)["broken.json"].startswith("Line 1: This isn't valid JSON")
    with pytest.raises(FileError, match=r"^broken\.json:1: "):
        read_download([tmp_path / "book.md", tmp_path / "broken.json"])


def test_a_readme_is_read_when_there_is_nothing_else(tmp_path):
    files = {"README.md": f"## Ford\n\n{RULE}\n", "LICENSE.txt": NOTE}
    assert names(read_download([written(tmp_path, files)])) == ["Ford"]


def test_pictures_count_against_no_limit_but_packs_do(monkeypatch):
    monkeypatch.setattr(limits, "MOST_TOTAL_BYTES", 2_000)
    assert read_sources([("a.zip", zipped(MODULE | {"map.png": "x" * 9_000}))]).moves
    with pytest.raises(FileError, match="Unpacked"):
        read_sources([("a.zip", zipped(MODULE | {"packs/moves.db": " " * 9_000}))])


def test_a_bomb_or_an_endless_list_is_refused_unopened(monkeypatch):
    bomb = zipped({"a.pdf": b"\0" * 11 * limits.MB})
    crowd = zipped({f"{number}.png": "" for number in range(3_000)})
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(FileError, match="hundreds of times"):
        read_sources([("a.zip", bomb)])
    monkeypatch.setattr(limits, "MOST_LISTED", 400)
    monkeypatch.delattr(zipfile, "ZipInfo")
    with pytest.raises(FileError, match="at most 400 files"):
        read_sources([("a.zip", crowd)])
