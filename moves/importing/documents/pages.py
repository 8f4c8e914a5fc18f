"""A saved web page, without the site around it."""

import re
from contextlib import suppress
from html import escape
from html.parser import HTMLParser

from django.utils.translation import gettext as _

from moves.files import FileError, decode
from moves.importing.html import TooDeepError, to_markdown
from moves.importing.limits import MOST_CHARACTERS

_OPENING = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?:<\?xml[^>]*>\s*+)?(?:<!--[^>]*>\s*+)*+"
    rb"<(?:!doctype|html|head|body|div|p|h[1-6])\b",
    re.IGNORECASE,
)
_CHARSET = re.compile(rb"<(?:meta[^<>]*charset|\?xml[^<>]*encoding) ?= ?[\"']?([\w-]+)", re.I)
_UNSEEN = {"script", "style", "template", "title", "iframe", "noscript", "object", "svg"}
_SITE = {"nav", "footer", "aside", "dialog", "select", "menu"}
_SITE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "dialog", "search"}
_SITE_NAMES = re.compile(
    r"(?:[\w-]{0,30}[-_])?(?:cookies?|consent|gdpr|breadcrumbs?|newsletter)(?:[-_][\w-]*)?"
    r"|(?:(?:site|page|main|top|left|right)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|footer)"
    r"|site-(?:header|title|branding)|masthead|colophon|widget(?:-area)?|sharedaddy|related-posts"
    r"|toc|comments|headerlink|mw-editsection|sr-only|screen-reader-text"
)
_VOID = {"br", "hr", "img", "input", "meta", "link", "source", "wbr", "area", "col", "embed"}
_BREAKS = {"div", "section", "article", "main", "header", "dd", "details", "figure", "pre"}
_RENAMED = {"dt": "h6", "summary": "h6"}
_KEPT = re.compile(r"p|br|hr|blockquote|[uo]l|li|h[1-6]|b|strong|i|em|table|t[rhd]")
_BOLD = re.compile(r"font-weight: ?(?:bold|[6-9]00)")
_MOST_TAGS = 500_000


def is_page(content: bytes) -> bool:
    return bool(_OPENING.match(content[:2000]))


def from_page(name: str, content: bytes) -> str:
    text = _decoded(name, content)
    too_long = FileError(name, _("It is longer than %d characters.") % MOST_CHARACTERS)
    if text.count("<") > _MOST_TAGS:
        raise too_long
    page = _Page()
    try:
        page.feed(text)
    except AssertionError as error:
        raise FileError(name, _("It is damaged. Download or save it again.")) from error
    if page.length > MOST_CHARACTERS:
        raise too_long
    return to_markdown("".join(["<p>", *(page.main or page.everything)]))


def _decoded(name: str, content: bytes) -> str:
    """Browsers save in UTF-8 whatever the page declares, so that is tried first."""
    declared = [match[1].decode() for match in _CHARSET.finditer(content[:4000])]
    for encoding in ["utf-8-sig", *declared[:1]]:
        with suppress(LookupError, ValueError):
            is_latin = encoding.lower() in {"iso-8859-1", "latin1"}
            if "\0" not in (text := content.decode("cp1252" if is_latin else encoding)):
                return text
    return decode(content, name)


class _Page(HTMLParser):
    """Copies out the content, with the layout's nesting flattened."""

    MOST_OPEN = 500

    def __init__(self) -> None:
        super().__init__()
        self.everything: list[str] = []
        self.main: list[str] = []
        self.length = 0
        self.open: list[tuple[str, str, bool, bool]] = []
        """Each open element's tag, what closes its copy, and whether it is hidden, and main."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _VOID:
            self.write(f"<{tag}>" if _KEPT.fullmatch(tag) else "")
            return
        if self.open and self.open[-1][0] == tag and tag in {"p", "li", "td", "option", "dd"}:
            self.handle_endtag(tag)
        if len(self.open) > self.MOST_OPEN:
            raise TooDeepError
        given = {key: (value or "").lower() for key, value in attrs}
        hidden, in_main = self.open[-1][2:] if self.open else (False, False)
        if tag == "main" or given.get("role") == "main":
            hidden, in_main = False, True
        elif tag not in {"html", "body"}:
            hidden = hidden or self.is_site(tag, given, in_main=in_main)
        copy = "p" if tag in _BREAKS else _RENAMED.get(tag, tag)
        if tag == "span" and _BOLD.search(given.get("style", "")):
            copy = "b"
        kept = _KEPT.fullmatch(copy)
        self.open.append((tag, f"</{copy}>" if kept else "", hidden, in_main))
        self.write(f"<{copy}>" if kept else "")

    def is_site(self, tag: str, given: dict[str, str], *, in_main: bool) -> bool:
        if tag in _UNSEEN or tag in _SITE or given.get("role") in _SITE_ROLES:
            return True
        if tag == "header":
            return not in_main and all(each[0] not in {"article", "section"} for each in self.open)
        # A heading's id is made from its words, and so says nothing of its purpose.
        names = f"{given.get('class', '')} {given.get('id', '') if tag == 'div' else ''}".split()
        return any(_SITE_NAMES.fullmatch(name[:80]) for name in names)

    def handle_endtag(self, tag: str) -> None:
        if any(each[0] == tag for each in reversed(self.open)):
            closed = ""
            while closed != tag:
                self.write(self.open[-1][1])
                closed = self.open.pop()[0]

    def handle_data(self, data: str) -> None:
        self.write(escape(re.sub(r"[ \t\r\n]+", " ", data), quote=False))

    def write(self, html: str) -> None:
        hidden, in_main = self.open[-1][2:] if self.open else (False, False)
        if not hidden:
            self.length += 0 if html.startswith("<") else len(html)
            self.everything.append(html)
            if in_main:
                self.main.append(html)
