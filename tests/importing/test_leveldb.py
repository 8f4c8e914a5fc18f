"""Against packs that the real library wrote."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.files import FileError
from moves.importing.foundry.leveldb import DamagedError, read_database
from moves.importing.sources import read_download, read_sources

from .downloads import lines, manifest, move, package
from .test_sources import zipped

plyvel = pytest.importorskip("plyvel", reason="It has wheels only for Linux.")


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def read(files):
    return read_database({name: each.__bytes__ for name, each in files.items()}, lambda _size: None)


def stored(folder, documents, *, compact=False):
    with plyvel.DB(str(folder), create_if_missing=True) as database:
        for key, document in documents.items():
            database.put(key.encode(), json.dumps(document).encode())
        if compact:
            database.compact_range(start=b"", stop=b"~")
    return files_of(folder)


def module(files, kind="Item"):
    packed = {f"packs/moves/{name}": content for name, content in files.items()}
    return packed | {"module.json": manifest("packs/moves.db", kind=kind)}


@pytest.mark.parametrize(("seed", "compression"), [(0, "snappy"), (1, "snappy"), (2, None)])
def test_any_history_reads_as_the_library_reads_it(tmp_path, seed, compression):
    chance, expected = random.Random(seed), {}
    options = {"create_if_missing": True, "write_buffer_size": 1, "compression": compression}
    for session in range(4):
        with plyvel.DB(str(tmp_path), **options) as database:
            for step in range(120):
                key = b"!items!%d" % chance.randrange(60)
                if chance.random() < 0.3:
                    database.delete(key)
                    expected.pop(key, None)
                else:
                    expected[key] = chance.randbytes(chance.choice([0, 9, 900] * 12 + [20_000])) * 4
                    database.put(key, expected[key])
                if (session, step) == (1, 60):
                    database.compact_range(start=b"", stop=b"~")
        assert read(files_of(tmp_path)) == expected


def test_a_table_that_is_no_longer_listed_brings_nothing_back(tmp_path):
    before = stored(tmp_path, {"gone": 1, "kept": 2}, compact=True)
    with plyvel.DB(str(tmp_path)) as database:
        database.delete(b"gone")
        database.compact_range(start=b"", stop=b"~")
    assert read(before | files_of(tmp_path)) == {b"kept": b"2"}


def test_a_repository_may_ignore_the_manifest_or_keep_an_old_one(tmp_path):
    old = stored(tmp_path, {"a": 1}, compact=True)
    new = stored(tmp_path, {"a": 2, "b": 3}, compact=True)
    tables = {name: content for name, content in new.items() if name.endswith(".ldb")}
    stale = {name: content for name, content in old.items() if name[0] in "CM"}
    assert read(tables) == read(tables | stale) == {b"a": b"2", b"b": b"3"}


def test_a_torn_log_loses_only_its_last_write(tmp_path):
    files = stored(tmp_path, {"a": 1, "b": "x" * 40_000})
    (log,) = (name for name in files if name.endswith(".log"))
    for cut in (28, 100, 32_768, 32_770, 40_000):
        for padding in (b"", b"\0" * 50_000):
            assert read(files | {log: files[log][:cut] + padding}) == {b"a": b"1"}


def test_documents_are_put_back_together(tmp_path):
    documents = {
        "!actors!eel": {"_id": "eel", "name": "Eel", "items": ["z", "lost", "a"]},
        "!actors.items!eel.a": {"name": "Slip", "effects": ["e"]},
        "!actors.items!eel.z": {"name": "Bite"},
        "!actors.items!eel.orphan": {"name": "Old"},
        "!actors.items.effects!eel.a.e": {"name": "Wet"},
        "!folders!f": {"_id": "f", "name": "River", "type": "Actor"},
    }
    files = module(stored(tmp_path, documents), "Actor") | {"packs/moves.db": lines(move("Stale"))}
    (pack,) = package(files)[0].packs
    (eel,) = pack.documents
    assert eel.data["items"] == [{"name": "Bite"}, {"name": "Slip", "effects": [{"name": "Wet"}]}]
    assert pack.folders == {"f": ("River",)}


def test_a_pack_needs_no_manifest(tmp_path):
    stored(tmp_path, {"!items!Ford": move("Ford")}, compact=True)
    assert [each.name for each in read_download([tmp_path]).moves] == ["Ford"]


@pytest.mark.parametrize("compact", [True, False])
def test_a_damaged_pack_is_named(tmp_path, compact):
    files = stored(tmp_path, {f"!items!{n}": move(n) for n in ("Ford", "Swim")}, compact=compact)
    name = max((each for each in files if each[0] == "0"), key=lambda each: len(files[each]))
    files[name] = files[name].replace(b"wade", b"wave", 1)
    with pytest.raises(FileError, match=f"packs/moves: This pack is damaged: its file {name}"):
        read_sources([("a.zip", zipped(module(files)))])


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    stored(folder, {f"!items!{n}": move(f"Move {n}") for n in range(20)}, compact=True)
    files = stored(folder, {"!items!new": move("New"), "!items!last": move("Last")})
    return {name: content for name, content in files.items() if content and name[0] != "L"}


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_no_damage_gives_a_wrong_value(sample, data):
    name = data.draw(st.sampled_from(sorted(sample)))
    at = data.draw(st.integers(0, len(sample[name])))
    rest = sample[name][at + data.draw(st.sampled_from([0, 1, 8, 9_999])) :]
    try:
        found = read(sample | {name: sample[name][:at] + data.draw(st.binary(max_size=8)) + rest})
    except DamagedError:
        return
    assert found.items() <= read(sample).items()
