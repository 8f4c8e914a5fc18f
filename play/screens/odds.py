"""A planned roll, worded for someone who is deciding whether to make it."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from moves.engine.outcomes import quality_word
from moves.engine.plans import Plan


@dataclass(frozen=True)
class Share:
    quality: str
    word: str
    range: str
    percent: str
    start: str
    width: str


def _percent(chance: float) -> str:
    """Rounding never calls a possible thing impossible, or a likely one certain."""
    whole = round(chance * 100)
    if 0 < chance < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


def shares(plan: Plan) -> list[Share]:
    odds, start, found = plan.odds, 0.0, []
    for band in plan.bands:
        chance = float(odds[band.key])
        word, label = quality_word(band.key), band.label(plan.throw)
        found.append(
            Share(band.key, word, label, _percent(chance), f"{start:.2%}", f"{chance:.2%}")
        )
        start += chance
    return found


def hit_chance(plan: Plan) -> str:
    return _("%s to hit") % _percent(float(1 - plan.odds.get("miss", 0)))


def _method(plan: Plan) -> str:
    throw = plan.throw
    numbers = {"count": throw.count, "keep": throw.keep}
    if throw.pool and throw.keeps == "lowest":
        return _("No dice: roll %(count)d, and read the lowest.") % numbers
    if throw.pool:
        return _("Roll %(count)d, and read the highest.") % numbers
    if throw.count == throw.keep:
        return ""
    if throw.keeps == "lowest":
        return _("Roll %(count)d dice, and keep the worst %(keep)d.") % numbers
    return _("Roll %(count)d dice, and keep the best %(keep)d.") % numbers


def outlook(plan: Plan) -> dict[str, Any]:
    return {
        "factors": plan.reasons,
        "method": _method(plan),
        "shares": shares(plan),
    }
