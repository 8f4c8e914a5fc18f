"""Imported HTML, cleaned and turned into Markdown."""

import re
from html import unescape

import nh3
from markdownify import ATX, markdownify

_BLOCKS = {"p", "div", "br", "hr", "blockquote", "ul", "ol", "li", *(f"h{n}" for n in range(1, 7))}
_KEPT = _BLOCKS | {"b", "strong", "i", "em", "table", "thead", "tbody", "tr", "th", "td"}
_HIDDEN = {"script", "style", "template", "title", "iframe", "noscript", "object", "svg"}
_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*[\s/>]")
_NESTING = re.compile(r"<(/?)(?:div|ul|ol|blockquote|table|b|strong|i|em|span)\b", re.IGNORECASE)
_MOST_DEPTH = 50


class TooDeepError(Exception):
    """Parsing such HTML takes time out of all proportion to its length."""


def to_markdown(html: str) -> str:
    """Words, emphasis, lists and tables are kept. Scripts, pictures and addresses aren't."""
    if not _TAG.search(html):
        return _tidy(unescape(html))
    depth = 0
    for tag in _NESTING.finditer(html):
        depth = max(0, depth - 1) if tag[1] else depth + 1
        if depth > _MOST_DEPTH:
            raise TooDeepError
    clean = nh3.clean(html, tags=_KEPT, clean_content_tags=_HIDDEN, attributes={}, link_rel=None)
    try:
        text = markdownify(
            clean.replace("&nbsp;", " "),
            heading_style=ATX,
            bullets="-",
            escape_underscores=False,
            table_infer_header=True,
        )
    except RecursionError as error:
        raise TooDeepError from error
    return _tidy(text)


def _tidy(text: str) -> str:
    lines = text.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    text = "\n".join(line if line.strip() else "" for line in lines)
    return re.sub(r"\n{3,}", "\n\n", text).strip()
