"""Reads a move's opening words: when it is made, and what it rolls."""

import re
from dataclasses import dataclass

from moves.importing.transcripts import Rolls

from . import tongues
from .shapes import rolls_by_shape
from .spelling import SENTENCE_END, before, fold
from .tokens import Roll

_WORD = r"[^\W\d_]{2,30}\b"
_DICE = r"(?: 2d6| the dice| \+?2d6)"
_ADDED = re.compile(
    rf"\b(?:roll(?:s|ing)?{_DICE}?|2d6)(?: to [\w' ]{{3,40}}?(?= with \+))? ?\(?"
    r"(?:\+|(?:at|with|using) \+(?![0-9])|plus |and add |adding |with ) ?\[?"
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
_PLAIN = re.compile(r"[^.\n]{0,30}(?:\+ ?nothing|adding nothing|no (?:stat|modifier|bonus))")
ADDS_NOTHING = re.compile(
    r"\broll\b[^.\n+]{0,30}(?:\+ ?nothing|adding nothing|no (?:stat|modifier)s?)\b"
)
_NOT_STATS = re.compile(
    r"again|it|them|this|that|twice|once|instead|over|away|dice|advantage|disadvantage|you|well"
    r"|damage|normally|out|up|down|off|back|first|together|anyway|result|results|for|and|with"
)
_ANY_STAT = re.compile(
    r"stat|stats|attribute|ability|whichever|whatever|appropriate|relevant|one|either|highest"
    r"|lowest|best|worst|chosen|that|same"
)
_COUNTED = re.compile(
    r"number|amount|how|however|total|many|extra|each|every|half|twice|days|years"
)
_SPENT = re.compile(
    r" (?:(?:you|they)(?:'ve| have)? )?"
    r"(?:[a-z]+[^e\W]ed|spent|paid|taken|given|lost|won|held|made"
    r"|sold|burnt|drunk|eaten|slain|broken|thrown|chosen|left|present|remaining|(?<=you )\w+)\b"
)
_COUNTED_WHERE = re.compile(r" (?:of|in|at|aboard|that|who|which|on (?!an? ))\b")
_FOR_EACH = re.compile(r" (?:for (?:each|every)|per)\b")
_SECOND_WORD = re.compile(r" [A-Z][a-z]{2,20}(?=[.,;)]|$)")
_OTHER_STAT = re.compile(rf"(?:,| or|, or|/) ?(?:roll ?)?\+ ?{_WORD}|(?: or |/){_WORD}(?=[.,)]|$)")
_LISTED = re.compile(rf"\+ ?({_WORD})\.?$", re.MULTILINE)
_REPLACES = re.compile(r"[^.\n]{0,60}\b(?:instead|rather than|in place of)\b")
_REPLACED = re.compile(r"\b(?:instead of|rather than|in place of) [^.\n]{1,30}, (?:you \w* ?)?$")
_NOT_OURS = re.compile(
    r"(?:\b(?:instead of|rather than|your|the|a|their|next|would|without)"
    r"|(?:\b(?:never|not|cannot|no longer|no need)|n't)(?: (?:ha(?:ve|s)|needs?|required))?(?: to)?"
    r"|\b(?:when(?:ever)?|if|time|while|until|before|after)(?: (?:you|they|an ally|someone))?"
    r"|(?:\bforward|\bongoing|[+-][0-9]|advantage) (?:to|on|for)(?: any| all)?) $"
)

_WHEN = (
    r"(?:when(?:ever)?|(?:each|every|any|the first) time|at the (?:start|end|beginning) of"
    rf"|{tongues.WHEN})\b"
)
OPENS_TRIGGER = re.compile(rf"(?:trigger: )?{_WHEN}")
TRIGGER = re.compile(rf"(?:^|(?<=\n)|(?<=[.!?:…] )){_WHEN}|^(?:if|after|while) you\b")
_ENDS_IN_WHEN = re.compile(r"[^.\n]{1,200}? (?:때|경우)(?:에?는|에|마다)?(?=[, ])")
_MAIN_CLAUSE = re.compile(
    r"(?:,|:|…|\.\.\.) (?=(?:you|they|the gm|say|tell|name|describe|choose|pick|mark|clear|add"
    r"|(?:take|gain|get|hold|deal|heal|suffer|lose|spend|pay|burn|regain|recover)"
    r" (?:[+-]?[0-9]\w*|an? \w+)"
    r"|deal your|inflict|become|heal fully|heal to|everyone|on a"
    r"|ask (?:the|one|two|three|[0-9]))\b)"
    r"|(?<!\band)(?<!\bor)(?<!when)(?<!whenever)(?<!time)(?<!if)"
    r" (?=you (?:take|gain|get) (?:[+-][0-9] (?:forward|ongoing)|[0-9] hold))"
)
_BEFORE_ROLL = re.compile(r"(?:\b(?:and|then|you (?:must|may|can)|(?<=, )you)\b|[ ,(:-]){1,12}$")
_AFTER_ROLL = re.compile(r"[^.\n]{1,40}? (when(?:ever)? [^.\n]+)")
_NAME_WORDS = 6


def find_rolls(text: str) -> list[Roll]:
    """The rolls that say outright what they add."""
    return rolls_by_shape(text) if tongues.is_foreign(text) else _in_english(text)


def _in_english(text: str) -> list[Roll]:
    folded = fold(text)
    return [roll for match in _ADDED.finditer(folded) if (roll := _added(match, text))] or [
        Roll(match.start(), _kind(match, group), text[slice(*match.span(group))], end=match.end())
        for match in _NAMED.finditer(folded)
        if not _NOT_STATS.fullmatch(match[group := "stat" if match["stat"] else "long"])
        and not _NOT_OURS.search(before(folded, match.start()))
    ]


def find_roll(text: str, *, foreign: bool = False, has_outcomes: bool = False) -> Roll | None:
    """The roll that a move's opening words call for."""
    if rolls := rolls_by_shape(text, has_outcomes=has_outcomes) if foreign else _in_english(text):
        first, stats = rolls[0], {fold(roll.stat) for roll in rolls if roll.rolls == "stat"}
        is_open = first.rolls == "chosen" or len(stats) > 1
        return (
            Roll(first.start, "chosen", replaces=first.replaces, end=first.end)
            if is_open
            else first
        )
    folded = fold(text)
    if plain := ADDS_NOTHING.search(folded):
        return Roll(plain.start(), "nothing", end=plain.end())
    if bare := _BARE.search(folded):
        if len(set(_LISTED.findall(folded))) > 1:
            return Roll(bare.start("roll"), "chosen", end=bare.end())
        added: Rolls = (
            "nothing" if bare["dice"] == " 2d6" or _PLAIN.match(folded, bare.end()) else "stat"
        )
        return Roll(bare.start("roll"), added, end=bare.end())
    return None


def _added(match: re.Match[str], text: str) -> Roll | None:
    folded, earlier = match.string, before(match.string, match.start())
    if _NOT_OURS.search(earlier):
        return None
    replaces = bool(_REPLACES.match(folded, match.end()) or _REPLACED.search(earlier))
    if match["fixed"] and _FOR_EACH.match(folded, match.end()):
        return Roll(match.start(), "number", "", 0, replaces, match.end())
    if match["fixed"]:
        return Roll(match.start(), "nothing", "", int(match["fixed"]), replaces, match.end())
    (start, end), has_plus = match.span("stat"), "+" in match[0]
    # After a plus, and in capitals, even an everyday word is a stat's abbreviation.
    is_abbreviation = has_plus and text[start:end].isupper()
    if _NOT_STATS.fullmatch(match["stat"]) and not is_abbreviation:
        return None
    kind = _kind(match, "stat")
    is_common = text[start:end].islower() and (match["article"] or match["stat"].endswith("s"))
    if kind == "stat" and is_common and _COUNTED_WHERE.match(folded, end):
        kind = "number"
    if kind == "stat" and match["article"] in {"a ", "an ", "any "}:
        kind = "chosen"
    if kind == "stat" and text[start:end].istitle() and (second := _SECOND_WORD.match(text, end)):
        end = end if _ANY_STAT.fullmatch(fold(second[0][1:])) else second.end()
    named = kind == "stat" or (kind == "conditions" and match["stat"].startswith("condition"))
    bonus = int((match["bonus"] or "0").replace(" ", ""))
    stat, is_loose = text[start:end] if named else "", " with " in match[0] and not has_plus
    return Roll(match.start(), kind, stat, bonus, replaces, max(end, match.end()), is_loose)


def _kind(match: re.Match[str], group: str) -> Rolls:
    word, rest = match[group], match.string[match.end() : match.end() + 60]
    counted = _COUNTED.fullmatch(word)
    if word in {"condition", "conditions"} or (counted and "conditions" in rest[:25]):
        return "conditions"
    if word in {"nothing", "no", "zero"}:
        return "nothing"
    if _ANY_STAT.fullmatch(word) or _OTHER_STAT.match(rest):
        return "chosen"
    return "number" if counted or _SPENT.match(rest) else "stat"


@dataclass(frozen=True)
class Trigger:
    start: int
    end: int
    certain: bool
    """Whether its end is sure, so that what follows can be read as unconditional."""


def find_trigger(text: str, roll_at: int | None) -> Trigger | None:
    folded = fold(text)
    openings = list(TRIGGER.finditer(folded, 0, len(folded) if roll_at is None else roll_at))
    # Of several paragraphs that each have a trigger, the roll belongs to the last before it.
    paragraphs = [each for each in openings if before(folded, each.start(), 1) == "\n"]
    opening = paragraphs[-1] if paragraphs and roll_at is not None else next(iter(openings), None)
    if not opening:
        if whole := _ENDS_IN_WHEN.match(folded):
            return Trigger(*whole.span(), certain=False)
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
