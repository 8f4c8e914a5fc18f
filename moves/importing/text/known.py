"""Reads one clause in a game's own terms: whose it is, which part it names, and which way."""

import re
from typing import cast

from moves.importing.transcripts import Effect, Whom

from .bonuses import LASTING, NEXT_ROLL, an_edge, boost, lasting
from .deeds import BARE, DEED, VERBS, Deed
from .mechanics import harm_in_words, injury, lost_thing, made_move, read_mechanic, used_thing
from .people import GM, SUBJECT
from .spelling import fold
from .states import BECOMES, LOSES_HOLD, befalls, felt_in
from .vocabulary import Vocabulary

_WHOSE_PICK = re.compile(
    rf" of (?:(?P<gm>(?:the )?{GM}'s)|(?P<their>their)|(?P<your>your)) cho(?:ice|osing)"
)
_VERB = re.compile(rf"(?:{SUBJECT.pattern})?(?:{BECOMES.pattern}|(?:{VERBS})(?:e?s)? )")


def read_known(spelled: str, known: Vocabulary, whom: Whom | None = "self") -> Effect | None:
    """With no `whom`, a clause counts only if it says whose it is."""
    spelled = spelled.rstrip(" ?")
    if effect := befalls(spelled, known) or read_mechanic(spelled, known, None):
        return effect
    if known.imported and (effect := harm_in_words(spelled) or lost_thing(spelled, known, None)):
        return effect
    if subject := SUBJECT.match(fold(spelled)):
        spelled, whom = spelled[subject.end() :], cast("Whom", subject.lastgroup)
    elif fold(spelled).startswith(("it costs", "your next roll ")):
        whom = "self"
    if whom is None:
        return None
    if known.imported and (effect := boost(spelled, whom) or injury(spelled, known, whom)):
        return effect
    effect = read_mechanic(spelled, known, whom) or _deed(spelled, known, whom)
    effect = effect and _with_chooser(effect, spelled)
    if not effect and (edge := an_edge(spelled, known)):
        return edge if edge.who == "target" else edge.but(who=whom)
    if not effect and whom == "self" and known.imported:
        return (
            used_thing(spelled, known)
            or lost_thing(spelled, known, whom)
            or made_move(spelled, known)
        )
    return effect


def _with_chooser(effect: Effect, spelled: str) -> Effect:
    """Someone else may say which Condition it is."""
    if (
        effect.kind != "condition"
        or effect.name
        or not (whose := _WHOSE_PICK.search(fold(spelled)))
    ):
        return effect
    if whose["gm"] or (whose["their"] and effect.who == "self"):
        return effect.but(chooser="gm")
    return effect.but(chooser="actor") if whose["your"] and effect.who == "target" else effect


def _deed(spelled: str, known: Vocabulary, whom: Whom) -> Effect | None:
    words = fold(spelled)
    if match := LOSES_HOLD.match(words):
        return Effect(kind="hold", amount=-1, whole=True, who=whom, price=bool(match["pays"]))
    if match := LASTING.match(words):
        effect = lasting(match, spelled, known)
        return effect and effect.but(who="target" if match["give"] else whom)
    if match := NEXT_ROLL.match(words):
        return lasting(match, spelled, known)
    if (match := BECOMES.match(words)) and (felt := felt_in(spelled[match.end() :], known)):
        who = "target" if words.startswith("they're") else whom
        return Effect(kind="condition", name=felt, who=who, amount=-1 if match["ends"] else 1)
    if match := DEED.match(words) or BARE.match(words):
        deed = Deed.of(match, spelled, whom)
        # A thing that the game's gear has uses of is no new track.
        is_gear = known.imported and not known.has_part(deed.rest) and used_thing(spelled, known)
        return None if is_gear else deed.effect(known)
    return None


def verb_of(spelled: str) -> str:
    """A clause up to its verb, which the next may lean on: "mark this and that"."""
    match = _VERB.match(fold(spelled))
    return spelled[: match.end()] if match else ""
