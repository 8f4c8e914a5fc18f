"""A move's outcomes, with ranges that leave no total out."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from moves.engine import Quality, is_notation, is_pool, quality_word, rules
from moves.importing.transcripts import ReadMove, ReadOutcome

POOL_SIDES = 6
_SUM_TOTALS = range(-10, 60)
_USUAL: tuple[Quality, ...] = ("success", "mixed", "miss")
CONTRADICTION = gettext_lazy("Its ranges contradict each other, so the game's usual ones are used.")

Ranged = list[tuple[rules.Outcome, ReadOutcome | None]]


def reads_a_pool(move: ReadMove) -> bool:
    """Only a pool succeeds on exactly 6."""
    on_six = any(each.quality == "success" and each.low == POOL_SIDES for each in move.outcomes)
    return on_six and all((each.high or each.low or 0) <= POOL_SIDES for each in move.outcomes)


def _usual_bands(game: rules.Game, dice: str, keys: Sequence[Quality]) -> tuple[rules.Band, ...]:
    outcomes = tuple(rules.Outcome(key=key) for key in keys)
    return rules.bands_of(game, rules.Move(key="any", name="", dice=dice, outcomes=outcomes))


def _runs(given: list[rules.Band], usual: Sequence[rules.Band], totals: range) -> list[rules.Band]:
    """Where ranges overlap, as 12+ does 10+, the one that starts higher wins."""
    named = {band.key for band in given}
    runs: list[rules.Band] = []
    for total in totals:
        holding = [band for band in given if band.holds(total)]
        spare = [band for band in usual if band.holds(total) and band.key not in named]
        best = max(holding or spare, key=lambda band: band.low or 0, default=None)
        if best and not runs:
            runs.append(rules.Band(key=best.key))
        elif best and best.key != runs[-1].key:
            runs[-1:] = runs[-1].but(high=total - 1), rules.Band(key=best.key, low=total)
    return runs


def outcomes_for(game: rules.Game, move: ReadMove, notes: list[str]) -> tuple[str, Ranged]:
    """The move's own dice, if it needs any, and each outcome with what was read for it."""
    own = move.dice if is_notation(move.dice) else ""
    pool = reads_a_pool(move) if move.outcomes and not own else is_pool(own or game.dice)
    if own:
        dice = "" if own == game.dice else own
    elif dice := "" if pool == is_pool(game.dice) else "Nd6" if pool else "2d6":
        notes.append(_("Its ranges don't fit the game's dice, so it rolls %s of its own.") % dice)
    sources = {each.quality: each for each in reversed(move.outcomes)}
    given = [rules.Band(key=key, low=each.low, high=each.high) for key, each in sources.items()]
    totals = range(1, POOL_SIDES + 1) if pool else _SUM_TOTALS
    runs = _runs(given, _usual_bands(game, dice, _USUAL), totals)
    usual = _usual_bands(game, dice, [key for key in rules.QUALITIES if key in (*sources, *_USUAL)])
    bands = {band.key: band for band in runs}
    if len(bands) < len(runs) or set(sources) - set(bands) or len(sources) < len(move.outcomes):
        notes.append(str(CONTRADICTION))
        bands = {band.key: band for band in usual}
    standard = set(bands.values()) == set(usual)
    ranged: Ranged = []
    for key in (key for key in rules.QUALITIES if key in bands):
        source, band = sources.get(key), bands[key]
        if source is None:
            note = _("The source gives no “%s”, so a plain one was added.")
            notes.append(note % quality_word(key))
        text = source.text if source else _("The GM says what happens.") if key == "miss" else ""
        ends = {} if standard else {"low": band.low, "high": band.high}
        ranged.append((rules.Outcome(key=key, text=text, **ends), source))
    return dice, ranged
