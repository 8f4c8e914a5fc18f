"""Turns the files that books come in into Markdown."""

from pathlib import PurePath

from moves.files import decode
from moves.importing.html import to_markdown
from moves.importing.progress import Progress, silent

ENDINGS = frozenset({".txt", ".md", ".markdown", ".html", ".htm", ".xhtml", ".pdf", ".docx"})


def text_of(name: str, content: bytes, progress: Progress = silent) -> str:
    text = decode(content, name)
    return to_markdown(text) if "htm" in PurePath(name).suffix.lower() else text
