"""Reads a move's opening words: when it is made, and what it rolls."""

import re
from dataclasses import dataclass

from moves.importing.transcripts import Rolls

from .spelling import SENTENCE_END, before, fold

_WORD = r"[^\W\d_]{2,30}\b"
_DICE = r"(?: 2d6| the dice| \+?2d6)"
_ADDED = re.compile(
    rf"\b(?:roll(?:s|ing)?{_DICE}?|2d6) ?\(?(?:\+|plus |and add |adding |with ) ?\[?"
    rf"(?:(?P<fixed>[0-9])(?![\w])|(?P<article>(?:your|their|the|an?|any) )?(?P<stat>{_WORD})"
    r"(?: ?(?P<bonus>[+-] ?[0-9])(?![\w+-]))?)"
)
_NAMED = re.compile(
    rf"\broll (?:your )?(?P<stat>{_WORD})(?= ?[.,:;)\n]| ?$| on a| or )"
    rf"|(?<=\()roll (?P<long>{_WORD} {_WORD})(?=\))"
)
_BARE = re.compile(
    rf"(?:^|\n|[,.(] ?|\band |\bthen )(?P<roll>roll(?P<dice>{_DICE})?)(?= ?(?:[.,:)\n]|$))"
)
_NOT_STATS = re.compile(
    r"again|it|them|this|that|twice|once|instead|over|away|dice|advantage|disadvantage|you|well"
    r"|damage|normally|out|up|down|off|back|first|together|anyway|result|results|for|and|with"
)
_ANY_STAT = re.compile(r"stat|stats|attribute|ability|whichever|whatever|appropriate|relevant|one")
_COUNTED = re.compile(r"number|amount|how|total|many")
_SPENT = re.compile(r" (?:you )?(?:spent|paid|suffered|taken|marked|answered)\b")
_OTHER_STAT = re.compile(rf"(?:,| or|, or|/) ?(?:roll ?)?\+ ?{_WORD}|(?: or |/){_WORD}(?=[.,)]|$)")
_LISTED = re.compile(rf"\+ ?({_WORD})\.?$", re.MULTILINE)
_REPLACES = re.compile(r"[^.\n]{0,60}\b(?:instead|rather than|in place of)\b")
_NOT_OURS = re.compile(r"\b(?:instead of|rather than|your|the|a|their|next|would) $")

_WHEN = r"(?:when(?:ever)?|(?:each|every|any|the first) time|at the (?:start|end|beginning) of)\b"
OPENS_TRIGGER = re.compile(rf"(?:trigger: )?{_WHEN}")
_TRIGGER = re.compile(rf"(?:^|(?<=\n)|(?<=[.!?:] )){_WHEN}|^(?:if|after|while) you\b")
_MAIN_CLAUSE = re.compile(
    r"(?:,|:|…|\.\.\.) (?=(?:you|they|the gm|say|tell|name|describe|choose|pick|mark|clear|add"
    r"|(?:take|gain|get|hold|deal|heal|suffer|lose|spend|pay|burn|regain|recover)"
    r" (?:[+-]?[0-9]\w*|an? \w+)"
    r"|deal your|inflict|become|heal fully|heal to|everyone|on a|ask the)\b)"
)
_BEFORE_ROLL = re.compile(r"(?:\b(?:and|then|you (?:must|may|can)|(?<=, )you)\b|[ ,(:-]){1,12}$")
_AFTER_ROLL = re.compile(r"[^.\n]{1,40}? (when(?:ever)? [^.\n]+)")
_NAME_WORDS = 6


@dataclass(frozen=True)
class Roll:
    start: int
    rolls: Rolls
    stat: str = ""
    bonus: int = 0
    replaces: bool = False
    """It changes another move's roll: "roll+this instead of that"."""
    end: int = 0


