"""One Foundry move item. Its fields come first, and its words fill in what they leave out."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from html import escape

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Quality, rules
from moves.importing.html import to_markdown
from moves.importing.limits import MOST_HTML
from moves.importing.text import read_move, read_outcome_text
from moves.importing.text.ranges import SUMMED
from moves.importing.transcripts import ReadMove, ReadOutcome

from .parsing import Fields, plain_dashes, text_of
from .sheet_config import Range, SheetConfig, quality_named

_USUAL = {quality: SUMMED[quality] for quality in rules.QUALITIES}
_ROLL_TYPES = {"ask": "chosen", "prompt": "number", "bond": "number"}
_LINK = re.compile(r"@[A-Z]\w{1,20}\[([^\[\]]{1,300})\](?:\{([^{}]{0,300})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w{1,12} )?([^\[\]]{1,100})\]\](?:\{([^{}]{0,300})\})?")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_TERM = re.compile(r"([-+])(?:(\d{1,3})|@(?:stats|abilities)\.(\w+)\.(?:value|mod))")
_SENTENCE = r"(?:^|(?<=[.!?;] )|(?<=[.!?;]\*\* ))[*_]{0,3}"
_AFTER_RANGE = r"[*_]{0,3} ?[,:]?[*_]{0,3} *"
_CRITICAL = re.compile(
    rf"{_SENTENCE}(?:(?:and |but )?(?:on|with|if you roll|when you roll) (?:an? )?)?[*_]{{0,3}}"
    rf"(1[1-9])(?: ?\+| or (?:more|higher|better|above)){_AFTER_RANGE}",
    re.IGNORECASE | re.MULTILINE,
)
_OWN_RANGE = re.compile(
    rf"[*_]{{0,3}}on an? [*_]{{0,3}}(hit|miss|\d+ ?(?:\+|[-–—−] ?\d*))(?!\w){_AFTER_RANGE}",
    re.IGNORECASE,
)
_PICKING = re.compile(r"\b(?:choose|pick|ask|select|name)s?\b|\blist\b", re.IGNORECASE)
_LIST_ITEM = re.compile(r"^(?:-|\d+\.) .*", re.MULTILINE)


@dataclass
class _Words:
    """Turns an item's fields into Markdown, and gathers the warnings."""

    names: Mapping[str, str]
    warnings: list[str] = field(default_factory=list)

    def markdown(self, html: str) -> str:
        if len(html) > MOST_HTML:
            raise OverflowError(_("A field is longer than %d characters.") % MOST_HTML)
        html = _INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], html)
        return to_markdown(_LINK.sub(self.link, html))

    def link(self, link: re.Match[str]) -> str:
        target = link[1].partition("#")[0].rpartition(".")[2]
        if label := link[2] or escape(self.names.get(target, "")):
            return label
        if not _ID.fullmatch(target):
            return target
        self.warnings.append(_("A link has no label, and leads outside these files: %s") % link[1])
        return _("(link)")


def read_item_move(
    name: str, system: Fields, names: Mapping[str, str], config: SheetConfig
) -> ReadMove:
    """`names` gives the name of each item by its id, for links that have no label."""
    words = _Words(names)
    description = words.markdown(system.text("description"))
    choices = words.markdown(system.text("choices"))
    results, unplaced = _results(system, words)
    ranges = _USUAL | config.ranges
    headed = (f"**On a {_blank(key, ranges).range}:** {each}" for key, each in results.items())
    text = _joined(description, *headed, *unplaced, choices)
    options = "\n".join(_LIST_ITEM.findall(choices or description))
    said = read_move(name, _joined(description, choices))
    given = _outcomes(results, ranges, options)
    outcomes = _combined(said, given)
    move = _with_roll(said, system, config, words.warnings).but(name=name, outcomes=outcomes)
    if outcomes and not move.rolls:
        move = move.but(rolls="stat")
        words.warnings.append(_("It has outcomes, but doesn't say what is rolled."))
    if system.text("rollType").lower() == "formula" and system.text("rollFormula"):
        text = _joined(text, _("Formula: `%s`") % system.text("rollFormula"))
    # A description alone lacks what the fields hold, so its warnings would mislead.
    settled = given or system.text("rollType")
    warnings = words.warnings if settled else [*said.warnings, *words.warnings]
    shared = any(outcome.choice for outcome in outcomes)
    choice = None if options and shared else said.choice
    if options and not shared and not choice and _gives_hold(outcomes):
        choice = read_outcome_text(_joined("Choose 1:", options))[2]
    if choices and not shared and not choice:
        unclear = _("It isn't clear when its list is picked from, so the list stays as text.")
        warnings.append(unclear)
    return move.but(choice=choice, text=text, source=text, warnings=tuple(dict.fromkeys(warnings)))


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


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


