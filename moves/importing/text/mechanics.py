"""Reads the rarer deeds: shifting stats, filling a pool, using a thing, making another move."""

import re
from typing import Literal

from moves.importing.transcripts import Effect, Whom

from .people import GM, OTHER
from .spelling import NUMBER, fold, number
from .vocabulary import Vocabulary

_NAME = r"[^\W\d_]{2,30}"
_STATS = r"(?:stat|label|attribute|trait)s?"
_SHIFT = re.compile(
    rf"(?:(?P<gm>(?:the )?{GM})(?: will)? |(?P<they>they) (?=shift your))?shifts? "
    rf"(?P<whose>your |their )?(?:{_STATS}|(?P<first>{_NAME})(?: {_STATS})? (?P<way>up|down)"
    rf"(?: & (?:your |their )?(?P<second>{_NAME})(?: {_STATS})? (?:up|down))?)"
    r"(?: accordingly| as you (?:like|wish|choose))?$"
)
TWO_WAY_SHIFT = re.compile(
    r"(\bshifts? (?:\w+ ){1,4}(?:up|down)) and (?=(?:\w+ ){1,3}(?:up|down)\b)"
)
_UNNAMED = frozenset({"one", "a", "another", "any", "other"})
_POOL = re.compile(
    r"(?:(?P<adds>add|put|return)|(?P<pays>spend)|remove|take|lose)s? "
    rf"(?:(?:an? )?(?:additional |extra )?(?P<count>{NUMBER}|an?) )?(?:points? of )?"
    rf"(?P<name>{_NAME} )?"
    rf"(?:to|in|into|from|out of) (?:the|your) (?:(?P<owner>{_NAME})(?:'s)? )?pool$"
)
_USES = re.compile(
    rf"(?:(?:use|spend|lose|mark|mark off|expend|consume)s? (?P<count>{NUMBER}|an?)[ -]"
    r"(?:uses? of )?"
    rf"|reduces? )(?:your )?(?P<name>{_NAME}(?: {_NAME})??)(?: by (?P<by>{NUMBER}))?$"
)
_MAKES = re.compile(
    r"(?P<verb>(?:trigger|make|use|roll)s? (?:the )?)?(?P<name>.{3,50}?)(?: move)?(?:$| "
    r"(?=with (?!\+)|against|to ))"
)


_MOVES_A_POINT = re.compile(
    rf"(?:shift|move|transfer)s? (?:1|one|a) (?:{_STATS} )?point"
    rf"(?: from (?:one|a|any) {_STATS})? to (?:a different|another|any other)(?: {_STATS})?$"
)
_INJURY = re.compile(
    rf"(?:(?P<heals>heal|restore|repair)|damage)s? (?:(?P<count>{NUMBER}|an?|another)"
    rf"(?: one)?(?: of (?:your|their))?(?: damaged)?|(?:your|their) (?P<name>{_NAME})) {_STATS}"
    r"(?: of (?:your|their) choice)?$"
)
_UNMEASURED = re.compile(
    rf"(?:(?:you|they|{OTHER}) )?(?:inflict|deal|suffer|take)s? \[?"
    r"(?:little|light|minor|slight|moderate|serious|severe|grievous|terrible|heavy|great|massive"
    r"|deadly|lethal|some) (?:harm|damage)\]?(?: (?:to|on) \w+(?: \w+)?| by default| in return)?$"
    r"|(?:[\w']+ ){0,8}(?:suffer|take)s? (?:harm|damage) as (?:appropriate|fits|the \w+ sees fit)$"
)
_LOSES = re.compile(
    rf"(?:(?P<forgets>forget)s? (?:the|that|this|an?|one)|loses? (?:an?|one(?: of your)?)) "
    rf"(?P<name>{_NAME})(?: (?:that )?you (?:\w+ed|cast|chose)| of your choice)?$"
)
_IS_FORGOTTEN = re.compile(
    rf"(?:the|that|this) (?P<name>{_NAME}) is (?P<forgets>forgotten|revoked)(?: by \w+ \w+)?$"
)


