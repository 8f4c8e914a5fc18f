"""Yes or no, by the dice, for a question that nobody at the table should settle alone."""

import re
from itertools import product
from math import prod
from typing import NamedTuple

from ..base import RefusalError
from ..dice import formulas
from ..rules import Game, RollTable
from ..state import NOBODY, Actor
from ..turns import Turn
from ..wording import _, about
from . import directing

SIDES = 20
_MOST_THROWS_COUNTED = 1296
_FIRST_WORD = re.compile(r"\w+")


class Odds(NamedTuple):
    key: str
    label: str
    percent: int | None
    """The chance of a yes, unless its dice are too many to count."""
    table: RollTable | None = None


def _usual() -> list[Odds]:
    return [
        Odds("nearly-sure", _("Nearly sure"), 90),
        Odds("likely", _("Likely"), 75),
        Odds("even", _("Even odds"), 50),
        Odds("unlikely", _("Unlikely"), 25),
        Odds("long-shot", _("A long shot"), 10),
    ]


def _says_yes(words: str) -> bool | None:
    first = found[0].casefold() if (found := _FIRST_WORD.search(words)) else ""
    meanings = {"yes": True, "no": False, _("Yes").casefold(): True, _("No").casefold(): False}
    return meanings.get(first)


def _answers_questions(table: RollTable) -> bool:
    # Most tables fail on their first line, so a game with hundreds isn't parsed whole.
    opening = table.rows.lstrip().partition("\n")[0]
    if _says_yes(opening.lstrip("0123456789-\N{EN DASH}+.:) ")) is None:
        return False
    return {_says_yes(row.words) for row in table.entries} == {True, False}


def _percent(table: RollTable) -> int | None:
    entries, formula = table.entries, table.formula
    sides = formula.sides if formula else (entries[-1].high,)
    if prod(sides) > _MOST_THROWS_COUNTED:
        return None
    throws = product(*(range(1, each + 1) for each in sides))
    totals = (formula.read(faces)[0] if formula else faces[0] for faces in throws)
    # A total that no row has is thrown again, so it counts for neither side.
    answers = [_says_yes(r.words) for total in totals for r in entries if r.low <= total <= r.high]
    return round(100 * answers.count(True) / len(answers)) if answers else None


def odds_in(game: Game) -> list[Odds]:
    """Likeliest first. A game's own are those of its tables that say nothing but yes and no."""
    tables = filter(_answers_questions, game.tables)
    own = [Odds(table.key, table.title, _percent(table), table) for table in tables]
    return sorted(own, key=lambda each: -(each.percent or 0)) or _usual()


def _answer(face: int, percent: int) -> str:
    if face == SIDES:
        return _("Yes, and more than that")
    if face == 1:
        return _("No, far from it")
    return _("Yes") if (SIDES - face) * 100 < percent * SIDES else _("No")


def ask(turn: Turn, key: str, question: str, asker: Actor = NOBODY) -> None:
    turn.require_gm()
    if (odds := next((each for each in odds_in(turn.game) if each.key == key), None)) is None:
        raise RefusalError(_("“%s” isn't one of the choices.") % key)
    if odds.table:
        directing.roll_on(turn, odds.table)
    else:
        face, dice = formulas.parse(f"1d{SIDES}").read(turn.roll((SIDES,)))
        turn.say(None, _answer(face, odds.percent or 0), tone="answer", dice=dice)
    turn.say(None, about(_("The odds"), odds.label))
    turn.play.title, turn.play.thrown_by = question or _("The oracle answers"), asker
