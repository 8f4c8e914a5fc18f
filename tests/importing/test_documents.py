"""PDFs, Word files, saved pages and notes, as Markdown."""

import random
from contextlib import suppress

import pytest

from moves.files import FileError
from moves.importing.documents import pdf as pdf_reader
from moves.importing.documents import text_of, word
from moves.importing.text.book import read_book

from .printing import column, docx, inked, line, paragraph, pdf, shaded

FORD = "When you lead the wagons into deep water, roll+Grit. On a 10+, all get across. On a 7-9, a"
LOST = "wagon is lost to the current, with all that was in it and the mule that drew it."
HAGGLE = "When you talk a price down at the ferry, roll+Charm. On a 10+, it is halved."
BAIL = "When water comes in over the side of the boat, take +1 forward to throw it out again."
BOOK = pdf(
    line(250, 30, "SALT ROAD", 8)
    + column(320, 110, "#Haggle", HAGGLE, "#Ford", FORD)
    + line(50, 80, "Basic Moves", 22, "bold")
    + column(50, 110, "#Bail", BAIL, "#Rest", "When you sleep under a roof and a blanket, heal 2.")
    + line(300, 780, "1", 8),
    line(250, 30, "SALT ROAD", 8) + column(50, 80, LOST) + line(300, 780, "2", 8),
)
WORD = docx(
    paragraph("Basic Moves", 16, bold=True),
    paragraph("Haggle", bold=True),
    paragraph(HAGGLE),
    paragraph("Thick Skin", bold=True),
    paragraph("You have 1 armour."),
)
PAGE = f"""<!doctype html><meta charset="iso-8859-2"><body class="has-sidebar">
<header><h1>Site</h1></header><div id="cookie-notice"><h2>Cookies</h2>When you browse…</div>
<article><header><h2 id="menu">Łów</h2></header><div><div>{HAGGLE}</div></div>
<aside><h3>Tip</h3>Smile.</aside></article><footer>Ours</footer>""".replace("…", "").encode(
    "latin2"
)


def paragraphs(name, content):
    return text_of(name, content).split("\n\n")


def test_columns_are_read_in_order_and_without_running_heads():
    assert paragraphs("book.pdf", BOOK) == [
        "# Basic Moves",
        "## Bail",
        BAIL,
        "## Rest",
        "When you sleep under a roof and a blanket, heal 2.",
        "## Haggle",
        HAGGLE,
        "## Ford",
        f"{FORD} {LOST}",
    ]


def test_three_columns_around_a_short_title():
    def band(y, *words):
        texts = [f"{word} and so the road goes on and on, far over the hill." for word in words]
        return "".join(column(40 + 180 * n, y, each, width=30) for n, each in enumerate(texts))

    page = band(100, "A", "B", "C") + line(270, 170, "Next", 20) + band(200, "D", "E", "F")
    assert [each[0] for each in paragraphs("book.pdf", pdf(page))] == list("ABC#DEF")


def test_hyphens_bold_bullets_and_boxes():
    page = (
        line(50, 100, "When you *cross a ford* with a well-fed mule and a wag-")
        + line(50, 112, "on, it is slow going, however strong and well-")
        + line(50, 124, "fed it is. Choose one:")
        + line(50, 140, "l", font="symbol")
        + line(62, 140, "You are late")
        + line(50, 152, "o", font="symbol")
        + line(62, 152, "You are wet")
        + shaded(52, 159, 3, 3)
        + line(62, 164, "You are cold")
    )
    assert paragraphs("book.pdf", pdf(page)) == [
        "When you **cross a ford** with a well-fed mule and a wagon, it is slow going, however "
        "strong and well-fed it is. Choose one:",
        "- You are late",
        "☐ You are wet",
        "- You are cold",
    ]


def test_a_sidebar_does_not_cut_a_move_in_two():
    page = (
        column(50, 100, "#Ford", FORD)
        + shaded(45, 170, 240, 70)
        + column(50, 185, "#Mules", "They are stubborn, and you will come to love them.")
        + column(50, 260, LOST, "#Haggle", HAGGLE)
    )
    ford, haggle = read_book([("book.pdf", text_of("book.pdf", pdf(page)))]).moves
    assert (ford.text, haggle.name) == (f"{FORD} {LOST}", "Haggle")


