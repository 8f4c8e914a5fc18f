"""Enough of a DOM to read what the server sends."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from markdown_it import MarkdownIt

VOID_TAGS = {"br", "hr", "img", "input", "link", "meta"}


@dataclass
class Node:
    tag: str = ""
    attrs: dict = field(default_factory=dict)
    children: list = field(default_factory=list)

    @property
    def elements(self):
        return [child for child in self.children if isinstance(child, Node)]

    def all(self, tag="", having=""):
        """Descendants, by tag and by an attribute's name."""
        found = []
        for child in self.elements:
            if tag in ("", child.tag) and (not having or having in child.attrs):
                found.append(child)
            found += child.all(tag, having)
        return found

    @property
    def text(self):
        pieces = (child if isinstance(child, str) else child.text for child in self.children)
        return " ".join(" ".join(pieces).split())


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Node()]

    def handle_starttag(self, tag, attrs):
        node = Node(tag, dict(attrs))
        self.open[-1].children.append(node)
        if tag not in VOID_TAGS:
            self.open.append(node)

    def handle_endtag(self, tag):
        if tag not in VOID_TAGS:
            closed = self.open.pop().tag
            assert closed == tag, f"</{tag}> closes <{closed}>"

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return parser.open[0]


def as_html(markdown):
    """What a trusting Markdown viewer would make of a file."""
    return (
        MarkdownIt("commonmark", {"html": True}).enable(["table", "strikethrough"]).render(markdown)
    )


def parts_in(root):
    return {node.attrs["id"]: node for node in root.all(having="data-slot")}


def apply_update(parts, root):
    """What a page does with an update that follows on from its version."""
    gone = {node.attrs["id"] for node in root.all(having="data-gone")}
    return {key: part for key, part in parts.items() if key not in gone} | parts_in(root)
