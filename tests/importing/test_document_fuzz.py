"""However a document is laid out or marked up, the reader gives text or a `FileError`."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from moves.files import FileError
from moves.importing.documents import text_of
from moves.importing.text.book import read_book

from .printing import column, docx, inked, line, paragraph, pdf, shaded

QUICK = settings(max_examples=60, deadline=None, derandomize=True, database=None)
FORD = "When you wade, roll+Grit. On a 10+, you cross. On a 7-9, you are wet."
WORDS = st.sampled_from([FORD, "Ford", "Basic Moves", "*Bail:* you", "wag-", "• a", "7", "-", " "])
PLACES = st.integers(-20, 820)
LINES = st.builds(
    line, PLACES, PLACES, WORDS, st.integers(0, 40), st.sampled_from(["plain", "bold", "symbol"])
)
DRAWN = LINES | LINES.map(inked) | st.builds(shaded, PLACES, PLACES, PLACES, PLACES)
TAGS = ["main", "nav", "header", "p", "li", "ul", "h2", "td", "table", "b", "script", "dt", "svg"]
MARKUP = [
    *(form.format(tag) for tag in TAGS for form in ("<{}>", "</{}>", "<{} class>", "<{}/>")),
    *("<![", "<!--", "&#x110000;", "<meta charset=hex>", "<", FORD, "Ford"),
]
MARKS = [
    *("---\n", "title: A\n", "\n", "[[", "]]", "![[Ford]]\n", "|", "%%", "<!--", "==", "```query"),
    *("> [!tip] ", "> ", "<table>", "</table>", "\n## Moves\n", "\n- [[Bail]]\n", "Ford", FORD),
]


def mixed(parts):
    return st.lists(st.sampled_from(parts), min_size=1, max_size=25).map("".join)


def read(**files):
    return read_book([(name, text_of(name, content)) for name, content in files.items()])


@QUICK
@given(st.lists(st.lists(DRAWN, max_size=20).map("".join), min_size=1, max_size=2))
def test_no_page_of_a_pdf_costs_another_its_words(pages):
    content = pdf(*pages, column(50, 300, "Mules are stubborn, and you will love them. " * 4))
    assert text_of("a.pdf", content).count("stubborn") == 4
    read(**{"a.pdf": content})


@QUICK
@given(st.lists(st.builds(paragraph, WORDS, st.integers(0, 40), st.booleans()), max_size=12))
def test_a_word_file_loses_no_paragraph(paragraphs):
    assert text_of("a.docx", docx(*paragraphs)).count("Grit") == "".join(paragraphs).count("Grit")


@QUICK
@given(mixed(MARKUP))
def test_no_tag_gets_through_a_page(html):
    with suppress(FileError):
        text = text_of("a.html", f"<p>{html}".encode())
        assert not any(f"<{tag}>" in text for tag in TAGS)


@QUICK
@given(mixed(MARKS), mixed(MARKS), mixed(MARKS))
def test_notes_that_link_to_each_other(moves, ford, bail):
    notes = {"Moves.md": moves.encode(), "Ford.md": ford.encode(), "Bail.md": bail.encode()}
    with suppress(FileError):
        assert all(move.place.partition(":")[0] in notes for move in read(**notes).moves)
