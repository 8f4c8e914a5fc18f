"""What a Foundry move rolls: its `rollType`, its `rollMod` and its formula."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from moves.engine import is_notation
from moves.importing.text.opening import ADDS_NOTHING
from moves.importing.transcripts import ReadMove, ReadStat, ReadTrack, Transcript

from .item import name_key
from .parsing import Fields, plain_dashes

_ROLL_TYPES = {"ask": "chosen", "prompt": "number", "bond": "number"}
_TERM = re.compile(r"([-+])(?:(\d?d\d{1,3})|(\d{1,3})|@([\w.]+(?:-[a-z][\w.]*)*))", re.IGNORECASE)
_RATING = re.compile(
    r"(?:system\.|data\.)?(?:(?:stats|abilities|attributes|attrTop|attrLeft)\.)?"
    r"([\w-]+)(?:\.(?:value|mod))?",
    re.IGNORECASE,
)
# The table adds these to every roll by itself.
_ADDED_ANYWAY = re.compile(r"(?:\w+\.)?(?:forward|ongoing|rollMod)(?:\.value)?", re.IGNORECASE)
_SHORTEST_ABBREVIATION = 3


def key_among(parts: Iterable[ReadStat | ReadTrack], name: str) -> str:
    """Of the part with this key or label or, failing that, the only one that it abbreviates."""
    wanted = name_key(name)
    spellings = {part.key: (name_key(part.key), name_key(part.label)) for part in parts}
    exact = [key for key, names in spellings.items() if wanted in names]
    near = [key for key, names in spellings.items() if any(_abridges(wanted, n) for n in names)]
    return exact[0] if exact else near[0] if len(near) == 1 else ""


def _abridges(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    is_abbreviation = len(short) == _SHORTEST_ABBREVIATION and long.startswith(short)
    return is_abbreviation or long.startswith(f"{short} ")


def stat_named_by(system: Fields) -> str:
    kind = system.text("rollType")
    return "" if kind.lower() in {"none", "formula", *_ROLL_TYPES} else kind


def with_roll(said: ReadMove, system: Fields, sheet: Transcript, warnings: list[str]) -> ReadMove:
    """`said` has the roll that the move's words give, which counts if its fields give none."""
    kind = system.text("rollType")
    if system.number("rollMod") is None and system.text("rollMod"):
        warnings.append(_("The modifier “%s” isn't a whole number.") % system.text("rollMod"))
    bonus = system.number("rollMod") or 0
    if kind.lower() in {"", "none"}:
        move = said.but(bonus=bonus or said.bonus)
    elif kind.lower() == "formula":
        move = _with_formula(said.but(bonus=bonus), system.text("rollFormula"), sheet, warnings)
    elif _ROLL_TYPES.get(kind.lower()) == "number" and _adds_nothing(said):
        # A sheet with no flat roll asks for a number, which is then always 0.
        move = said.but(bonus=bonus)
    elif kind.lower() in _ROLL_TYPES and all(stat.key != kind for stat in sheet.stats):
        move = said.but(rolls=_ROLL_TYPES[kind.lower()], stat="", bonus=bonus)
    else:
        move = said.but(rolls="stat", stat=kind, bonus=bonus)
    return _on_sheet(move, sheet, warnings)


def _adds_nothing(said: ReadMove) -> bool:
    flow = said.wording.flow if said.wording else ""
    return said.rolls == "nothing" and bool(ADDS_NOTHING.search(flow.lower()))


def _on_sheet(move: ReadMove, sheet: Transcript, warnings: list[str]) -> ReadMove:
    if not (sheet.stats and move.rolls == "stat" and move.stat):
        return move
    if key := key_among(sheet.stats, move.stat) or key_among(sheet.tracks, move.stat):
        return move if key.lower() == move.stat.lower() else move.but(stat=key)
    warnings.append(_("The sheet has no “%s”, so the player types the number.") % move.stat)
    return move.but(rolls="number", stat="")


def _with_formula(said: ReadMove, formula: str, sheet: Transcript, warnings: list[str]) -> ReadMove:
    usual = sheet.dice or "2d6"
    written = "+" + re.sub(r"\s|\[[^\[\]]*\]|[()](?!d)", "", plain_dashes(formula or usual))
    written = written.replace("+-", "-")
    terms = _TERM.findall(written)
    thrown = [sign + re.sub("^d", "1d", dice.lower()) for sign, dice, *_rest in terms if dice]
    dice = "".join(thrown).removeprefix("+")
    is_plain = not _TERM.sub("", written) and "-(" not in formula.replace(" ", "")
    if not is_plain or not (dice == usual or (said.outcomes and is_notation(dice))):
        warnings.append(_("The formula “%s” can't be rolled here, so it stays as text.") % formula)
        return said.but(rolls="number") if said.rolls == "stat" and not said.stat else said
    bonus = sum(int(sign + number) for sign, _dice, number, _path in terms if number)
    move = said.but(bonus=said.bonus + bonus, stat="", dice="" if dice == usual else dice)
    added = [(t[0], t[3]) for t in terms if t[3] and not _ADDED_ANYWAY.fullmatch(t[3])]
    if not added:
        return move.but(rolls=said.rolls if said.rolls in {"conditions", "number"} else "nothing")
    (sign, path), *others = added
    if others or sign == "-" or not (rating := _RATING.fullmatch(path)):
        warnings.append(_("The player works out what “%s” adds, and types the number.") % formula)
        return move.but(rolls="number")
    if rating[1].lower() == "conditioncount":
        return move.but(rolls="conditions")
    return move.but(rolls="stat", stat=rating[1])
