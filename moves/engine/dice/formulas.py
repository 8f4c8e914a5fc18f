"""Dice formulas such as `1d12+1d6`, `3d6kh2` and `2d6-1`."""

import re
import unicodedata
from collections.abc import Sequence

from ..base import Frozen, RefusalError
from ..wording import _
from .sums import Throw

MOST_CHARACTERS = 60
MOST_DICE = 40
MOST_SIDES = 1000

_TERM = r"(?:(\d*)d(\d+)(?:k([hl]?)(\d+))?|(\d+))"
_SIGNED_TERM = re.compile(rf"([+-]){_TERM}")
_WITHIN_TEXT = re.compile(rf"\b\d*d\d+(?:k[hl]?\d+)?(?:\s*[+-]\s*{_TERM})*\b")
_FROM_A_NUMBER = re.compile(rf"[1-9][0-9]?(?:\s*[+-]\s*{_TERM})*\b(?![.,]\d)")
_DASHES = dict.fromkeys(map(ord, "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}"), "-")


class Die(Frozen):
    face: int
    sides: int
    kept: bool = True


class Formula(Frozen):
    text: str
    throws: tuple[tuple[int, Throw], ...]
    """Each with its sign."""
    add: int

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(throw.sides for _sign, throw in self.throws for _die in range(throw.count))

    @property
    def highest(self) -> int:
        return self.add + sum(t.keep * (t.sides if sign > 0 else -1) for sign, t in self.throws)

    @property
    def lowest(self) -> int:
        return self.add + sum(t.keep * (1 if sign > 0 else -t.sides) for sign, t in self.throws)

    def read(self, faces: Sequence[int]) -> tuple[int, tuple[Die, ...]]:
        total, dice = self.add, list[Die]()
        for sign, throw in self.throws:
            own = faces[len(dice) : len(dice) + throw.count]
            reading = throw.read(own)
            total += sign * reading.total
            dice += [
                Die(face=face, sides=throw.sides, kept=position in reading.kept)
                for position, face in enumerate(own)
            ]
        return total, tuple(dice)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_DASHES).lower()


def _throw(count: int, sides: int, keeps: str, keep: str) -> Throw:
    if count < 1 or not 2 <= sides <= MOST_SIDES:  # noqa: PLR2004
        raise RefusalError(_("Roll at least one die, with 2 to %d sides.") % MOST_SIDES)
    kept = int(keep) if keep else count
    if not 1 <= kept <= count:
        numbers = {"kept": kept, "count": count}
        raise RefusalError(_("You can't keep %(kept)d of %(count)d dice.") % numbers)
    return Throw(count=count, sides=sides, keep=kept, keeps="lowest" if keeps == "l" else "highest")


def parse(text: str) -> Formula:
    if len(text) > MOST_CHARACTERS:
        raise RefusalError(_("A formula can be %d characters long at most.") % MOST_CHARACTERS)
    compact = re.sub(r"\s*([+-])\s*", r"\1", _plain(text).strip())
    rest = compact if compact.startswith(("+", "-")) else f"+{compact}"
    throws, add = [], 0
    while rest:
        if not (term := _SIGNED_TERM.match(rest)):
            message = _("“%s” isn't a dice formula. Try 2d6-1, 1d12+1d6 or 3d6kh2.")
            raise RefusalError(message % text.strip())
        sign, count, sides, keeps, keep, constant = term.groups()
        if constant:
            add += int(sign + constant)
        else:
            throws.append((int(f"{sign}1"), _throw(int(count or 1), int(sides), keeps, keep)))
        rest = rest[term.end() :]
    if not 1 <= sum(throw.count for _sign, throw in throws) <= MOST_DICE:
        raise RefusalError(_("A formula rolls 1 to %d dice.") % MOST_DICE)
    return Formula(text=compact, throws=tuple(throws), add=add)


def find_in(text: str) -> Formula | None:
    """The first formula in words such as "1d8 piercing"."""
    found = _WITHIN_TEXT.search(_plain(text))
    try:
        return parse(found.group()) if found else None
    except RefusalError:
        return None


def parse_amount(text: str) -> Formula:
    """A formula, or a fixed amount such as "2" or "2+1", which throws no dice."""
    compact = re.sub(r"\s*([+-])\s*", r"\1", _plain(text).strip())
    if "d" in compact or len(text) > MOST_CHARACTERS or not _FROM_A_NUMBER.fullmatch(compact):
        return parse(text)
    return Formula(text=compact, throws=(), add=sum(map(int, re.findall(r"[+-]?\d+", compact))))


def amount_in(text: str) -> Formula | None:
    """As `find_in`, or else the fixed amount that begins words such as "2-harm"."""
    leading, dice = _FROM_A_NUMBER.match(_plain(text).strip()), find_in(text)
    try:
        amount = parse_amount(leading.group()) if leading else None
    except RefusalError:
        return dice
    return amount if amount and (amount.throws or not dice) else dice


def is_fixed(text: str) -> bool:
    amount = amount_in(text)
    return amount is not None and not amount.throws
