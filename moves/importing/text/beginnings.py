"""Reads the words of an imported move that belong to no outcome.

A book explains and qualifies, so only what follows from the trigger is acted on.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from moves.importing.transcripts import Effect, ReadOption, ReadOutcome

from .doubts import LOOKS_LIKE_EFFECT
from .effects import read_effects, sentences_in
from .opening import TRIGGER, Trigger
from .parts import Part, PartReader
from .spelling import SENTENCE_END, fold
from .tokens import Roll

_ROLL_COMES_FIRST = re.compile(r"\b(?:but )?first,? $")
_AN_OFFER = re.compile(r"(?:spend|pay|burn|mark) (?:\w+[ -]){1,3}to ")
_BUYS_THE_ROLL = re.compile(r"^you (?:may|can) .* to (?:roll ?|[\w' ]{1,40} with )\+ ?[a-z]+$")
_NOT_A_DEED = ("ongoing", "modifier", "stat")
_NO_TICK = ("hold", "move", "stat")
_LINE = re.compile(r"\n(?!•)")


@dataclass
class Beginning:
    part: Part = field(default_factory=Part)
    after: tuple[Effect, ...] = ()
    """They are told before the roll, but follow it whatever it shows."""


def read_beginning(
    reader: PartReader, trigger: Trigger | None, roll: Roll | None, end: int
) -> Beginning:
    flow, notes = reader.flow, reader.notes
    start = (
        min(trigger.end + 1, end) if trigger and not (roll and trigger.start > roll.start) else 0
    )
    if trigger and start:
        notes.pass_over(reader.prose(0, trigger.start))
        words = fold(flow[trigger.start : trigger.end])
        if not trigger.certain and LOOKS_LIKE_EFFECT.search(words):
            notes.leave(flow[trigger.start : trigger.end])
    part = reader.read(start, end, borrows=False, offers=bool(trigger) and not roll)
    last = _scope_end(flow, start, end, roll)
    is_deed = bool(trigger or roll) or not _LINE.search(flow.strip())

    def follows(effect: Effect) -> bool:
        is_lasting = not (trigger or roll) and effect.kind in _NOT_A_DEED
        # Once the roll has been called for, a condition may be about any time.
        is_aside = effect.provided and effect.at[0] >= (roll.start if roll else 0)
        return is_deed and not is_lasting and not is_aside and effect.at[0] < last

    others = [e for e in part.effects if not follows(e) and not (roll and is_for_the_hits(e))]
    ticks = _as_ticks(reader, others, roll, end) if roll else {}
    for effect in others:
        if effect not in ticks:
            notes.leave(reader.sentence_at(effect.at))
    if part.offer and part.offer.at[0] >= last:
        notes.leave(reader.sentence_at(part.offer.at))
        part = replace(part, offer=None)
    effects = tuple(_unforced(reader, e, trigger, roll) for e in part.effects if follows(e))
    if roll and _ROLL_COMES_FIRST.search(fold(flow[: roll.start][-20:])):
        return Beginning(replace(part, effects=()), after=(*effects, *ticks.values()))
    return Beginning(replace(part, effects=effects), after=tuple(ticks.values()))


def _unforced(
    reader: PartReader, effect: Effect, trigger: Trigger | None, roll: Roll | None
) -> Effect:
    """In a sentence to itself, "spend this to do that" is an offer, and no price of the move."""
    sentence = reader.sentence_at(effect.at)
    if effect.amount < 0 and _BUYS_THE_ROLL.search(fold(effect.provided)):
        return effect.but(provided="")
    if not (roll and trigger) or effect.provided or not _AN_OFFER.match(fold(sentence)):
        return effect
    is_apart = sentence not in map(reader.sentence_at, [(trigger.start, 0), (roll.start, 0)])
    return effect.but(provided=sentence) if is_apart else effect


def _as_ticks(
    reader: PartReader, effects: Sequence[Effect], roll: Roll, end: int
) -> dict[Effect, Effect]:
    """What is told after the roll may not be for every result, so the player is asked."""
    trigger = TRIGGER.search(fold(reader.flow), roll.end, end)
    last = trigger.start() if trigger else end
    sentences = {effect: effect.provided or reader.sentence_at(effect.at) for effect in effects}
    # These may as well be meant for this roll, or for long after it.
    unsure = {s for e, s in sentences.items() if e.price or e.edge or e.kind in _NO_TICK}
    return {
        effect: effect.but(provided=sentence)
        for effect, sentence in sentences.items()
        if roll.start <= effect.at[0] < last and sentence not in unsure
    }


def _scope_end(flow: str, start: int, end: int, roll: Roll | None) -> int:
    """With the roll's sentence; or else with the paragraph, or at the next trigger."""
    if roll:
        stop = SENTENCE_END.search(flow, roll.start, end)
        return stop.start() if stop else end
    first = start + len(flow[start:end]) - len(flow[start:end].lstrip(".… \n"))
    stops = (_LINE.search(flow, first, end), TRIGGER.search(fold(flow), first + 1, end))
    return min((each.start() for each in stops if each), default=end)


def is_for_the_hits(effect: Effect) -> bool:
    """Such as a bonus for acting on the answers, which may be told anywhere."""
    is_bonus = effect.kind in ("forward", "ongoing") and effect.who == "self" and effect.amount > 0
    is_bonus = is_bonus and not effect.provided
    return is_bonus and bool(re.search(r"\bact(?:ing)? on\b", effect.terms))


def with_late_bonuses(reader: PartReader, outcomes: Sequence[ReadOutcome]) -> list[ReadOutcome]:
    """A bonus for acting on what was learned comes with every outcome that teaches as much."""
    is_miss_last = bool(outcomes) and outcomes[-1].quality == "miss"
    last = max(reader.stretches, default=(0, 0))

    def is_for_all(place: int, sentence: str) -> bool:
        trails = is_miss_last and place > last[0] and "answers" in sentence
        return trails or not any(start <= place < end for start, end in reader.stretches)

    bonuses = [
        effect.but(at=(place + effect.at[0], place + effect.at[1]))
        for place, sentence in sentences_in(reader.flow)
        if " on " in sentence
        for effect in read_effects(sentence, reader.notes.known)[0]
        if is_for_the_hits(effect) and is_for_all(place + effect.at[0], sentence)
    ][:1]
    for bonus in bonuses:
        reader.notes.take_back(reader.sentence_at(bonus.at))
    return [
        each
        if any(map(is_for_the_hits, each.effects)) or (each.quality == "miss" and not each.choice)
        else each.but(effects=(*each.effects, *bonuses))
        for each in outcomes
    ]


def read_spending(
    reader: PartReader, effects: Sequence[Effect]
) -> tuple[str, tuple[ReadOption, ...]]:
    """The track that a move fills to be spent, blank for hold; and what it buys."""
    gains = [each for each in effects if each.amount > 0 and each.who == "self"]
    tracks = [each.name for each in gains if each.kind == "track"]
    gives_hold = any(each.kind == "hold" for each in gains)
    for paid in ["hold"] if gives_hold else dict.fromkeys(tracks):
        at, options = reader.lists.spent_on(reader.stretches, paid)
        sentence = reader.sentence_at(at) if options else ""
        if options and (gives_hold or (fold(paid) in fold(sentence) and options[1:])):
            reader.notes.take_back(sentence)
            return "" if gives_hold else paid, options
    return "", reader.lists.spare() if gives_hold else ()
