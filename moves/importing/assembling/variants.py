"""A move that is another way of making a second one has the results that it doesn't restate."""

from collections.abc import Mapping

from moves.importing.text import Vocabulary
from moves.importing.text.blocks import BULLET
from moves.importing.text.naming import moves_in
from moves.importing.transcripts import ReadChoice, ReadMove, ReadOption, ReadOutcome

from .effects import effects_of, with_effects


def with_variants_filled(reads: Mapping[str, ReadMove], known: Vocabulary) -> dict[str, ReadMove]:
    # Where playbooks have namesakes, the move that everyone has is the one meant.
    rolled = {read.name: read for read in reads.values() if read.outcomes and read.playbook}
    rolled |= {read.name: read for read in reads.values() if read.outcomes and not read.playbook}
    filled = dict(reads)
    for identity, read in reads.items():
        named = moves_in(read.trigger, known)[0] if read.rolls and not read.changes else ()
        # A move's name is often an everyday phrase too, so it must be spelled as a name.
        names = [each for each in named if each != read.name and _is_named(each, read.trigger)]
        if len(names) == 1 and names[0] in rolled:
            filled[identity] = _filled(read, rolled[names[0]])
    return filled


def _is_named(name: str, trigger: str) -> bool:
    return name in trigger or name.title() in trigger


def _filled(variant: ReadMove, usual: ReadMove) -> ReadMove:
    # The places of its effects are in the other move's words.
    usual = with_effects(usual, lambda effect: effect.but(at=(0, 0)))
    outcomes = {each.quality: each for each in variant.outcomes}
    left = list(variant.left)
    replaced = " ".join(each.text for each in usual.outcomes if each.quality in outcomes)
    for each in usual.outcomes:
        choice = each.choice and each.choice.but(at=(0, 0))
        own = outcomes.get(each.quality)
        if own is None and each.quality != "critical":
            outcomes[each.quality] = each.but(choice=choice)
            left += (words for words in usual.left if words not in replaced)
        elif own and choice and _lacks(own, choice) and (longer := _with_more(choice, variant)):
            outcomes[each.quality] = own.but(choice=longer, second=own.choice)
            left = [words for words in left if not words.startswith(BULLET)]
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
