"""One Foundry move item. Its fields come first, and its words fill in what they leave out."""

import re
from collections.abc import Iterable, Mapping

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Quality, rules
from moves.importing.text import read_move, read_outcome_text
from moves.importing.text.ranges import SUMMED
from moves.importing.transcripts import ReadMove, ReadOutcome

from .markup import Words, joined
from .parsing import Fields, text_of
from .rolls import with_roll
from .sheet_config import Range, SheetConfig, quality_named

_USUAL = {quality: SUMMED[quality] for quality in rules.QUALITIES}
_SENTENCE = r"(?:^|(?<=[.!?;] )|(?<=[.!?;]\*\* ))[*_]{0,3}"
_AFTER_RANGE = r"[*_]{0,3} ?[,:]?[*_]{0,3} *"
_CRITICAL = re.compile(
    rf"{_SENTENCE}(?:(?:and |but )?(?:on|with|if you roll|when you roll) (?:an? )?)?[*_]{{0,3}}"
    rf"(1[1-9])(?: ?\+| or (?:more|higher|better|above)){_AFTER_RANGE}",
    re.IGNORECASE | re.MULTILINE,
)
_OWN_RANGE = re.compile(
    r"[*_]{0,3}(?:on an? [*_]{0,3}|(?=[\d +–—−-]{2,7}[*_ ]{0,4}:))"
    rf"(hit|miss|\d+ ?(?:\+|[-–—−] ?\d*))(?!\w){_AFTER_RANGE}",
    re.IGNORECASE,
)
_PICKING = re.compile(r"\b(?:choose|pick|ask|select|name)s?\b|\blist\b", re.IGNORECASE)
_LIST_ITEM = re.compile(r"^(?:-|\d+\.) .*", re.MULTILINE)


def read_item_move(
    name: str, system: Fields, names: Mapping[str, str], config: SheetConfig
) -> ReadMove:
    """`names` gives the name of each item by its id, for links that have no label."""
    words = Words(names)
    description = words.markdown(system.text("description"))
    choices = words.markdown(system.text("choices"))
    results, unplaced = _results(system, words)
    ranges = _USUAL | config.ranges
    headed = (_headed(_blank(key, ranges), each) for key, each in results.items())
    text = joined(description, *headed, *unplaced, choices)
    options = "\n".join(_LIST_ITEM.findall(choices or description))
    said = read_move(name, joined(description, choices))
    given = _outcomes(results, ranges, options)
    outcomes = _combined(said, given)
    move = said.but(name=name, outcomes=outcomes)
    move = with_roll(move, system, config.transcript, words.warnings)
    if outcomes and not move.rolls:
        move = move.but(rolls="stat")
        words.warnings.append(_("It has outcomes, but doesn't say what is rolled."))
    if system.text("rollType").lower() == "formula" and system.text("rollFormula"):
        text = joined(text, _("Formula: `%s`") % system.text("rollFormula"))
    # A description alone lacks what the fields hold, so its warnings would mislead.
    settled = given or system.text("rollType")
    warnings = words.warnings if settled else [*said.warnings, *words.warnings]
    shared = any(outcome.choice for outcome in outcomes)
    choice = None if options and shared else said.choice
    if options and not shared and not choice and _gives_hold(outcomes):
        choice = read_outcome_text(joined("Choose 1:", options))[2]
    if choices and not shared and not choice:
        unclear = _("It isn't clear when its list is picked from, so the list stays as text.")
        warnings.append(unclear)
    return move.but(choice=choice, text=text, source=text, warnings=tuple(dict.fromkeys(warnings)))


def _headed(outcome: ReadOutcome, text: str) -> str:
    """A result that opens with its own range needs no second one."""
    return text if _OWN_RANGE.match(text) else f"**On a {outcome.range}:** {text}"


def _combined(said: ReadMove, given: dict[Quality, ReadOutcome]) -> tuple[ReadOutcome, ...]:
    """The description supplies the outcomes, and the picks, that the results leave out."""
    described = {outcome.quality: outcome for outcome in said.outcomes}
    found = described | given
    settled = _gives_hold(found.values()) or any(each.choice for each in found.values())
    outcomes = []
    for quality in filter(found.__contains__, _USUAL):
        told = described[quality].choice if quality in described else None
        choice = found[quality].choice or told or (None if settled else said.choice)
        outcomes.append(found[quality].but(choice=choice))
    return tuple(outcomes)


def _gives_hold(outcomes: Iterable[ReadOutcome]) -> bool:
    """Then the move's list is what the hold buys later."""
    return any(effect.kind == "hold" for outcome in outcomes for effect in outcome.effects)


def _results(system: Fields, words: Words) -> tuple[dict[Quality, str], list[str]]:
    """The text of each result, best first, and the results that have no counterpart."""
    results: dict[Quality, str] = {}
    unplaced = []
    for key, result in system.part("moveResults").given.items():
        if not (text := words.markdown(text_of(result))):
            continue
        quality = quality_named(key) or quality_named(Fields(result).text("label"))
        if quality is None or quality in results:
            unplaced.append(f"**{Fields(result).text('label') or text_of(key)}:** {text}")
            words.warnings.append(_("The result “%s” has no range, so it stays as text.") % key)
        else:
            results[quality] = text
    return {quality: results[quality] for quality in _USUAL if quality in results}, unplaced


def _outcomes(
    results: dict[Quality, str], ranges: dict[Quality, Range], options: str
) -> dict[Quality, ReadOutcome]:
    texts = {quality: _without_range(text) for quality, text in results.items()}
    success = texts.get("success", "")
    if "critical" not in texts and (mark := _CRITICAL.search(success)):
        success, better = success[: mark.start()].strip(), success[mark.end() :].strip()
        ranges = ranges | {"critical": (int(mark[1]), None)}
        texts |= {"success": success, "critical": joined(success, capfirst(better))}
    opening = _OWN_RANGE.match(results.get("success", ""))
    if opening and opening[1].lower() in {"hit", f"{ranges['mixed'][0]}+"}:
        mixed = texts.get("mixed", "")
        texts["mixed"] = mixed if success in mixed else joined(success, mixed)
    return {key: _filled(_blank(key, ranges), text, options) for key, text in texts.items() if text}


def _blank(quality: Quality, ranges: dict[Quality, Range]) -> ReadOutcome:
    low, high = ranges[quality]
    return ReadOutcome(low=low, high=high, quality=quality)


def _filled(outcome: ReadOutcome, text: str, options: str) -> ReadOutcome:
    """An outcome with no list of its own may pick from the move's."""
    words, effects, choice = read_outcome_text(text)
    if options and choice is None and _PICKING.search(text):
        with_list = read_outcome_text(joined(text, options))
        if with_list[2]:
            words, effects, choice = with_list
    return outcome.but(text=words, effects=effects, choice=choice)


def _without_range(text: str) -> str:
    if opening := _OWN_RANGE.match(text):
        # Emphasis that opened before the range and closes after it would be left dangling.
        text = text[opening.end() :].replace("**", "", opening[0].count("**") % 2)
    return capfirst(text)
