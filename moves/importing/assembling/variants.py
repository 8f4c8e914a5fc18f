"""A move that is another way of making a second one has the results that it doesn't restate."""

import re
from collections.abc import Mapping
from dataclasses import replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.importing.text import Vocabulary
from moves.importing.text.blocks import BULLET
from moves.importing.text.effects import sentences_in
from moves.importing.text.naming import moves_in
from moves.importing.text.notes import Notes
from moves.importing.text.riders import unplaced
from moves.importing.text.spelling import fold
from moves.importing.transcripts import ReadChoice, ReadMove, ReadOption, ReadOutcome

from .effects import effects_of, with_effects

_ROLLS_TO = re.compile(r"(?<=\broll to )[^.,+\n]{3,60}")
_ON_TOP = re.compile(
    r"(?i)\band (?:get|roll) an? (?P<low>10|7)(?:\+|.9), (?P<words>you (?:\w+ )?also .*)"
)
_FROM_THE_LIST = re.compile(r"\b(?:choose|pick)s? (?:separately from the list|different options)")


def with_variants_filled(reads: Mapping[str, ReadMove], known: Vocabulary) -> dict[str, ReadMove]:
    # Where playbooks have namesakes, the move that everyone has is the one meant.
    rolled = {read.name: read for read in reads.values() if read.outcomes and read.playbook}
    rolled |= {read.name: read for read in reads.values() if read.outcomes and not read.playbook}
    filled = dict(reads)
    for identity, read in reads.items():
        words = " ".join([read.trigger, *_ROLLS_TO.findall(_flow(read) * (not read.outcomes))])
        named = moves_in(words, known)[0] if read.rolls and not read.changes else ()
        # A move's name is often an everyday phrase too, so it must be spelled as a name.
        names = [each for each in named if each != read.name and _is_named(each, words)]
        if len(names) == 1 and names[0] in rolled:
            filled[identity] = _filled(_with_roll(read, rolled[names[0]]), rolled[names[0]], known)
    return filled


def _is_named(name: str, trigger: str) -> bool:
    return name in trigger or name.title() in trigger


def _flow(read: ReadMove) -> str:
    return read.wording.flow if read.wording else ""


def _with_roll(variant: ReadMove, usual: ReadMove) -> ReadMove:
    if variant.rolls != "stat" or variant.stat or variant.is_tallied or not usual.stat:
        return variant
    unsaid = _("The source doesn't say what is added to the roll.")
    warnings = [each for each in variant.warnings if each != unsaid]
    return variant.but(rolls=usual.rolls, stat=usual.stat, warnings=warnings)


def _with_extra(outcome: ReadOutcome, variant: ReadMove, known: Vocabulary) -> ReadOutcome:
    """As in "when you do so and get a 10+, you also…"."""
    extra = _ON_TOP.search(_flow(variant))
    if not extra or int(extra["low"]) != outcome.low:
        return outcome
    effects = Notes(replace(known, imported=True), asks=True).effects(extra["words"])
    return outcome.but(
        text=f"{outcome.text}\n{capfirst(extra['words'])}",
        effects=(*outcome.effects, *unplaced(effects, (0, 0))),
    )


def _is_all_told(variant: ReadMove, words: str) -> bool:
    """With no results of its own it was left whole, though it may only say when to roll."""
    rest = [each for _start, each in sentences_in(words) if each and not _ON_TOP.search(each)]
    is_whole = not variant.outcomes and words.split() == _flow(variant).split()
    return is_whole and len(rest) == 1


def _filled(variant: ReadMove, usual: ReadMove, known: Vocabulary) -> ReadMove:
    # The places of its effects are in the other move's words.
    usual = with_effects(usual, lambda effect: effect.but(at=(0, 0)))
    outcomes = {each.quality: each for each in variant.outcomes}
    left = [words for words in variant.left if not _is_all_told(variant, words)]
    replaced = " ".join(each.text for each in usual.outcomes if each.quality in outcomes)
    for each in usual.outcomes:
        choice = each.choice and each.choice.but(at=(0, 0))
        own = outcomes.get(each.quality)
        if own is None and each.quality != "critical":
            outcomes[each.quality] = _with_extra(each.but(choice=choice), variant, known)
            left += (words for words in usual.left if words not in replaced)
        elif own and choice and _lacks(own, choice) and (longer := _with_more(choice, variant)):
            outcomes[each.quality] = own.but(choice=longer, second=own.choice)
            left = [words for words in left if not words.startswith(BULLET)]
        elif own and not own.choice and _FROM_THE_LIST.search(fold(own.text)):
            outcomes[each.quality] = own.but(choice=choice)
    filled = variant.but(outcomes=list(outcomes.values()), left=list(dict.fromkeys(left)))
    if len(effects_of(filled)) > len(effects_of(variant)) and not variant.spends:
        return filled.but(spends=usual.spends, spends_track=usual.spends_track)
    return filled


def _lacks(outcome: ReadOutcome, choice: ReadChoice) -> bool:
    own = {option.text for option in outcome.choice.options} if outcome.choice else set()
    return not outcome.second and own.isdisjoint(option.text for option in choice.options)


def _with_more(choice: ReadChoice, variant: ReadMove) -> ReadChoice | None:
    """The same pick, if the variant lists the same questions, perhaps with some of its own."""
    listed = variant.wording.flow[slice(*variant.wording.listed)] if variant.wording else ""
    texts = [line.removeprefix(BULLET) for line in listed.split("\n") if line.startswith(BULLET)]
    usual = {option.text: option for option in choice.options}
    is_alike = len(usual.keys() & texts) * 2 > len(usual)
    if not is_alike or not all(text in usual or text.endswith("?") for text in texts):
        return None
    return choice.but(options=[usual.get(text) or ReadOption(text=text) for text in texts])
