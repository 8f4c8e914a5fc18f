"""Reads one clause in a game's own terms: whose it is, which part it names, and which way."""

import re
from typing import cast

from moves.importing.transcripts import Effect, Whom

from .bonuses import LASTING, NEXT_ROLL, lasting
from .deeds import BARE, DEED, VERBS, Deed
from .people import SUBJECT
from .spelling import fold
from .states import BECOMES, LOSES_HOLD, befalls, felt_in
from .vocabulary import Vocabulary

_VERB = re.compile(rf"(?:{SUBJECT.pattern})?(?:{BECOMES.pattern}|(?:{VERBS})(?:e?s)? )")


def read_known(spelled: str, known: Vocabulary, whom: Whom | None = "self") -> Effect | None:
    """With no `whom`, a clause counts only if it says whose it is."""
    spelled = spelled.rstrip(" ?")
    if effect := befalls(spelled, known):
        return effect
    if subject := SUBJECT.match(fold(spelled)):
        spelled, whom = spelled[subject.end() :], cast("Whom", subject.lastgroup)
    elif fold(spelled).startswith(("it costs", "your next roll ")):
        whom = "self"
    if whom is None:
        return None
    words = fold(spelled)
    if match := LOSES_HOLD.match(words):
        return Effect(kind="hold", amount=-1, whole=True, who=whom, price=bool(match["pays"]))
    if match := LASTING.match(words):
        return lasting(match, spelled).but(who="target" if match["give"] else whom)
    if match := NEXT_ROLL.match(words):
        return lasting(match, spelled)
    if (match := BECOMES.match(words)) and (felt := felt_in(spelled[match.end() :], known)):
        who = "target" if words.startswith("they're") else whom
        return Effect(kind="condition", name=felt, who=who, amount=-1 if match["ends"] else 1)
    if match := DEED.match(words) or BARE.match(words):
        return Deed.of(match, spelled, whom).effect(known)
    return None


def verb_of(spelled: str) -> str:
    """A clause up to its verb, which the next may lean on: "mark this and that"."""
    match = _VERB.match(fold(spelled))
    return spelled[: match.end()] if match else ""
