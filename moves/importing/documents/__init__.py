"""Turns the files that books come in into Markdown."""

from pathlib import PurePath

from django.utils.translation import gettext as _

from moves.files import FileError, decode
from moves.importing.html import TooDeepError
from moves.importing.progress import Progress, silent

from .notes import asides_last, from_note
from .pages import from_page, is_page
from .pdf import from_pdf
from .word import from_word

_PAGES = frozenset({".html", ".htm", ".xhtml"})
ENDINGS = frozenset({".txt", ".md", ".markdown", ".pdf", ".docx", *_PAGES})
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def text_of(name: str, content: bytes, progress: Progress = silent) -> str:
    """The kind is told by the content first, and then by the ending."""
    try:
        return asides_last(_markdown(name, content, progress))
    except TooDeepError as error:
        raise FileError(name, _("It is nested too deeply.")) from error


def _markdown(name: str, content: bytes, progress: Progress) -> str:
    ending = PurePath(name).suffix.lower()
    if content.startswith(b"%PDF") or (ending == ".pdf" and b"%PDF" in content[:1024]):
        return from_pdf(name, content, progress)
    if content.startswith(b"PK\3\4"):
        return from_word(name, content)
    if content.startswith(_OLD_OFFICE):
        message = _("It is an old Word file, or has a password. Save it as .docx, without one.")
        raise FileError(name, message)
    if content.startswith(b"{\\rtf"):
        raise FileError(name, _("Rich text can't be read. Save it as plain text."))
    if is_page(content) or ending in _PAGES:
        return from_page(name, content)
    if ending in {".pdf", ".docx"}:
        raise FileError(name, _("It is damaged. Download or save it again."))
    text = decode(content, name)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FileError(name, _("It isn't text. Save it as plain text, in UTF-8."), line)
    # In UTF-16, a page's opening tag shows only now.
    return from_page(name, utf8) if is_page(utf8 := text.encode()) else from_note(text)
