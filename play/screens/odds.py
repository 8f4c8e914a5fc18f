"""A planned roll, worded for someone who is deciding whether to make it."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Plan, quality_word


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
        word, label = quality_word(band.key, plan.dice), band.label(plan.throw)
        span = f"{start:.2%}", f"{chance:.2%}"
        found.append(Share(band.key, word, label, _percent(chance), *span))
        start += chance
    return found


def hit_chance(plan: Plan) -> str:
    return _("%s to hit") % _percent(float(1 - plan.odds.get("miss", 0)))


def outlook(plan: Plan) -> dict[str, Any]:
    return {"factors": plan.reasons, "method": plan.throw.method, "shares": shares(plan)}
