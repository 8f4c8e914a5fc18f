import pytest

from moves.files import MOST_BYTES, FileError, parse_yaml, read_yaml

TEXT = "name: Zoë’s café\nlist:\n- one\n- two\n"


def data(text):
    return parse_yaml(text.encode(), "f.yaml").data


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_is_read(encoding, newline):
    document = parse_yaml(TEXT.replace("\n", newline).encode(encoding), "f.yaml")
    assert document.data == {"name": "Zoë’s café", "list": ["one", "two"]}
    assert document.line(("list", 1)) == 4
    assert document.line(("list", 7, "missing")) == 2


def test_names_stay_as_they_were_written():
    names = ["No", "yes", "on", "Null", "True", "007", "1:30", "2024-01-02", "1.10", "0x1F"]
    assert data(f"[{', '.join(names)}]") == names
    assert data("{true: true, 1: +2, null: null, a: '3', b: -1, c: }") == {
        "true": True,
        "1": 2,
        "null": None,
        "a": "3",
        "b": -1,
        "c": None,
    }


def test_aliases_and_merges_work():
    found = data("a: &a {x: 1, y: 2}\nb: *a\nc: {y: 3, <<: [{x: 4}, *a]}")
    assert found == {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 2}, "c": {"x": 4, "y": 3}}


def multiplying(template):
    uses = (", ".join([f"*n{level}"] * 10) for level in range(9))
    rows = (f"n{n + 1}: &n{n + 1} {template % use}" for n, use in enumerate(uses))
    return "\n".join(["n0: &n0 {a: 1}", *rows]).encode()


BAD_FILES = {
    "f.yaml: It is empty": b"# nothing\n",
    "f.yaml:3: “a” was already given on line 1": b"a: 1\nb: 2\na: 3",
    "f.yaml:3: This isn't valid YAML: .* from line 2": b"a: 1\nb: [1, 2\nc: 3",
    "f.yaml:2: YAML doesn't allow a tab": b"a:\n\tb: 1",
    "f.yaml:1: .*no-break space": "a:\N{NO-BREAK SPACE}1\nb: 2".encode(),
    "f.yaml:2: .*U\\+0007": b"a: 1\nb: \x07",
    "f.yaml:1: Tags such as": b"a: !!python/name:len x",
    "f.yaml:1: A key must be plain text": b"{[a]: 1}",
    "f.yaml:1: Only a mapping can follow": b"{<<: 1}",
    "f.yaml:2: .*single document": b"a: 1\n---\nb: 2",
    "f.yaml:1: .*alias contains itself": b"&a [*a]",
    "f.yaml:1: .*too deeply, or": b"&a {<<: *a}",
    "f.yaml: It is nested too deeply": b"- " * 3000,
    "expands to more than": multiplying("[%s]"),
    "more than 200000 values": multiplying("{<<: [%s]}"),
    "larger than 1 MB": b"#" * (MOST_BYTES + 1),
    "known encoding": b"\x81\x8d\xff",
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_explained(message):
    with pytest.raises(FileError, match=message):
        parse_yaml(BAD_FILES[message], "f.yaml")


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, name):
    with pytest.raises(FileError, match="can't be read") as raised:
        read_yaml(tmp_path / name)
    assert str(raised.value).startswith(str(tmp_path))


def test_a_code_fence_is_left_out_and_lines_keep_their_numbers():
    document = parse_yaml(f"\n```yaml\n{TEXT}```\n".encode(), "f.yaml")
    assert document.data == data(TEXT)
    assert document.line(("list", 1)) == 6
