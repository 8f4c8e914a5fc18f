"""What goes into a roll. Previews, rolls and amendments all get their dice from a `Plan`."""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction
from typing import Literal

from pydantic import Field

from ..base import Frozen
from ..dice import Handful, is_pool, throw_for
from ..rules import Band, Game, Move, Quality, bands_of, dice_of, odds
from ..wording import Text, _, about, signed, untranslated
from .sheets import TABLE, Actor, Modifier, Sheet, World, effect_label


class Factor(Frozen):
    """One reason for the total. Unrelated factors are never merged."""

    source: Text
    effect: Literal["rating", "bonus", "adv", "dis"]
    amount: int = 0

    @property
    def is_penalty(self) -> bool:
        return self.effect == "dis" or (self.effect == "bonus" and self.amount < 0)


class Plan(Frozen):
    dice: str
    most_dice: int
    empty_pool: int = Field(2, ge=1, le=6)
    bands: tuple[Band, ...]
    factors: tuple[Factor, ...]
    least: int | None = None
    most: int | None = None
    cancels: Factor | None = None
    """A track below zero."""

    @property
    def uncapped(self) -> int:
        return sum(f.amount for f in self.factors if f.effect in ("rating", "bonus"))

    @property
    def rating(self) -> int:
        floored = self.uncapped if self.least is None else max(self.uncapped, self.least)
        return floored if self.most is None else min(floored, self.most)

    @property
    def reasons(self) -> list[tuple[str, bool]]:
        """All that explains the total, and whether each is a penalty."""
        reasons = [(self.label(factor), factor.is_penalty) for factor in self.factors]
        if self.rating != self.uncapped:
            values = {"sum": signed(self.uncapped), "cap": signed(self.rating)}
            reasons.append((_("%(sum)s, capped at %(cap)s") % values, self.rating < self.uncapped))
        if self.cancels and self.throw != self.but(cancels=None).throw:
            values = {"track": self.label(self.cancels), "face": str(-self.cancels.amount)}
            reasons.append((_("%(track)s cancels a %(face)s") % values, True))
        return reasons

    @property
    def edge(self) -> int:
        return sum((f.effect == "adv") - (f.effect == "dis") for f in self.factors)

    @property
    def throw(self) -> Handful:
        throw = throw_for(self.dice, self.rating, self.edge, self.most_dice, self.empty_pool)
        return throw.cancelling(-self.cancels.amount) if self.cancels else throw

    @property
    def odds(self) -> dict[Quality, Fraction]:
        return odds(self.bands, self.throw)

    def counting(self, old: Quality, new: Quality) -> "Plan":
        """With the range of `old` given to `new`, if the two meet."""
        ranges = {band.key: band for band in self.bands if not band.top_faces}
        if not ranges.keys() >= {old, new}:
            return self
        for lower, upper in ((ranges[old], ranges[new]), (ranges[new], ranges[old])):
            if lower.high is not None and lower.high + 1 == upper.low:
                ranges[new] = Band(key=new, low=lower.low, high=upper.high)
                return self.but(bands=[ranges.get(b.key, b) for b in self.bands if b.key != old])
        return self

    def label(self, factor: Factor) -> str:
        pool = is_pool(self.dice)
        effect = "bonus" if factor.effect == "rating" else factor.effect
        label = effect_label(effect, factor.amount, pool=pool)
        if effect != "bonus":
            return about(label, factor.source)
        amount = str(factor.amount) if pool and factor.effect == "rating" else label
        if untranslated(factor.source).startswith(f"{amount} "):
            return factor.source
        return _("%(source)s %(amount)s") % {"source": factor.source, "amount": amount}

    @property
    def summary(self) -> str:
        """In a few characters: the rating, then all the rest together."""
        pool = is_pool(self.dice)
        words = [self.label(factor) for factor in self.factors if factor.effect == "rating"]
        if bonus := sum(factor.amount for factor in self.factors if factor.effect == "bonus"):
            words.append(effect_label("bonus", bonus, pool=pool))
        if self.rating != self.uncapped:
            words.append(_("capped at %s") % signed(self.rating))
        if self.edge:
            words.append(effect_label("adv" if self.edge > 0 else "dis", 0))
        return " · ".join(words) or self.dice.replace("N", "0")

    def summary_beside(self, name: str) -> str:
        """A move that is named after its rating needn't say the name twice."""
        return self.summary.removeprefix(f"{name} ")


def plan_of(
    game: Game, move: Move, factors: Iterable[Factor], *, variant: bool, flat: bool
) -> Plan:
    return Plan(
        dice=dice_of(game, move),
        most_dice=game.most_dice,
        empty_pool=game.empty_pool,
        bands=bands_of(game, move, variant=variant),
        factors=tuple(factors),
        least=None if flat else game.bonus_least,
        most=None if flat else game.bonus_most,
    )


def condition_factors(game: Game, sheet: Sheet, move_key: str, stat: str) -> Iterator[Factor]:
    for condition in game.conditions:
        if sheet.mark(condition.key) == "clear" or not sheet.has(condition):
            continue
        if stat and condition.dis_on == stat:
            yield Factor(source=condition.label, effect="dis")
        is_its_move = not condition.moves or move_key in condition.moves
        if condition.amount and is_its_move and condition.stat in ("", stat):
            yield Factor(source=condition.label, effect="bonus", amount=condition.amount)


def conditions_count(game: Game, sheet: Sheet) -> Factor:
    count = len(sheet.conditions_that_are(game, "marked", "locked")) + len(sheet.special)
    return Factor(source=_("Conditions"), effect="rating", amount=count)


def modifiers_for(world: World, actor: Actor, move_key: str) -> Iterator[tuple[Actor, Modifier]]:
    """Each modifier that could bear on this roll, with its owner. One's own come first."""
    for owner in (actor, TABLE):
        yield from ((owner, each) for each in world.modifiers_of(owner) if each.bears_on(move_key))


def opt_ins(world: World, actor: Actor, move_key: str) -> dict[str, tuple[Actor, Modifier]]:
    """One of each kind, since a use spends one of a pile."""
    found: dict[str, tuple[Actor, Modifier]] = {}
    for owner, modifier in modifiers_for(world, actor, move_key):
        if modifier.opt_in:
            found.setdefault(modifier.key, (owner, modifier))
    return found


def modifiers_used(
    world: World, actor: Actor, move_key: str, use: Collection[str], stat: str = ""
) -> list[tuple[Actor, Modifier]]:
    automatic = [held for held in modifiers_for(world, actor, move_key) if not held[1].opt_in]
    chosen = [held for key, held in opt_ins(world, actor, move_key).items() if key in use]
    return [held for held in automatic + chosen if held[1].stat in ("", stat)]


def factor_of(modifier: Modifier) -> Factor:
    return Factor(source=modifier.label, effect=modifier.effect, amount=modifier.amount)
