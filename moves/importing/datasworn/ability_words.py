"""What an ability's words do to a roll. Only set phrases are read, and the rest is left whole."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from .markup import plain

Steps = list[dict[str, Any]]
MOST_CHARACTERS = 1000
"""Of a sentence that is read. Each of its commas is tried as the start of its effects."""

_PASSAGE = re.compile(r"(?<=[.!?)])\s+(?=(?:When|Once per|Also, when|Then, when) )|\n\s*(?:\* )?")
_SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
_RESULT = r"(?:strong hit with a match|strong hit|weak hit|hit|miss)"
_GAIN = r"\+\d [a-z]+"
_COUNTS = r"count a (?:strong|weak) hit as a (?:(?:strong|weak) hit|miss)"
_PRICE = re.compile(
    r"(?:\A|\. )(?:if you do[^.]*(?:,| and| but) count a (strong hit as a weak|weak hit as a miss)"
    r"|a (strong hit counts as a weak|weak hit counts as a miss))"
)
_COUNTINGS = {
    ("strong", "weak"): "success-as-mixed",
    ("weak", "strong"): "mixed-as-success",
    ("weak", "miss"): "mixed-as-miss",
}
_CLAUSE = re.compile(
    r"(?:you may |also )?(?:"
    r"add \+(?P<add>\d)"
    r"|reroll (?P<reroll>any dice|your action die|one challenge die|any challenge dice)"
    r"(?: if its value is less than (?P<below>(?:your|the|its) (?:[\w’']+ )?\w+))?"
    rf"|(?P<counts>{_COUNTS})"
    rf"|take (?:another )?(?P<take>{_GAIN}(?: and {_GAIN})*)(?: on a (?P<on>{_RESULT}))?"
    r"|(?P<swap>roll \+[\w’' ]+?(?: or \+\w+)?(?: \((?:instead of|whichever)[^()]*\))?)"
    r")(?:,? and |,? but (?=count )|\.$)"
)
_OPENING = re.compile(
    r"(?:if you do(?: \(decide before rolling\))?, |then, )?"
    rf"(?:on a (?P<on>{_RESULT}), (?:[^;+\d]+; )?)?"
)
_BURN = re.compile(
    r"(?:when you [^,]+ and|if you) burn (?P<burned>\w+) to improve your result, (?:also )?"
    r"(?P<verb>take|inflict) \+(?P<amount>\d) (?P<what>\w+)(?: after you reset)?\."
)
_SCORED = re.compile(rf" and score a (?P<on>{_RESULT}),$")
_PROVISO = re.compile(
    r"\b(?:scores?|next|choose|instead|hit|miss|match|suffer|spend|sacrifice|mark|die|dice)\b"
    r"|\byou may\b|\+\d"
)
"""Before the effects, these words say that there is a price, or more to it than a tick."""
_EFFECT = re.compile(
    r"\d|\b(?:add|take) \+|\b(?:as above|scores?|choose|hit|miss|match|reroll|suffer|mark|burn)\b"
    r"|\b(?:reset|lose|clear|spend|sacrifice)\b"
)
_REROLLS = {
    "any dice": "any",
    "your action die": "own",
    "any challenge dice": "against",
    "one challenge die": "one-against",
}
_RUNS = {"": "start", "hit": "hit", "strong hit": "success", "weak hit": "mixed", "miss": "miss"}
_MATCH = " with a match"


@dataclass
class Understood:
    occasion: str = ""
    """The words before its first effect."""
    runs: dict[str, Steps] = field(default_factory=lambda: defaultdict(list))
    """By `start`, `hit` or an outcome's key."""
    left: str = ""


def passages(text: str) -> list[str]:
    """One for each occasion that an ability names, with its links."""
    return [each for each in _PASSAGE.split(text) if each.strip()]


