"""Reads a clause about those of the party whom only the story picks out: "everyone aboard"."""

import re

from moves.importing.transcripts import Effect, Whom

from .deeds import VERBS

_MEMBER = r"(?:all(?:y|ies)|[a-z]{3,6}mates?|pcs?|players?|hunters?|companions?|friends?)"
SOME_OF_THEM = re.compile(
    r"(?:^|(?<=[,;:] )|(?<=\band )|(?<=\bbut ))(?P<you>you and )?"
    rf"(?:(?:every|any)(?:one|body)|(?:(?:each|every|any|all)(?: of your)?|your)(?: other)? "
    rf"(?P<member>{_MEMBER}))(?P<else> else)? "
    r"(?:(?P<doing>who|that|you) [^,;:.]{2,60}?|(?:aboard|present|nearby|involved|there|here|inside"
    r"|around|watching|listening|standing|sitting|riding|close)\b[^,;:.]{0,40}?"
    r"|(?:in|on|at|near|within|with|caught)(?! (?:the|your) (?:crew|team|party|group)\b)"
    r" [^,;:.]{2,40}?)"
    rf"(?= (?:also )?(?:(?:{VERBS})(?:e?s)?|has) )"
)


def for_some(effect: Effect, group: re.Match[str], words: str) -> Effect | None:
    """The roller's `effect`, for each player to take if the words are true of them."""
    # Whoever is hurt for doing something is more likely an enemy.
    is_hurt = effect.kind == "damage" or effect.name.casefold() in ("harm", "hp")
    if effect.who != "self" or effect.kind == "tie":
        return None
    if is_hurt and group["doing"] and not group["member"] and not re.search("heal|regain", words):
        return None
    is_others = group["else"] or re.match(r"all|\w+mate|comp|friend", group["member"] or "")
    who: Whom = "others" if is_others and not group["you"] else "everyone"
    return effect.but(who=who, among=words)