def find_rolls(text: str) -> list[Roll]:
    """The rolls that say outright what they add."""
    folded = fold(text)
    return [roll for match in _ADDED.finditer(folded) if (roll := _added(match, text))] or [
        Roll(match.start(), _kind(match, group), text[slice(*match.span(group))], end=match.end())
        for match in _NAMED.finditer(folded)
        if not _NOT_STATS.fullmatch(match[group := "stat" if match["stat"] else "long"])
        and not _NOT_OURS.search(before(folded, match.start()))
    ]


def find_roll(text: str) -> Roll | None:
    """The roll that a move's opening words call for."""
    if rolls := find_rolls(text):
        first, stats = rolls[0], {fold(roll.stat) for roll in rolls if roll.rolls == "stat"}
        is_open = first.rolls == "chosen" or len(stats) > 1
        return (
            Roll(first.start, "chosen", replaces=first.replaces, end=first.end)
            if is_open
            else first
        )
    folded = fold(text)
    if bare := _BARE.search(folded):
        if len(set(_LISTED.findall(folded))) > 1:
            return Roll(bare.start("roll"), "chosen", end=bare.end())
        added: Rolls = "nothing" if bare["dice"] == " 2d6" else "stat"
        return Roll(bare.start("roll"), added, end=bare.end())
    return None


def _added(match: re.Match[str], text: str) -> Roll | None:
    if _NOT_OURS.search(before(match.string, match.start())):
        return None
    replaces = bool(_REPLACES.match(match.string, match.end()))
    if match["fixed"]:
        return Roll(match.start(), "nothing", "", int(match["fixed"]), replaces, match.end())
    if _NOT_STATS.fullmatch(match["stat"]):
        return None
    kind = _kind(match, "stat")
    if kind == "stat" and match["article"] in {"a ", "an ", "any "}:
        kind = "chosen"
    named = kind == "stat" or (kind == "conditions" and match["stat"].startswith("condition"))
    stat = text[slice(*match.span("stat"))] if named else ""
    bonus = int((match["bonus"] or "0").replace(" ", ""))
    return Roll(match.start(), kind, stat, bonus, replaces, match.end())


def _kind(match: re.Match[str], group: str) -> Rolls:
    word, rest = match[group], match.string[match.end() : match.end() + 60]
    counted = _COUNTED.fullmatch(word)
    if word in {"condition", "conditions"} or (counted and "conditions" in rest[:25]):
        return "conditions"
    if word in {"nothing", "no", "zero"}:
        return "nothing"
    if counted or _SPENT.match(rest):
        return "number"
    return "chosen" if _ANY_STAT.fullmatch(word) or _OTHER_STAT.match(rest) else "stat"


@dataclass(frozen=True)
class Trigger:
    start: int
    end: int
    certain: bool
    """Whether its end is sure, so that what follows can be read as unconditional."""


def find_trigger(text: str, roll_at: int | None) -> Trigger | None:
    folded = fold(text)
    opening = _TRIGGER.search(folded, 0, len(folded) if roll_at is None else roll_at)
    if not opening:
        late = _AFTER_ROLL.match(folded, roll_at) if roll_at is not None else None
        return Trigger(*late.span(1), certain=False) if late else None
    start = opening.start()
    stop = SENTENCE_END.search(folded, start)
    end = stop.start() if stop else len(folded)
    rolls_here = roll_at is not None and roll_at < end
    if roll_at is not None and rolls_here:
        tail = _BEFORE_ROLL.search(folded, max(start, roll_at - 40), roll_at)
        end = tail.start() if tail else roll_at
    if main := _MAIN_CLAUSE.search(folded, start, end):
        return Trigger(start, main.start(), certain=True)
    if not rolls_here and (comma := folded.rfind(", ", start, end)) > 0:
        is_series = folded.startswith(("or ", "and "), comma + 2)
        end = end if is_series else comma
    return Trigger(start, end, certain=rolls_here)


def suggest_name(trigger: str) -> str:
    words = trigger.partition(",")[0].split()
    while words and fold(words[0]) in {"when", "whenever", "if", "you"}:
        words = words[1:]
    return " ".join(words[:_NAME_WORDS]).capitalize()