def _steps(
    clause: re.Match[str], on: str, track_named: Callable[[str], str], source: str
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Raises `ValueError` for a clause that can't be carried out as it is written."""
    if clause["take"]:
        on = clause["on"] or on
        when = "match" if on.endswith(_MATCH) else "always"
        for amount, name in map(str.split, clause["take"].split(" and ")):
            if not (track := track_named(name)):
                raise ValueError(name)
            step = {"kind": "track", "track": track, "amount": int(amount), "when": when}
            yield _RUNS[on.removesuffix(_MATCH)], step
    elif clause["reroll"] and on in ("", "miss"):
        which = _REROLLS[clause["reroll"]]
        step = {"kind": "second_chance", "rerolls": which, "after_miss": bool(on)}
        track = track_named(clause["below"]) if clause["below"] else ""
        if clause["below"] and not track:
            raise ValueError(clause["below"])
        yield "start", step | {"track": track}
    elif on:
        raise ValueError(on)
    elif clause["add"]:
        yield "start", {"kind": "bonus", "amount": int(clause["add"]), "text": source}
    elif clause["counts"]:
        yield "start", _counting(clause["counts"])


def _counting(words: str) -> dict[str, Any]:
    old, new = re.findall(r"strong|weak|miss", words)
    if (old, new) not in _COUNTINGS:
        raise ValueError(words)
    return {"kind": "count_as", "counting": _COUNTINGS[old, new]}


def _clauses(words: str) -> tuple[list[re.Match[str]], bool]:
    """Those that begin the words, and whether they are all of them.

    Of a sentence that goes on to something else, only what changes the dice is taken.
    """
    found: list[re.Match[str]] = []
    while clause := _CLAUSE.match(words, found[-1].end() if found else 0):
        found.append(clause)
    if found and found[-1].end() == len(words):
        return found, True
    return list(takewhile(lambda each: not each["take"], found)), False


def _first(sentence: str) -> tuple[str, str, str]:
    """Its occasion, the result that this names, and the words for its effects."""
    for gap in re.finditer(r"(?<=[,)]) | and ", sentence):
        if _clauses(effects := sentence[gap.end() :])[0]:
            occasion = sentence[: gap.start()]
            scored = _SCORED.search(occasion)
            is_plain = not _PROVISO.search(occasion[: scored.start()] if scored else occasion)
            if is_plain and "when you" in occasion:
                return occasion, scored["on"] if scored else "", effects
            break
    return "", "", ""


def _sets_the_scene(sentence: str, *, swaps: bool) -> bool:
    """It has no effect of its own, or only the swap that the file provides for."""
    return bool(sentence) and not _EFFECT.search(sentence) and (swaps or "roll +" not in sentence)


def _on_a_burn(words: str, track_named: Callable[[str], str], fights: str) -> dict[str, Any] | None:
    """The step of a sentence that rewards a burn."""
    found = _BURN.fullmatch(words)
    if not found or not track_named(found["burned"]):
        return None
    step = {"when": "burned", "amount": int(found["amount"])}
    if found["verb"] == "inflict":
        is_a_blow = fights and found["what"] == "harm"
        return step | {"kind": "progress-mark", "progress": fights} if is_a_blow else None
    track = track_named(found["what"])
    return step | {"kind": "track", "track": track} if track else None


def understood(
    passage: str, source: str, track_named: Callable[[str], str], *, swaps: bool, fights: str = ""
) -> Understood:
    """Reading stops at the first sentence that isn't plain, since the later may hang on it.

    `swaps` says that the file gives what is rolled instead, so those words are provided for.
    `fights` is the list of progress tracks on which harm is marked.
    """
    sentences, found, on = _SENTENCE.split(plain(passage)), Understood(), ""
    for place, sentence in enumerate(sentences):
        words = sentence.casefold() if len(sentence) <= MOST_CHARACTERS else ""
        if reward := _on_a_burn(words, track_named, fights):
            found.runs["hit"].append(reward)
            continue
        if place == 0:
            found.occasion, on, effects = _first(words)
            if not effects and sentences[1:] and _sets_the_scene(words, swaps=swaps):
                continue
        elif opening := _OPENING.match(words):
            on, effects = opening["on"] or on, words[opening.end() :]
        clauses, is_whole = _clauses(effects)
        try:
            steps = [step for each in clauses for step in _steps(each, on, track_named, source)]
        except ValueError:
            steps, is_whole = [], False
        if not swaps and any(each["swap"] for each in clauses):
            steps, is_whole = [], False
        for run, step in steps:
            found.runs[run].append(step)
        if not is_whole:
            found.left = " ".join(sentences[place:])
            break
        on = clauses[-1]["on"] or on
    # A benefit that is carried out brings its price, even from among the words that are left.
    start, price = found.runs.get("start", []), _PRICE.search(found.left.casefold())
    if start and price and (step := _counting(price[1] or price[2])) not in start:
        start.append(step)
    return found
