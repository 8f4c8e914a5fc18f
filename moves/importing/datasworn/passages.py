"""The shape of a move's words: paragraphs of sentences, and the lists under them."""

import re
from dataclasses import dataclass, field

from .draft import bare

BULLET = re.compile(r"^[ \t]*[*-] +(.*)$\n?", re.MULTILINE)
_BREAK = re.compile(r"(?<=[.!?])(?<!\.\.\.)\s+(?=[A-Z⟦])")
_TABLE = re.compile(r"\{\{table:([^{}]{1,300})\}\}")


@dataclass
class Paragraph:
    sentences: list[str]
    bullets: list[str] = field(default_factory=list)


def sentences(words: str) -> list[str]:
    return [each for each in _BREAK.split(bare(words)) if each]


def paragraphs(text: str) -> list[Paragraph]:
    found = [Paragraph([])]
    for line in text.splitlines():
        if bullet := BULLET.match(line):
            found[-1].bullets.append(bare(bullet[1]))
        elif "|" not in line and (own := sentences(line)):
            found.append(Paragraph(own))
    return found


def tables_in(text: str) -> list[str]:
    """The ids of the oracles that it prints."""
    return _TABLE.findall(text)
