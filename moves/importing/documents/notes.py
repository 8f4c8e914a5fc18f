"""Takes out of Markdown what only a notes app or a site generator understands."""

import re

from moves.importing.html import to_markdown

_FRONT_MATTER = re.compile(
    r"\A\s*+---[ \t]*\n(?=[\w-]+:(?:\s))(?s:.{0,5000}?)\n(?:---|\.\.\.)[ \t]*$", re.M
)
_TITLE = re.compile(r"^(?:title|name): *[\"']?([^\n\"]{1,100}?)[\"']? *$", re.M)
_HIDDEN = re.compile(r"%%|<!--|^```(?:dataview\w*|query|mermaid|statblock)", re.M)
_CLOSERS = {"%%": "%%", "<!--": "-->"}
_EMBEDDED_NOTE = re.compile(
    r"^!(?=\[\[(?:[^\[\]\n.#]|\.(?![a-zA-Z0-9]{2,6}[]|#])){1,300}\]\] *$)", re.M
)
_PICTURE = re.compile(r"!\[\[[^\[\]\n]{1,300}\]\]|!\[[^\[\]\n]{0,300}\]\([^()\n]{0,500}\)")
_WIKI_LINK = re.compile(r"\[\[([^\[\]\n]{1,300})\]\]")
_BLOCK_ID = re.compile(r"(?:^| )\^[A-Za-z0-9-]{1,60} ?$| \{#[\w-]{1,80}\}$", re.M)
_TAGS = re.compile(r"^(?:#[a-z][\w/-]{0,60} ?){1,20}$", re.M)
_HIGHLIGHT = re.compile(r"(?<!=)==([^=\s][^=\n]{0,300})==(?!=)")
_CALLOUT = re.compile(r"^(?:> ?){1,5}\[!([\w-]{1,30})(?:\|[^\]\n]{0,60})?\][+-]? *(.*)$", re.M)
_REMARKS = frozenset({"example", "quote", "cite", "tip", "hint", "todo", "question", "faq"})
_HTML_TABLE = re.compile(r"<table\b(?s:(?:(?!<table\b).){0,20000}?)</table>")
_BEFORE_HEADING = re.compile(r"\n(?=#{1,6} )")
_MOST_ASIDES = 2
ASIDE = "> ###### "
"""Opens a sidebar or a callout that has a title."""


def from_note(text: str) -> str:
    """Lines keep their numbers, as far as they can."""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = _TITLE.search(front[0])
        is_headed = re.match(r"\s*+(?:#+ |> ?\[!)", text)
        heading = f"# {title[1]}" if title and not is_headed else ""
        text = heading + "\n" * front[0].count("\n") + text
    text = _PICTURE.sub("", _EMBEDDED_NOTE.sub("", _without_comments(text)))
    text = _HIGHLIGHT.sub(r"\1", _WIKI_LINK.sub(_label, text))
    text = _HTML_TABLE.sub(lambda table: to_markdown(table[0]), text)
    return _CALLOUT.sub(_callout, _TAGS.sub("", _BLOCK_ID.sub("", text)))


def _without_comments(text: str) -> str:
    kept, place = [], 0
    while opening := _HIDDEN.search(text, place):
        closer = _CLOSERS.get(opening[0], "```")
        if (end := text.find(closer, opening.end())) < 0:
            break
        kept.append(text[place : opening.start()] + "\n" * text.count("\n", opening.end(), end))
        place = end + len(closer)
    return "".join(kept) + text[place:]


def _label(link: re.Match[str]) -> str:
    target, _bar, alias = link[1].partition("|")
    return alias or re.split(r"[#/]", target.partition("#^")[0])[-1]


def _callout(callout: re.Match[str]) -> str:
    kind, title = callout[1].lower(), callout[2].strip()
    if kind == "example" or (kind in _REMARKS and not title):
        return f"{ASIDE}{kind.title()}: {title}".removesuffix(": ")
    return ASIDE + title if title else ">"


def asides_last(text: str) -> str:
    """A sidebar waits for the end of the section that it interrupts."""
    return "\n".join(
        # With more, the boxes are the section's matter, and the words between introduce them.
        section if section.count(ASIDE) > _MOST_ASIDES else _reordered(section)
        for section in _BEFORE_HEADING.split(text)
    )


def _reordered(section: str) -> str:
    lines: list[str] = []
    waiting: list[str] = []
    in_aside = False
    for line in section.split("\n"):
        if line.startswith(ASIDE):
            in_aside = True
        elif in_aside and not line.startswith(">"):
            in_aside = False
            waiting.append("")
            if not line:
                continue
        (waiting if in_aside else lines).append(line)
    return "\n".join(lines + waiting)
