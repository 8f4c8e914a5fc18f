"""Datasworn's Markdown, whose links and macros mean nothing outside it."""

import re

LINK = re.compile(r"\[([^\[\]]{1,200})\]\((?!https?:)(?:id:)?([^()\s]{1,300})\)")
"""A link to another part: its words, and that part's id."""
_MACRO = re.compile(r"\{\{[^{}]{1,300}\}\}")
_EMPHASIS = re.compile(r"__|\*\*|(?<![\w*])[_*](?=\w)|(?<=[\w.,!?])[_*](?![\w*])")


def markdown(text: str) -> str:
    """For a rulebook's page."""
    return re.sub(r"\n{3,}", "\n\n", _MACRO.sub("", LINK.sub(r"\1", text))).strip()


def plain(text: str) -> str:
    """For a label or a card."""
    return _EMPHASIS.sub("", markdown(text))


def capitalised(label: str) -> str:
    """The format keeps its labels in lower case."""
    return label[:1].upper() + label[1:]
