"""A Word file, with headings for the paragraphs that only look like them."""

import zipfile
from collections import Counter
from io import BytesIO
from typing import Any

import mammoth
from django.utils.translation import gettext as _
from mammoth import documents, transforms

from moves.files import FileError
from moves.importing.html import to_markdown
from moves.importing.limits import MB, MOST_CHARACTERS

from .looks import Look, heading_levels, is_heading

MOST_XML_BYTES = 40 * MB
_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='toc 1'] => !"
_USUAL_POINTS = 11


def from_word(name: str, content: bytes) -> str:
    try:
        html = mammoth.convert_to_html(
            _without_pictures(name, content),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda _image: [],
            transform_document=_with_headings,
        ).value
    except FileError:
        raise
    except Exception as error:
        # mammoth lets through whatever a broken part makes zipfile, expat or itself raise.
        raise FileError(name, _("It is damaged, or isn't a Word file.")) from error
    if len(html) > 2 * MOST_CHARACTERS:
        raise FileError(name, _("It is longer than %d characters.") % MOST_CHARACTERS)
    return to_markdown(html)


def _without_pictures(name: str, content: bytes) -> BytesIO:
    """Only the parts whose size has been checked can then be unpacked."""
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(content)) as whole, zipfile.ZipFile(copy, "w") as slim:
        parts = [part for part in whole.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > MOST_XML_BYTES:
            message = _("Unpacked, its text comes to more than %d MB.") % (MOST_XML_BYTES // MB)
            raise FileError(name, message)
        for part in parts:
            with whole.open(part) as packed:
                slim.writestr(part.filename, packed.read(part.file_size))
    return copy


def _with_headings(document: Any) -> Any:
    looks = [
        (paragraph, *_look(paragraph))
        for paragraph in transforms.get_descendants_of_type(document, documents.Paragraph)
    ]
    sizes: Counter[float] = Counter()
    for _paragraph, text, look in looks:
        sizes[look.size] += len(text)
    body = Look(max(sizes, key=sizes.__getitem__, default=_USUAL_POINTS))
    styled = [each for each, *_rest in looks if (each.style_name or "").lower()[:8] == "heading "]
    real = {id(each) for each in styled}
    faked = [
        (paragraph, look)
        for paragraph, text, look in looks
        if id(paragraph) not in real and not paragraph.numbering and is_heading(text, look, body)
    ]
    levels = heading_levels(look for _paragraph, look in faked)
    for paragraph, look in faked:
        if (paragraph.style_name or "").lower() != "title":
            level = 6 if styled else levels[look]
            paragraph.style_id, paragraph.style_name = f"Heading{level}", f"Heading {level}"
    return document


def _look(paragraph: Any) -> tuple[str, Look]:
    runs = [
        (run, "".join(each.value for each in run.children if isinstance(each, documents.Text)))
        for run in transforms.get_descendants_of_type(paragraph, documents.Run)
    ]
    text = "".join(words for _run, words in runs).strip()
    inked = [run for run, words in runs if words.strip()]
    size = min((run.font_size or _USUAL_POINTS for run in inked), default=_USUAL_POINTS)
    bold = all(run.is_bold or run.style_name == "Strong" for run in inked)
    capitals = text.isupper() or all(run.is_all_caps or run.is_small_caps for run in inked)
    return text, Look(size, bold, capitals)
