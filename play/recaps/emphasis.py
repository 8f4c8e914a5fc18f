"""The Markdown of a told story: bold and italics. Any other mark is text."""

import re

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from ..templatetags.table import plain_in_markdown

_markdown = MarkdownIt("zero").enable(["emphasis", "escape"])
_WITHIN_SPACES = re.compile(r"\S(?:.*\S)?")


def as_html(text: str) -> SafeString:
    return SafeString(_markdown.renderInline(text))


def for_a_file(text: str) -> SafeString:
    """Whatever reads the file knows all of Markdown, so the other marks are escaped."""
    pieces = (
        _WITHIN_SPACES.sub(lambda words: plain_in_markdown(words[0]), each.content)
        if each.type == "text"
        else each.markup
        for each in _markdown.parseInline(text)[0].children or ()
    )
    return SafeString("".join(pieces))


def escaped(text: str) -> str:
    return re.sub(r"[\\*_]|^#", r"\\\g<0>", text)