def test_names_that_stand_out_by_colour_or_small_capitals():
    page = (
        inked(line(50, 100, "Bail"))
        + column(50, 118, BAIL)
        + "BT 50 620 Td /plain 10 Tf (H) Tj /plain 7 Tf (AGGLE) Tj ET\n"
        + column(50, 198, HAGGLE)
        + "BT 50 540 Td /plain 10 Tf 0 0 0.7 rg (Hardy:) Tj 0 g ( You never tire.) Tj ET\n"
    )
    read = paragraphs("book.pdf", pdf(page))
    assert read == ["# Bail", BAIL, "# HAGGLE", HAGGLE, "**Hardy:** You never tire."]


def test_a_colour_that_whole_moves_are_set_in_marks_no_heading():
    moves = column(50, 400, f"{FORD} {LOST}", "A wet mule", f"{HAGGLE} {BAIL}")
    page = column(50, 100, *[f"{BAIL} {BAIL}"] * 3) + inked(moves)
    assert "A wet mule" in paragraphs("book.pdf", pdf(page))


def test_a_heading_stranded_at_the_foot_of_a_column_keeps_its_text():
    page = column(50, 100, "#Bail", BAIL, BAIL, BAIL, "#Haggle") + column(320, 100, HAGGLE)
    assert paragraphs("book.pdf", pdf(page))[-2:] == ["# Haggle", HAGGLE]


def test_a_scan_with_a_buyers_name_on_each_page_is_still_a_scan():
    page = shaded(0, 0, 600, 800) + line(20, 790, "This copy belongs to order 1234567", 8)
    with pytest.raises(FileError, match="scan"):
        text_of("book.pdf", pdf(page, page, page))


def test_pages_are_counted_off():
    told = []
    text_of("book.pdf", BOOK, lambda _doing, done, total: told.append((done, total)))
    assert told == [(0, 2), (1, 2), (2, 2)]


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"
REFUSED = {
    "scan": ("a.pdf", pdf(shaded(0, 0, 600, 800) + line(300, 780, "1"))),
    "needs a password": ("a.pdf", pdf(column(50, 100, FORD), trailer=LOCK)),
    "damaged. Download": ("a.pdf", BOOK[:200]),
    "more than 1500 pages": ("a.pdf", pdf(*[""] * (pdf_reader.MOST_PAGES + 1))),
    "isn't a Word file": ("a.docx", WORD[:100]),
    "old Word file": ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(100)),
    "nested too deeply": ("a.html", b"<div>" * 1000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(FileError, match=cause):
        text_of(*REFUSED[cause])


def test_bold_paragraphs_in_word_are_headings():
    assert paragraphs("book.docx", WORD) == [
        "# **Basic Moves**",
        "## **Haggle**",
        HAGGLE,
        "## **Thick Skin**",
        "You have 1 armour.",
    ]


def test_a_word_file_is_measured_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(word, "MOST_XML_BYTES", 100)
    with pytest.raises(FileError, match="Unpacked"):
        text_of("book.docx", WORD)


def test_a_page_loses_its_site_and_keeps_its_charset():
    assert [each.strip() for each in paragraphs("page.html", PAGE)] == ["## Łów", HAGGLE]


def test_a_note_loses_its_apps_marks():
    note = (
        "---\ntitle: Soar\ntags: [a]\n---\n#moves\n![[sky.png]]\n%% one\ntwo %%\n"
        "Roll+[[Stats#Lift]], ==then== see [[Rules/Wind|the wind]]. ^a1\n"
    )
    lines = text_of("note.md", note.encode()).split("\n")
    assert [each for each in lines if each] == ["# Soar", "Roll+Lift, then see the wind."]
    assert lines.index("Roll+Lift, then see the wind.") == 8


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.pdf", BOOK), ("a.docx", WORD), ("a.html", PAGE)],
    ids=["pdf", "word", "page"],
)
def test_a_spoiled_file_is_read_or_refused(name, content):
    chance, read = random.Random(1), 0
    for _attempt in range(60):
        spoiled = bytearray(content)
        for _change in range(chance.randint(1, 4)):
            spoiled[chance.randrange(len(spoiled))] = chance.choice(b"0123456789-<>/ \xff")
        with suppress(FileError):
            read += bool(read_book([(name, text_of(name, bytes(spoiled)))]).moves)
    assert read
