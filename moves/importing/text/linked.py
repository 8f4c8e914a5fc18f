"""What shows only when the files of a vault or a site are seen together."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from .passages import Passage
from .spelling import fold, plain
from .topics import topic_of

_HEADING = re.compile(r"^(#{1,6}) (.*)", re.MULTILINE)
_BULLET = re.compile(r"^\s*[-*+] (?:\[[ xX]\] )?")
_MOST_NOTE = 5_000
_MOST_LINE = 300
_MOST_USES = 12
_FEWEST_PAGES = 3


def with_linked_notes(files: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """A short note that is listed or embedded under a heading for moves is read in that place."""
    notes = _Notes(files)
    filled = [(name, "\n".join(notes.filled(name, text))) for name, text in files]
    return [(name, text) for name, text in filled if name not in notes.uses]


class _Notes:
    def __init__(self, files: Sequence[tuple[str, str]]) -> None:
        self.texts = {name: text for name, text in files if _could_be_one_move(name, text)}
        self.by_title: dict[str, list[str]] = defaultdict(list)
        for name in self.texts:
            self.by_title[fold(PurePosixPath(name).stem)].append(name)
        self.uses: Counter[str] = Counter()

    def filled(self, name: str, text: str) -> Iterator[str]:
        if not self.texts or name in self.texts:
            yield text
            return
        level, lists_moves = 1, topic_of(PurePosixPath(name).stem) == "moves"
        for line in text.split("\n"):
            if heading := _HEADING.match(line):
                level, lists_moves = len(heading[1]), topic_of(plain(heading[2][:200])) == "moves"
            elif lists_moves and len(line) < _MOST_LINE and (note := self.linked(line, name)):
                self.uses[note] += 1
                words = _HEADING.sub("", self.texts[note]).strip()
                yield f"\n{'#' * min(level + 1, 6)} {PurePosixPath(note).stem}\n\n{words}\n"
                continue
            yield line

    def linked(self, line: str, source: str) -> str:
        """Of namesakes, the one in the source's own folder."""
        namesakes = self.by_title.get(fold(plain(_BULLET.sub("", line))).strip(), [])[:50]
        folder = source.removesuffix(PurePosixPath(source).name)
        note = max(namesakes, key=lambda each: each.startswith(folder), default="")
        return note if self.uses[note] < _MOST_USES else ""


def _could_be_one_move(name: str, text: str) -> bool:
    path = PurePosixPath(name)
    if path.suffix.lower() not in {".md", ".markdown"} or len(text) > _MOST_NOTE:
        return False
    titles = [path.stem, *(title for _marks, title in _HEADING.findall(text))]
    is_one = len({fold(plain(title)).strip() for title in titles}) == 1
    return is_one and topic_of(path.stem) != "moves"


def without_site_furniture(
    files: Sequence[tuple[str, list[Passage]]],
) -> list[tuple[str, list[Passage]]]:
    """What most saved pages say word for word belongs to the site, unless it is a rolled move."""
    pages = {name for name, _passages in files if "htm" in PurePosixPath(name).suffix.lower()}
    counts = Counter(
        words
        for name, passages in files
        if name in pages
        for words in {(each.name, each.flow) for each in passages if each.blocks}
    )
    least = max(_FEWEST_PAGES, len(pages) * 0.9)
    return [
        (name, [each for each in passages if counts[each.name, each.flow] < least or each.rolls])
        for name, passages in files
    ]
