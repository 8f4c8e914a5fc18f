"""What a package holds for people to read, as sections of the rulebook."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from django.utils.translation import gettext as _

from .item import Item, label_of
from .library import Library
from .markup import joined, links_in, section
from .parsing import Fields, text_of
from .things import kind_label, tags_of


def explains_moves(item: Item, library: Library) -> bool:
    """Of an item of a module's own type: a second class, say, that tells who gets which moves."""
    found = map(library.find, links_in(item.system.text("description")))
    return any(linked and linked.role == "move" for linked in found)


def read_guides(library: Library, items: Collection[Item]) -> Iterator[tuple[str, str]]:
    """The tags' meanings, and then these items under their packs' labels or their type's."""
    words = library.words()
    meanings: dict[str, str] = {}
    for thing in library.all("thing"):
        meanings |= {tag: text for tag, text in tags_of(thing.system, words).items() if text}
    tags = library.read(library.all("tag"), lambda tag: _text(tag, library))
    meanings |= {tag.name: text for tag, text in tags if text}
    # The sheet's set-up may have explained some already.
    explained = "\n".join(text for _title, text in library.config.transcript.guides)
    meanings = {tag: text for tag, text in meanings.items() if f"**{tag}**" not in explained}
    if meanings:
        lines = (f"- **{tag}**: {' '.join(text.split())}" for tag, text in sorted(meanings.items()))
        yield _("Tags"), "\n".join(lines)
    sections: dict[str, list[str]] = defaultdict(list)
    for item, text in library.read(items, lambda item: _text(item, library)):
        title = kind_label(item, library) if item.role == "item" else item.pack_label
        sections[title or _("For the GM")].append(section(item.name, text) or f"### {item.name}")
    for title, texts in sections.items():
        yield title, joined(*dict.fromkeys(texts))


def _text(item: Item, library: Library) -> str:
    words = library.words()
    results = (
        f"**{words.label(Fields(result).text('label')) or label_of(key)}** {text}"
        for key, result in item.system.part("moveResults").given.items()
        if (text := words.markdown(text_of(result)))
    )
    return joined(words.markdown(item.system.text("description")), *results)
