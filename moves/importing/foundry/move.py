"""One Foundry move item. Its fields come first, and its words fill in what they leave out."""

import re
from collections.abc import Mapping

from django.utils.translation import gettext as _

from moves.engine import Quality, rules
from moves.importing.text import read_fields
from moves.importing.text.move import read_wording
from moves.importing.text.ranges import SUMMED
from moves.importing.transcripts import ReadMove, ReadOutcome

from .markup import Words, joined
from .parsing import Fields, text_of
from .rolls import with_roll
from .sheet_config import SheetConfig, quality_named

_OWN_RANGE = re.compile(
    r"[*_]{0,3}(?:on an? [*_]{0,3}(?:hit|miss|\d)|[\d +–—−-]{2,7}[*_ ]{0,4}:)", re.IGNORECASE
)


def read_item_move(
    name: str, system: Fields, names: Mapping[str, str], config: SheetConfig
) -> ReadMove:
    """`names` gives the name of each item by its id, for links that have no label."""
    words = Words(names)
    description = words.markdown(system.text("description"))
    choices = words.markdown(system.text("choices"))
    results, unplaced = _results(system, words, config)
    text = joined(description, *map(_headed, results), *unplaced, choices)
    kind = system.text("rollType").lower()
    is_blank = kind in {"", "none"}
    said = read_fields(
        name, description, results, choices, rolled=not is_blank and kind != "formula"
    )
    if is_blank and config.transcript.stats and said.rolls and said.wording and not said.outcomes:
        # The module rolls nothing for it, so a roll that its words mention is another move's.
        said = read_wording(name, said.wording, rolled=False)
    move = with_roll(said, system, config.transcript, words.warnings)
    if kind == "formula" and system.text("rollFormula"):
        text = joined(text, _("Formula: `%s`") % system.text("rollFormula"))
    if results and move.rolls == "stat" and not move.stat:
        words.warnings.append(_("It has outcomes, but doesn't say what is rolled."))
    # Doubts about the roll that its words give are settled by a `rollType`.
    doubts = said.warnings if is_blank or not said.wording else said.wording.warnings
    return move.but(
        text=text, source=text, warnings=list(dict.fromkeys([*words.warnings, *doubts]))
    )


def _headed(result: ReadOutcome) -> str:
    """A result that opens with its own range needs no second one."""
    return (
        result.text if _OWN_RANGE.match(result.text) else f"**On a {result.range}:** {result.text}"
    )


def _results(
    system: Fields, words: Words, config: SheetConfig
) -> tuple[list[ReadOutcome], list[str]]:
    """Each result with its text, best first, and the results that have no counterpart."""
    results: dict[Quality, ReadOutcome] = {}
    unplaced = []
    for key, result in system.part("moveResults").given.items():
        if not (text := words.markdown(text_of(result))):
            continue
        label = Fields(result).text("label")
        quality = quality_named(key) or quality_named(label)
        if quality is None or quality in results:
            unplaced.append(f"**{label or text_of(key)}:** {text}")
            words.warnings.append(_("The result “%s” has no range, so it stays as text.") % key)
        else:
            low, high = config.ranges.get(quality, SUMMED[quality])
            results[quality] = ReadOutcome(low=low, high=high, quality=quality, text=text)
    return [results[quality] for quality in rules.QUALITIES if quality in results], unplaced
