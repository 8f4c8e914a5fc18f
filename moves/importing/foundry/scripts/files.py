"""A package's scripts: those that its manifest names, and all that they import."""

import posixpath
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node, Tree

from moves.files import decode
from moves.importing import limits
from moves.importing.foundry.manifest import Manifest
from moves.importing.foundry.parsing import text_of
from moves.importing.kinds import SCRIPT_ENDINGS
from moves.importing.unpacking import Entry

from . import trees
from .values import MOST_DEPTH, TooInvolvedError

_IMPORT = re.compile(rb"""\b(?:from|import)\s{0,9}\(?["']([./][^"'\n]{1,300})["']""")
_MOST_MENTIONS = 300


@dataclass(eq=False)
class Script:
    entry: Entry
    source: bytes
    """In UTF-8."""


class Scripts:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._read: dict[Entry, Script] = {}
        self._trees: dict[Script, Tree] = {}
        self._seconds = 0.0
        listed = (manifest.fields.get(key) for key in ("esmodules", "scripts"))
        paths = [text_of(path) for each in listed if isinstance(each, list) for path in each]
        found = [manifest.find(path) for path in paths[: limits.MOST_FILES]]
        waiting = [entry for entry in found if entry]
        if not all(found):
            # The manifest names a bundle, and the repository holds only what it is made from.
            waiting += [each for each in manifest.files.values() if each.ending in SCRIPT_ENDINGS]
        for entry in waiting:
            if entry not in self._read and (script := self._load(entry)):
                paths = [path.decode() for path in set(_IMPORT.findall(script.source))]
                waiting += filter(None, (self._beside(script, path) for path in sorted(paths)))

    def root(self, script: Script) -> Node:
        """A script is parsed only once something is wanted from it."""
        if script not in self._trees:
            size, began = sum(len(each.source) for each in (*self._trees, script)), time.monotonic()
            allowed = size <= limits.MOST_SCRIPT_BYTES and self._seconds < trees.MOST_SECONDS
            if not allowed or (tree := trees.tree_of(script.source)) is None:
                raise TooInvolvedError
            self._seconds += time.monotonic() - began
            self._trees[script] = tree
            self.manifest.download.use([script.entry])
        return self._trees[script].root_node

    def imported(self, script: Script, path: str) -> Script | None:
        entry = self._beside(script, path)
        return self._read.get(entry) if entry else None

    def mentions(self, pattern: str) -> Iterator[tuple[Script, list[Node]]]:
        """For each match, the nodes from its script's root down to it."""
        left = _MOST_MENTIONS
        for script in self._read.values():
            for found in re.finditer(pattern.encode(), script.source):
                if (left := left - 1) < 0:
                    return
                chain = [self.root(script)]
                last = chain[0].descendant_for_byte_range(*found.span())
                while last and chain[-1] != last and len(chain) < MOST_DEPTH:
                    if (child := chain[-1].child_with_descendant(last)) is None:
                        break
                    chain.append(child)
                if chain[-1].type != "comment":
                    yield script, chain

    @property
    def size(self) -> int:
        return sum(len(script.source) for script in self._read.values())

    def declaring(self, name: str) -> Iterator[Script]:
        """Scripts that aren't modules share their names."""
        pattern = rb"(?m)^(?:const|let|var|function) +%s\b" % re.escape(name.encode())
        return (each for each in self._read.values() if re.search(pattern, each.source))

    def _load(self, entry: Entry) -> Script | None:
        download = self.manifest.download
        if entry.size <= limits.MOST_SCRIPT_BYTES:
            with download.trying(entry):
                text = decode(download.peek(entry), entry.name) if entry.size else ""
                return self._read.setdefault(entry, Script(entry, text.encode(errors="replace")))
        self._read[entry] = Script(entry, b"")
        return None

    def _beside(self, script: Script, path: str) -> Entry | None:
        if path.startswith("/"):
            return self.manifest.find(path)
        folder = script.entry.path.parent.relative_to(self.manifest.root)
        place = posixpath.normpath(f"{folder}/{path}").lower()
        beside = str(folder / posixpath.basename(path)).lower()
        found = map(self.manifest.at, (place, f"{place}.js", f"{place}/index.js", beside))
        return next((each for each in found if each and each.ending in SCRIPT_ENDINGS), None)