def read_mechanic(spelled: str, known: Vocabulary, whom: Whom | None) -> Effect | None:
    """With no `whom`, a clause counts only if it says whose it is."""
    words = fold(spelled).replace(" and ", " & ")
    if (match := _SHIFT.match(words)) and (whom or match["gm"] or match["they"]):
        return _shift(match, known, whom or "self")
    if whom and _MOVES_A_POINT.match(words):
        return Effect(kind="shift", who=whom)
    if match := _POOL.match(fold(spelled)):
        return _pooled(match, spelled, known)
    return None


def _shift(match: re.Match[str], known: Vocabulary, whom: Whom) -> Effect | None:
    named = [
        match[group] if match[group] not in _UNNAMED else None for group in ("first", "second")
    ]
    stats = [known.stat(each) if each else None for each in named]
    # A shift always has two ends, so one named end alone may be a plain rise or fall.
    if any(name and not stat for name, stat in zip(named, stats, strict=True)):
        return None
    if match["way"] and not match["second"]:
        return None
    up, down = (
        each.label if each else "" for each in stats[:: -1 if match["way"] == "down" else 1]
    )
    who = "target" if match["whose"] == "their " else "self" if match["whose"] else whom
    is_theirs = match["gm"] or match["they"] or (whom == "target" and who == "self")
    chooser: Literal["self", "actor", "gm"] = (
        "gm" if is_theirs else "self" if who == whom else "actor"
    )
    return Effect(kind="shift", name=up, lowered=down, who=who, chooser=chooser)


def _pooled(match: re.Match[str], spelled: str, known: Vocabulary) -> Effect | None:
    names = [
        spelled[slice(*match.span(group))].strip() for group in ("name", "owner") if match[group]
    ]
    track = next(
        filter(None, map(known.track, [*names, *(f"{each} pool" for each in names)])), None
    )
    name = track.label if track else next((each.title() for each in names), "")
    if not name or not (match["count"] or match["name"]):
        return None
    amount = number(match["count"] or "1") * (1 if match["adds"] else -1)
    return Effect(kind="track", name=name, amount=amount, shared=True, price=bool(match["pays"]))


def used_thing(spelled: str, known: Vocabulary) -> Effect | None:
    """Only what the game's own gear is called, or tagged."""
    match = _USES.match(fold(spelled))
    if not match or not (count := match["count"] or match["by"]):
        return None
    name = spelled[slice(*match.span("name"))]
    return Effect(kind="thing", name=name, amount=-number(count)) if known.thing(name) else None


def lost_thing(spelled: str, known: Vocabulary, whom: Whom | None) -> Effect | None:
    """One from a list on the sheet, or with a tag. With no `whom`, the thing is the subject."""
    match = (_LOSES if whom else _IS_FORGOTTEN).match(fold(spelled))
    if not match or not known.sort_of_thing(match["name"]):
        return None
    lost = Effect(kind="thing", name=match["name"], amount=-1, whole=True)
    return lost.but(sets_aside=bool(match["forgets"]))


def injury(spelled: str, known: Vocabulary, whom: Whom) -> Effect | None:
    """Harm that falls on a stat, or its healing."""
    if not (match := _INJURY.match(fold(spelled))):
        return None
    stat = known.stat(match["name"]) if match["name"] else None
    if match["name"] and not stat:
        return None
    count = number((match["count"] or "1").replace("another", "1")) * (-1 if match["heals"] else 1)
    return Effect(kind="injury", amount=count, who=whom, stat=stat.label if stat else "")


def harm_in_words(spelled: str) -> Effect | None:
    """How much that is, only the GM can say."""
    return Effect(kind="ruling", name=spelled) if _UNMEASURED.match(fold(spelled)) else None


def made_move(spelled: str, known: Vocabulary) -> Effect | None:
    """A move's name is often an everyday phrase too, so it must be spelled as a name."""
    if not (match := _MAKES.match(fold(spelled))):
        return None
    name = spelled[slice(*match.span("name"))]
    move = (
        known.move(name)
        if name[0].isupper() and (match["verb"] or not name[1:].islower())
        else None
    )
    return Effect(kind="move", name=move.name) if move else None
