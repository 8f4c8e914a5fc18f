"""A PDF's text layer, as Markdown."""

import threading
from contextlib import closing

import pypdfium2 as pdfium
from django.utils.translation import gettext as _

from moves.files import FileError
from moves.importing.limits import MOST_CHARACTERS
from moves.importing.progress import Progress

from .columns import in_reading_order
from .margins import without_running_heads
from .paragraphs import as_markdown
from .printed import Page, body_look
from .reading import read_page

MOST_PAGES = 1_500
_MOST_ON_A_PAGE = 50_000
_LEAST_ON_A_PAGE = 20
_LEAST_READABLE = 0.25
_PDFIUM = threading.Lock()
"""PDFium must not be called by two threads at once, even for different documents."""


def from_pdf(name: str, content: bytes, progress: Progress) -> str:
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(content)) as document:
            pages = _pages(name, document, progress)
    except pdfium.PdfiumError as error:
        if error.err_code in {pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY}:
            raise FileError(name, _("It needs a password. Save a copy without one.")) from error
        raise FileError(name, _("It is damaged. Download or save it again.")) from error
    body = body_look(pages)
    pages = without_running_heads(pages, body)
    text = as_markdown([row for page in pages for row in in_reading_order(page, body)], body)
    letters = sum(map(str.isalnum, text))
    if letters < _LEAST_ON_A_PAGE * max(1, len(pages) / 2):
        message = _("It is a scan, with no text to read. Run it through text recognition (OCR).")
        raise FileError(name, message)
    if letters < len("".join(text.split())) * _LEAST_READABLE:
        message = _("Its text is scrambled. Run it through text recognition (OCR).")
        raise FileError(name, message)
    return text


def _pages(name: str, document: pdfium.PdfDocument, progress: Progress) -> list[Page]:
    if (total := len(document)) > MOST_PAGES:
        raise FileError(name, _("It has more than %d pages.") % MOST_PAGES)
    pages, characters = [], 0
    for number in range(total):
        progress(_("Reading the pages of %s") % name, number, total)
        with closing(document[number]) as page, closing(page.get_textpage()) as text:
            characters += (count := text.count_chars())
            if count > _MOST_ON_A_PAGE:
                message = _("A page has more than %d characters.") % _MOST_ON_A_PAGE
                raise FileError(name, message)
            if characters > MOST_CHARACTERS:
                raise FileError(name, _("It is longer than %d characters.") % MOST_CHARACTERS)
            pages.append(read_page(page, text))
    progress(_("Reading the pages of %s") % name, total, total)
    return pages
