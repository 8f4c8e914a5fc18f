"""Reads the YAML files that people write, however their editor saved them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import chardet
import yaml
from django.utils.translation import gettext as _

MOST_BYTES = 1_000_000
MOST_VALUES = 200_000
MOST_DEPTH = 50

Route = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

# A guess among more would misread short texts.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x1f]")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_FALSE_SPACE = re.compile(r"^ *(- *)?([\w-]+:)?\N{NO-BREAK SPACE}", re.MULTILINE)
_UNTAGGED = "untagged"
_MERGE = "<<"

# Comments, so that every release reads past them. Never translate or reword either.
OPENING = "# Exported by Tabletop. Edit it freely, but keep the last line."
ENDING = "# End of the export."


class FileError(Exception):
    def __init__(self, name: str, message: str, line: int | None = None) -> None:
        super().__init__(f"{name}:{line}: {message}" if line else f"{name}: {message}")


@dataclass(frozen=True)
class Document:
    name: str
    data: object
    lines: dict[Route, int]

    def line(self, route: Sequence[str | int]) -> int:
        """Where a value is written or, if it is missing, whatever should hold it."""
        prefixes = (tuple(route[:end]) for end in range(len(route), -1, -1))
        return next(self.lines[prefix] for prefix in prefixes if prefix in self.lines)

    def error(self, route: Sequence[str | int], message: str) -> FileError:
        return FileError(self.name, message, self.line(route))


def read_at_most(path: Path, most: int) -> bytes:
    """With one byte more if the file has it, to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise FileError(str(path), _("It can't be read: %s.") % error.strerror) from error


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_at_most(path, MOST_BYTES), str(path))


def parse_yaml(content: bytes, name: str) -> Document:
    """Keys are always text. So are values, but for whole numbers, `true`, `false` and `null`."""
    if len(content) > MOST_BYTES:
        raise FileError(name, _("It is larger than %d MB.") % (MOST_BYTES // 1_000_000))
    return parse_yaml_text(unfenced(decode(content, name)), name)


def parse_yaml_text(text: str, name: str, most_values: int = MOST_VALUES) -> Document:
    _require_whole(text, name)
    root = _compose(text, name)
    builder = _Builder(name, most_values)
    data = builder.build(root, ()) if root else None
    if data is None:
        raise FileError(name, _("It is empty."))
    return Document(name, data, builder.lines)


def _require_whole(text: str, name: str) -> None:
    """YAML that stops early is often still valid. A file with the opening promises the ending."""
    lines = [line.rstrip() for line in text.strip().split("\n")]
    stops_in_opening = len(lines) == 1 and lines[0] and OPENING.startswith(lines[0])
    if stops_in_opening or (OPENING in lines and ENDING not in lines):
        message = _(
            "It was cut short: its last line, “%s”, is missing. Export it again, "
            "or put that line back if you removed it yourself."
        )
        raise FileError(name, message % ENDING, text.rstrip().count("\n") + 1)


def decode(content: bytes, name: str) -> str:
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    if found["encoding"]:
        with suppress(UnicodeDecodeError):
            text = content.decode(found["encoding"])
            return re.sub(r"\r\n?", "\n", text.lstrip("\N{BYTE ORDER MARK}"))
    if b"\0" not in content and (control := _CONTROL.search(content)):
        message = _("It holds the control character U+%04X.") % ord(control[0])
        raise FileError(name, message, content.count(b"\n", 0, control.start()) + 1)
    raise FileError(name, _("It isn't text in a known encoding. Save it as UTF-8 with a BOM."))


def unfenced(text: str) -> str:
    """Without the code fence that comes along from a web page or a chat. Lines keep their place."""
    opening, _newline, rest = text.strip().partition("\n")
    if not (opening.startswith("```") and rest.endswith("\n```")):
        return text
    return "\n" * (text.count("\n", 0, text.index("```")) + 1) + rest.removesuffix("```")


class _Composer(yaml.BaseLoader):
    """Guesses no types: YAML's own guesses turn a name such as `No` into a boolean."""

    def resolve(self, kind: object, value: object, implicit: object) -> str:
        return _UNTAGGED


def _compose(text: str, name: str) -> yaml.Node | None:
    try:
        root: yaml.Node | None = yaml.compose(text, _Composer)
    except yaml.MarkedYAMLError as error:
        if stray := _FALSE_SPACE.search(text):
            message = _("YAML doesn't allow a no-break space here. Use a plain one.")
            raise FileError(name, message, text.count("\n", 0, stray.start()) + 1) from error
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise FileError(name, _syntax_message(error), line) from error
    except yaml.reader.ReaderError as error:
        message = _("It holds the control character U+%04X.") % error.character
        raise FileError(name, message, text.count("\n", 0, error.position) + 1) from error
    except RecursionError as error:
        raise FileError(name, _("It is nested too deeply.")) from error
    except (ValueError, OverflowError) as error:
        raise FileError(name, _("This isn't valid YAML: %s.") % error) from error
    return root


def _syntax_message(error: yaml.MarkedYAMLError) -> str:
    if "'\\t'" in (error.problem or ""):
        return _("YAML doesn't allow a tab here. Use spaces.")
    if not (error.context and error.context_mark):
        return _("This isn't valid YAML: %s.") % error.problem
    message = _("This isn't valid YAML: %(context)s from line %(line)d, %(problem)s.")
    line = error.context_mark.line + 1
    return message % {"context": error.context, "line": line, "problem": error.problem}


@dataclass
class _Builder:
    name: str
    most_values: int
    lines: dict[Route, int] = field(default_factory=dict)
    values: int = 0

    def error(self, node: yaml.Node, message: str) -> FileError:
        return FileError(self.name, message, node.start_mark.line + 1)

    def count(self, node: yaml.Node, depth: int) -> None:
        """Each use of an alias counts afresh, so a small file can't grow without bound."""
        self.values += 1
        if self.values > self.most_values:
            raise self.error(node, _("It expands to more than %d values.") % self.most_values)
        if depth > MOST_DEPTH:
            raise self.error(node, _("It is nested too deeply, or an alias contains itself."))

    def build(self, node: yaml.Node, route: Route) -> object:
        self.count(node, len(route))
        self.lines.setdefault(route, node.start_mark.line + 1)
        if node.tag != _UNTAGGED:
            raise self.error(node, _("Tags such as “%s” aren't supported.") % node.tag)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, (*route, place)) for place, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            if node.style:
                return node.value
            text = node.value
            return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text, text)
        mapping = {}
        for text, (key, value) in self.pairs(node, len(route)).items():
            self.lines[*route, text] = key.start_mark.line + 1
            mapping[text] = self.build(value, (*route, text))
        return mapping

    def pairs(self, node: yaml.Node, depth: int) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """A mapping's own keys, over those that `<<` brings in."""
        if not isinstance(node, yaml.MappingNode):
            raise self.error(node, _("Only a mapping can follow “<<”."))
        self.count(node, depth)
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            self.count(key, depth)
            if not isinstance(key, yaml.ScalarNode):
                raise self.error(key, _("A key must be plain text."))
            if key.value in own:
                details = {"key": key.value, "line": own[key.value][0].start_mark.line + 1}
                raise self.error(key, _("“%(key)s” was already given on line %(line)d.") % details)
            own[key.value] = (key, value)
        if _MERGE in own:
            merged = own.pop(_MERGE)[1]
            for base in merged.value if isinstance(merged, yaml.SequenceNode) else [merged]:
                own = self.pairs(base, depth + 1) | own
        return own