def _results(system: Fields, words: _Words) -> tuple[dict[Quality, str], list[str]]:
    """The text of each result, best first, and the results that have no counterpart."""
    results: dict[Quality, str] = {}
    unplaced = []
    for key, result in system.part("moveResults").given.items():
        if not (text := words.markdown(text_of(result))):
            continue
        quality = quality_named(key)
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
        texts |= {"success": success, "critical": _joined(success, capfirst(better))}
    opening = _OWN_RANGE.match(results.get("success", ""))
    if opening and opening[1].lower() in {"hit", f"{ranges['mixed'][0]}+"}:
        mixed = texts.get("mixed", "")
        texts["mixed"] = mixed if success in mixed else _joined(success, mixed)
    return {key: _filled(_blank(key, ranges), text, options) for key, text in texts.items() if text}


def _blank(quality: Quality, ranges: dict[Quality, Range]) -> ReadOutcome:
    low, high = ranges[quality]
    return ReadOutcome(low=low, high=high, quality=quality)


def _filled(outcome: ReadOutcome, text: str, options: str) -> ReadOutcome:
    """An outcome with no list of its own may pick from the move's."""
    words, effects, choice = read_outcome_text(text)
    if options and choice is None and _PICKING.search(text):
        with_list = read_outcome_text(_joined(text, options))
        if with_list[2]:
            words, effects, choice = with_list
    return outcome.but(text=words, effects=effects, choice=choice)


def _without_range(text: str) -> str:
    if opening := _OWN_RANGE.match(text):
        # Emphasis that opened before the range and closes after it would be left dangling.
        text = text[opening.end() :].replace("**", "", opening[0].count("**") % 2)
    return capfirst(text)


def _with_roll(
    said: ReadMove, system: Fields, config: SheetConfig, warnings: list[str]
) -> ReadMove:
    kind, formula = system.text("rollType"), system.text("rollFormula")
    if system.number("rollMod") is None and system.text("rollMod"):
        warnings.append(_("The modifier “%s” isn't a whole number.") % system.text("rollMod"))
    bonus = system.number("rollMod") or 0
    if kind.lower() in {"", "none"}:
        return said.but(bonus=bonus or said.bonus)
    if kind.lower() in _ROLL_TYPES:
        return said.but(rolls=_ROLL_TYPES[kind.lower()], stat="", bonus=bonus)
    if kind.lower() != "formula":
        return said.but(rolls="stat", stat=kind, bonus=bonus)
    if read := _formula(formula, config.transcript.dice or "2d6"):
        stat, number = read
        if not stat and said.rolls == "conditions":
            return said.but(bonus=bonus + number)
        return said.but(rolls="stat" if stat else "nothing", stat=stat, bonus=bonus + number)
    warnings.append(_("The formula “%s” can't be rolled here, so it stays as text.") % formula)
    return said.but(bonus=bonus)


def _formula(formula: str, dice: str) -> tuple[str, int] | None:
    """The stat and the number, if it is the game's dice with nothing more than those added."""
    written = plain_dashes(formula).replace(" ", "")
    rest = written[len(dice) :]
    if written and (not written.lower().startswith(dice) or _TERM.sub("", rest)):
        return None
    terms = _TERM.findall(rest)
    stats = [sign + stat for sign, _number, stat in terms if stat]
    if stats[1:] or any(stat.startswith("-") for stat in stats):
        return None
    total = sum(int(sign + number) for sign, number, _stat in terms if number)
    return (stats[0][1:] if stats else ""), total
