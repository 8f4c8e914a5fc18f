"""Reads what a move's words add to its own roll: "if it is dark, take -1 to this roll"."""

import re

from moves.importing.transcripts import Effect, ReadChoice, ReadOption

from .blocks import BULLET
from .effects import read_effects, sentences_in
from .notes import Notes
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
_SENTENCES = (
    re.compile(rf"(?:{_WHEN}(?:, | (?=you |take |add )))?{_BONUS}"),
    re.compile(rf"{_BONUS},? {_WHEN}"),
)
_BOUGHT = re.compile(
    r"(?:(?:when|before) [^,]{3,160}, )?(?P<words>(?:you (?:may|can) (?:also )?)?"
    rf"(?P<price>(?:spend|pay|burn|mark|take|suffer) [^,]{{3,40}}?) to {_BONUS})"
)
_IN_AN_OPTION = re.compile(rf"(?P<lead>.*(?:[:;,]|,? and|,? but) )?{_BONUS}")
_HEDGED = re.compile(r"\b(?:if|when|unless|or|may|can|they|next|later)\b")
_LATER = re.compile(r"\b(?:forward|next|later|if)\b")
_CASES = re.compile(
    rf"(?:^|(?<=[.!?] ))(?P<lead>[^.!?\n]{{0,120}})(?:\.\.\.|…|:)\n"
    rf"(?P<cases>(?:(?:{BULLET}|\.\.\.|…).*\n?)+)",
    re.MULTILINE,
)
_CASE = re.compile(r".{3,160}?[,:] (?:(?:take|add|get) )?(?:an? )?(?P<amount>[+-][0-9])\.?")
_SIGNED_CASE = re.compile(
    r"(?:(?:take|add|get) )?(?P<amount>[+-][0-9]),? (?:if|when|while) .{3,160}"
)


def read_roll_bonuses(reader: PartReader, name: str, opening_end: int) -> tuple[Effect, ...]:
    """After the opening, only "this roll" can be told from a later one."""
    bonuses: dict[str, Effect] = {}
    paid: list[Effect] = []
    for start, sentence in sentences_in(reader.flow):
        folded = fold(sentence)
        matches = filter(None, (each.fullmatch(folded) for each in _SENTENCES))
        match = next((m for m in matches if _is_for_this_roll(m, name, reader.flow[:start])), None)
        if start < opening_end and (bought := _bought(reader, name, sentence, start)):
            paid += bought
            continue
        line = before(reader.flow, start, 400).rpartition("\n")[2]
        if not match or line.startswith(BULLET):
            continue
        is_aside = any(sentence in aside for aside in reader.asides)
        if start < opening_end or is_aside:
            reader.notes.take_back(sentence)
            provided, at = sentence if match["when"] else "", (start, start + len(sentence))
            bonuses[sentence] = _bonus(match, name).but(provided=provided, at=at)
    return (*_listed(reader, name, opening_end), *bonuses.values(), *paid)


def with_option_bonuses(choice: ReadChoice, name: str, notes: Notes) -> ReadChoice:
    """For a pick before the dice, an option of which may add to them."""

    def with_bonus(option: ReadOption) -> ReadOption:
        for _start, sentence in sentences_in(option.text):
            match = _IN_AN_OPTION.fullmatch(fold(sentence))
            is_ours = match and (match["own"] or match["rolls"]) and not _HEDGED.search(match[0])
            if match and is_ours and not read_effects(match["lead"] or "", notes.known)[1]:
                notes.take_back(sentence)
                return option.but(effects=(*option.effects, _bonus(match, name)))
        return (
            option
            if _LATER.search(fold(option.text))
            else option.but(
                effects=[
                    Effect(kind="bonus", name=name, amount=each.amount, edge=True, at=each.at)
                    if each.edge and (each.kind, each.who, each.terms) == ("forward", "self", "")
                    else each
                    for each in option.effects
                ]
            )
        )

    return choice.but(options=[with_bonus(each) for each in choice.options])


def _bonus(match: re.Match[str], name: str) -> Effect:
    amount = int(match["amount"] or (-1 if match["edge"].startswith("dis") else 1))
    return Effect(kind="bonus", name=name, amount=amount, edge=not match["amount"])


def _bought(reader: PartReader, name: str, sentence: str, start: int) -> list[Effect]:
    """A price and the bonus that it buys, under one tick."""
    match = _BOUGHT.fullmatch(fold(sentence))
    if not match or not (match["own"] or match["rolls"]):
        return []
    price, unread = read_effects(sentence[slice(*match.span("price"))], reader.notes.known)
    if unread or not price:
        return []
    reader.notes.take_back(sentence)
    words, at = (
        sentence[match.start("words") :],
        (start + match.start("words"), start + match.end()),
    )
    return [each.but(provided=words, at=at) for each in (*price, _bonus(match, name))]


def _listed(reader: PartReader, name: str, opening_end: int) -> list[Effect]:
    """A list of the cases that add to the roll, each of which may finish the line before."""
    for found in _CASES.finditer(reader.flow, 0, opening_end):
        lines = found["cases"].strip().split("\n")
        cases = [line.removeprefix(BULLET).lstrip(".… ") for line in lines]
        matches = [_SIGNED_CASE.fullmatch(fold(c)) or _CASE.fullmatch(fold(c)) for c in cases]
        lead = found["lead"] if fold(found["lead"]).startswith("if ") else ""
        if not all(matches) or not (lead or all("if " in fold(each) for each in cases)):
            continue
        reader.lists.within(*found.span("cases"))
        for words in (*lines, found["lead"]):
            reader.notes.take_back(words)
        return [
            _bonus(match, name).but(provided=f"{lead} {case}".strip(), at=found.span("cases"))
            for case, match in zip(cases, matches, strict=True)
            if match
        ]
    return []


def _is_for_this_roll(match: re.Match[str], name: str, earlier: str) -> bool:
    if move := match["move"]:
        # A variant of another move is rolled under that one's name.
        made = re.search(rf"\bwhen (?:you|they) {re.escape(move)}\b", fold(earlier))
        return bool(made) or bare(move) == bare(name)
    return bool(match["own"] or (match["when"] and (match["amount"] or match["rolls"])))
