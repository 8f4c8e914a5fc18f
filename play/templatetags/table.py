import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, wraps
from itertools import pairwise
from typing import Any, TypeVar

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdown_it.token import Token

from moves.engine import Game, Move, formulas, queries

register = template.Library()

Drawn = TypeVar("Drawn", bound=str)

PIPPED_SIDES = 6
GIST_LENGTH = 160
_MARKDOWN_MARKS = re.compile(
    r"[\\`*_\[\]<>&|~#@$]|^[-+=](?![\w−])|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=/)|(?<=www)\."
)
# Korean leaves no space there, and has brackets in its particles too.
_BEFORE_TERMS = re.compile(r"(?= \()|(?<![A-Za-z])(?=\((?![가는를와야으이]\)))")
_markdown = MarkdownIt("commonmark", {"html": False}).disable("image").enable("table")


def _cached_by_wording(draw: Callable[..., Drawn]) -> Callable[..., Drawn]:
    """A message equals itself in every language, so it can't be the key."""
    cached = lru_cache(maxsize=2048)(draw)

    @wraps(draw)
    def worded(text: str, *args: Any, **kwargs: Any) -> Drawn:
        return cached(str(text), *args, **kwargs)

    return worded


@register.filter
def unrolled(words: str, game: Game) -> str:
    return queries.unrolled(game, words)


@register.filter
@_cached_by_wording
def markdown(text: str) -> SafeString:
    """For a game's own text. HTML in it is shown, not obeyed."""
    return SafeString(_markdown.render(text))


@register.filter
@_cached_by_wording
def inline_markdown(text: str) -> SafeString:
    return SafeString(_markdown.renderInline(text))


@register.filter
@_cached_by_wording
def gist(text: str, length: int = GIST_LENGTH) -> str:
    """The first words of a game's text, without its marks or its headings."""
    blocks = pairwise(_markdown.parse(text[: 6 * length]))
    prose = (block.children or () for before, block in blocks if before.type != "heading_open")
    words = one_line(" ".join("".join(each.content or _gap(each) for each in run) for run in prose))
    return words if len(words) <= length else words[:length].rsplit(" ", 1)[0] + "…"


def _gap(token: Token) -> str:
    return " " if token.type.endswith("break") else ""


@register.filter
def occasion(move: Move) -> str:
    """What a list says beneath a move's name. One that is always on has no trigger."""
    return move.trigger or gist(move.how_to)


@register.filter
def one_line(text: str) -> str:
    return " ".join(str(text).split())


@register.filter
def stressed(text: str) -> SafeString:
    """An effect stands out from the terms that follow it in brackets."""
    return format_html("<b>{}</b>{}", *_BEFORE_TERMS.split(f"{text}", maxsplit=1), "")


@register.filter
def stop_after(text: str) -> str:
    return "" if str(text).endswith((".", "?", "!", "…")) else "."


@register.filter
def plain_in_markdown(text: str) -> SafeString:
    """Users' text in a Markdown file: nothing in it can become markup, a link or HTML."""
    return SafeString(_MARKDOWN_MARKS.sub(r"\\\g<0>", one_line(text)))


@register.simple_tag
def die(face: int, sides: int, kept: bool = True, helped: bool = False) -> SafeString:
    return _drawn(face, sides, kept, helped, str(face) if kept else _("%d, dropped") % face)


@lru_cache(maxsize=2048)
def _drawn(face: int, sides: int, kept: bool, helped: bool, label: str) -> SafeString:
    classes = "die" + ("" if kept else " dropped") + (" helped" if helped else "")
    if sides == PIPPED_SIDES:
        art = format_html('<use href="#face-{}"/>', face)
    else:
        art = format_html('<use href="#face-blank"/><text x="24" y="31">{}</text>', face)
    markup = '<svg class="{}" viewBox="0 0 48 48" role="img" aria-label="{}">{}</svg>'
    return format_html(markup, classes, label, art)


@register.simple_tag
def dice(thrown: Iterable[formulas.Die | Mapping[str, Any]]) -> SafeString:
    return SafeString("".join([die(**dict(each)) for each in thrown]))


@register.simple_tag
def challenge_die(face: int, beaten: bool) -> SafeString:
    markup = (
        '<svg class="die {}" viewBox="0 0 48 48" role="img" aria-label="{}">'
        '<path d="M24 1 46 17v14L24 47 2 31V17z"/><text x="24" y="31">{}</text></svg>'
    )
    label = (_("%d, beaten") if beaten else _("%d, not beaten")) % face
    return format_html(markup, "beaten" if beaten else "unbeaten", label, face)


@register.filter
def in_words(thrown: Iterable[Mapping[str, Any]]) -> str:
    return ", ".join(
        str(each["face"]) if each["kept"] else _("%d (dropped)") % each["face"] for each in thrown
    )


@register.simple_tag
@lru_cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)
