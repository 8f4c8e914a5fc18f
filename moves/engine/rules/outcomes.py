"""Which outcome a total reaches, and how likely each one is."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import cycle, islice

from ..base import Frozen
from ..dice import Handful, dice_named, distribution, throw_for
from ..wording import _
from .game import Game
from .moves import Move, Outcome, Quality
from .steps import STEP_KINDS, Step

QUALITIES: tuple[Quality, ...] = ("critical", "success", "mixed", "miss")
_CRITICAL_LEAD = 2


class Band(Frozen):
    """An outcome's range with the game's defaults filled in. `None` is an open end."""

    key: Quality
    low: int | None = None
    high: int | None = None
    top_faces: int = 0

    def holds(self, total: int) -> bool:
        return (self.low is None or total >= self.low) and (self.high is None or total <= self.high)

    def label(self, throw: Handful) -> str:
        if self.top_faces:
            highest = islice(cycle(throw.dice), self.top_faces)
            return "+".join(map(str, highest))
        return throw.range_label(self.low, self.high)


_band = lru_cache(Band)


def quality_word(quality: Quality, dice: str = "") -> str:
    if dice and (own := dice_named(dice).words.get(quality)):
        return own
    words = {"critical": _("Critical"), "success": _("Success"), "mixed": _("Mixed")}
    return words.get(quality) or _("Miss")


def dice_of(game: Game, move: Move) -> str:
    return move.dice or game.dice


def throw_of(game: Game, move: Move, rating: int, edge: int = 0) -> Handful:
    return throw_for(dice_of(game, move), rating, edge, game.most_dice, game.empty_pool)


def _thresholds(game: Game, move: Move) -> tuple[int, int]:
    """A move whose dice are on another scale than its game's can't use the game's own."""
    dice = dice_named(dice_of(game, move))
    same_way = dice.reads_totals and dice.thresholds == dice_named(game.dice).thresholds
    return (game.success_from, game.mixed_from) if same_way else dice.thresholds


def outcomes_of(move: Move, *, variant: bool = False) -> dict[Quality, Outcome]:
    """Each form of a move can have outcomes of its own under the same keys."""
    forms = ("always", "variant" if variant else "plain")
    return {outcome.key: outcome for outcome in move.outcomes if outcome.when in forms}


def usual_miss(game: Game) -> list[Step]:
    usual = [("track", "track", game.miss_track), ("remind", "text", game.miss_reminder)]
    return [STEP_KINDS[kind](kind=kind, **{name: value}) for kind, name, value in usual if value]


def bands_of(game: Game, move: Move, *, variant: bool = False) -> tuple[Band, ...]:
    """The move's outcomes in one of its forms, best first."""
    success, mixed = _thresholds(game, move)
    outcomes = outcomes_of(move, variant=variant)
    critical = outcomes.get("critical")
    critical_from = None
    if critical and not critical.top_faces:
        critical_from = success + _CRITICAL_LEAD if critical.low is None else critical.low
    usual = {
        "critical": (critical_from, None),
        "success": (success, None if critical_from is None else critical_from - 1),
        "mixed": (mixed, success - 1),
        "miss": (None, mixed - 1),
    }
    bands = []
    for key in QUALITIES:
        if outcome := outcomes.get(key):
            own = (outcome.low, outcome.high)
            low, high = usual[key] if own == (None, None) else own
            bands.append(_band(key=key, low=low, high=high, top_faces=outcome.top_faces))
    return tuple(bands)


def quality_of(bands: Sequence[Band], total: int, top_faces: int) -> Quality:
    """Matching faces come before ranges. Published ranges leave no total out."""
    for band in bands:
        if band.top_faces and top_faces >= band.top_faces:
            return band.key
    return next(band.key for band in bands if not band.top_faces and band.holds(total))


def odds(bands: Sequence[Band], throw: Handful) -> dict[Quality, Fraction]:
    chances = {band.key: Fraction(0) for band in bands}
    for (total, top_faces), chance in distribution(throw).items():
        chances[quality_of(bands, total, top_faces)] += chance
    return chances
