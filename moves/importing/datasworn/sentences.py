"""One sentence's effects. It runs whole or not at all, so that no price is ever dropped."""

import re
from contextlib import suppress

from .clauses import WORDINGS
from .draft import Draft, Steps
from .meters import UnreadError, box_on, condition_named, tracks_named

MOST_CHARACTERS = 600
_JOIN = re.compile(r"(?:\.\.\.|[,;:])? (?:and|but|then) |(?:\.\.\.|[,;:]) ?")
_BEARS_ON_A_SHEET = re.compile(
    r"[+-]\d|⟦|(?:^|\s)[-_][a-z]|\d (?:experience|points?)|\b(?:for each|may mark|instead of you)\b"
    r"|^(?:(?:or|you|they|may|must|also|then) )*(?:mark|clear|suffer|inflict|discard|reroll|roll"
    r"|fill|spend|raise|exchange|count|resolve this|set your)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"^(?:or|not|no|for|per|after|before|once)\b"
    r"|\b(?:if|when|whenever|unless|until|instead|otherwise|only|may|can|either|each)\b",
    re.IGNORECASE,
)


def bears_on_a_sheet(words: str) -> bool:
    return any(map(_BEARS_ON_A_SHEET.search, _JOIN.split(words)))


def steps_of(draft: Draft, sentence: str) -> Steps:
    """Empty if it only tells the story. Raises `UnreadError`."""
    words = sentence.strip(". :").replace(" in exchange for ", ", and take ")
    if len(words) > MOST_CHARACTERS:
        raise UnreadError
    story, stop, rest = words.partition("; ")
    if stop and not (bears_on_a_sheet(story) or re.search(r"(?i)\b(?:if|when|unless)\b|=", story)):
        words = rest
    try:
        return _clauses(draft, words)
    except UnreadError:
        return _alternatives(draft, words)


def _clauses(draft: Draft, words: str, *, is_strict: bool = False) -> Steps:
    steps: Steps = []
    story, at = [], 0
    while at < len(words):
        if read := _clause(draft, words, at):
            steps, at = steps + read[0], read[1]
        else:
            end = join.start() if (join := _JOIN.search(words, at + 1)) else len(words)
            story.append(words[at:end])
            at = end
        at = join.end() if (join := _JOIN.match(words, at)) else at
    is_hedged = steps and any(map(_HEDGE.search, story))
    if is_hedged or (is_strict and story) or any(map(_BEARS_ON_A_SHEET.search, story)):
        raise UnreadError
    return steps


def _clause(draft: Draft, words: str, at: int) -> tuple[Steps, int] | None:
    for pattern, reader in WORDINGS:
        if found := pattern.match(words, at):
            with suppress(UnreadError):
                return reader(draft, *found.groups()), found.end()
    return None


def _alternatives(draft: Draft, words: str) -> Steps:
    """As in “it goes well, but lose 1 of this or 2 of that”."""
    joins = list(re.finditer(r", but |, and | and (?=⟦\S+ or )", words))
    lead, rest = (words[: joins[-1].start()], words[joins[-1].end() :]) if joins else ("", words)
    ways = re.split(r",? or ", rest)
    if len(ways) < 2 or _HEDGE.search(lead):  # noqa: PLR2004
        raise UnreadError
    before = _clauses(draft, lead)
    read = [(way, _clauses(draft, way, is_strict=True)) for way in ways]
    if all(step["kind"] == "offer" for _way, steps in read for step in steps):
        return before + [step for _way, steps in read for step in steps]
    options = [draft.option(re.sub(r"(?i)^(?:you |must )+", "", way), due) for way, due in read]
    return [*before, draft.choice("either", options)]


def needs_of(draft: Draft, proviso: str) -> Steps:
    """For an “if” that a sheet can answer: the steps that need it to hold."""
    words = re.sub(r" \(.*\)", "", proviso.lower())
    meter = r"(?:your companion's|their|your) (\w+) is"
    with suppress(UnreadError):
        if found := re.fullmatch(rf"{meter} (?:0|exhausted)|you are at 0 (\w+)", words):
            tracks = tracks_named(draft, found[1] or found[2])
            return _on(tracks, ceiling=0)
        if found := re.fullmatch(rf"{meter} (?:not 0|greater than 0)", words):
            return _on(tracks_named(draft, found[1]), floor=1)
        if found := re.fullmatch(r"your vehicle is not (\w+)", words):
            return _unmarked_on_the_asset(draft, found[1])
        if found := re.fullmatch(
            r"(?:you are|you have the) (not )?([\w ]+?)(?: condition)?", words
        ):
            state = "unmarked" if found[1] else "marked"
            return [{"kind": "need", state: condition_named(draft, found[2])}]
    return []


def _unmarked_on_the_asset(draft: Draft, name: str) -> Steps:
    """An asset with no such box of its own has the sheet's."""
    needs = []
    for option, track in draft.meters.items():
        key = box_on(draft, track, name) or condition_named(draft, name)
        needs.append({"kind": "need", "unmarked": key, "if_picked": option})
    return needs


def _on(tracks: list[dict[str, str]], **bounds: int) -> Steps:
    return [{"kind": "need", **bounds, **each} for each in tracks]
