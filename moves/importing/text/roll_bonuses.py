"""Reads what a move's words add to its own roll: "if it is dark, take -1 to this roll"."""

import re

from moves.importing.transcripts import Effect

from .blocks import BULLET
from .effects import sentences_in
from .parts import PartReader
from .spelling import before, fold
from .vocabulary import bare

_BONUS = (
    r"(?:you )?(?:also |always )?"
    r"(?:(?:take|get|gain|add|have|suffer) |(?P<rolls>roll (?:with|at) ))"
    r"(?:an? )?(?:additional |extra )?"
    r"(?:(?P<amount>[+-][0-9])(?: bonus| penalty)?|(?P<edge>(?:dis)?advantage))"
    r"(?: (?:to|on|for) (?:(?P<own>(?:this|the|that|your) (?:roll|move))"
    r"|(?P<move>[\w' ]{3,40}?)))?"
)
_WHEN = r"(?P<when>(?:if|while|when) [^.;:]{3,160})"
_SENTENCES = (re.compile(rf"(?:{_WHEN}, )?{_BONUS}"), re.compile(rf"{_BONUS},? {_WHEN}"))


def read_roll_bonuses(reader: PartReader, name: str, opening_end: int) -> tuple[Effect, ...]:
    """After the opening, only "this roll" can be told from a later one."""
    bonuses: dict[str, Effect] = {}
    for start, sentence in sentences_in(reader.flow):
        folded = fold(sentence)
        matches = filter(None, (each.fullmatch(folded) for each in _SENTENCES))
        match = next((m for m in matches if _is_for_this_roll(m, name, reader.flow[:start])), None)
        line = before(reader.flow, start, 400).rpartition("\n")[2]
        if not match or line.startswith(BULLET):
            continue
        is_aside = any(sentence in aside for aside in reader.asides)
        if start < opening_end or is_aside:
            reader.notes.take_back(sentence)
            bonuses[sentence] = Effect(
                kind="bonus",
                name=name,
                amount=int(match["amount"] or (-1 if match["edge"].startswith("dis") else 1)),
                edge=bool(match["edge"]),
                provided=sentence if match["when"] else "",
                at=(start, start + len(sentence)),
            )
    return tuple(bonuses.values())


def _is_for_this_roll(match: re.Match[str], name: str, earlier: str) -> bool:
    if move := match["move"]:
        # A variant of another move is rolled under that one's name.
        made = re.search(rf"\bwhen (?:you|they) {re.escape(move)}\b", fold(earlier))
        return bool(made) or bare(move) == bare(name)
    return bool(match["own"] or (match["when"] and (match["amount"] or match["rolls"])))
