"""Turns effects, as they were read or picked from the menu, into one game's steps."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from django.utils.translation import gettext as _

from moves.engine import Game, Step, find, kinds, rules, signed
from moves.importing.text import Vocabulary
from moves.importing.text.vocabulary import named
from moves.importing.transcripts import Effect, EffectKind
from moves.keys import free_key

from .holds import SHARED_HOLD, is_hold
from .parts import Collection, Missing

MOST_AT_ONCE = 20
_ALIKE = 0.65
_ENDS = ("scene", "night")
_FOR_THE_FIGHT = re.compile(
    r"(?:throughout|during|for(?: the rest of)?|until the end of) th(?:e|is) (?:fight|battle|scene)"
)
_SOME_ROLLS = ("against ", "vs", "to ", "toward", "on ", "when ", "whenever ", "with ")


class Translator:
    """Forward, ongoing and hold are made when first needed. Anything else is noted as missing."""

    def __init__(
        self,
        game: Game,
        hold: str = SHARED_HOLD,
        known: Vocabulary | None = None,
        key_for: Callable[[str], str] | None = None,
    ) -> None:
        """Many moves that are translated together share what is `known`, and their new keys."""
        self.game, self.hold, self.known = game, hold, known or Vocabulary(game)
        self.key_for = key_for or self._free_key
        self.modifiers: list[rules.ModifierKind] = []
        self.missing: dict[str, Missing] = {}

    def _free_key(self, name: str) -> str:
        return free_key(name, {each.key for each in (*self.game.modifiers, *self.modifiers)})

    def lacks(self, name: str, part: Collection, *, lowered: bool = False) -> list[Step]:
        missing = Missing(name=name, part=part, lowered=lowered, near=self._near(name, part))
        self.missing.setdefault(name.casefold(), missing)
        return []

    def _near(self, name: str, part: Collection) -> str:
        """The label that a name is likely a misspelling of."""
        game = self.game
        others = (game.tracks, game.conditions, game.every_tie)
        groups = (game.stats,) if part == "stats" else others
        labels = {each.label.casefold(): each.label for group in groups for each in group}
        close = get_close_matches(name.casefold(), labels, 1, _ALIKE)
        return labels[close[0]] if close and close[0] != name.casefold() else ""

    def steps(self, effect: Effect) -> list[Step]:
        ways: dict[EffectKind, Callable[[Effect], list[Step]]] = {
            "track": self._track,
            "condition": self._condition,
            "damage": self._damage,
            "tie": self._tie,
            "hold": lambda each: self._held(self._hold_for(each), each),
            "modifier": self._modifier,
            "forward": self._bonus,
            "ongoing": self._bonus,
            "stat": self._stat,
            "shift": self._shift,
            "thing": self._thing,
            "move": self._offer,
            "bonus": self._to_this_roll,
            "boost": self._boost,
            "injury": lambda _each: [],
            "ruling": self._ruling,
        }
        return ways[effect.kind](effect) if effect.amount else []

    def _damage(self, effect: Effect) -> list[Step]:
        if effect.who not in ("self", "target"):
            return []
        step = kinds.Damage(
            kind="damage",
            heals=effect.amount < 0,
            pierces=max(min(effect.piercing, rules.MOST_ARMOUR), 0),
            ignores_armour=effect.ignores_armour,
        )
        return [step.but(who=effect.who, dice=effect.dice, plus=effect.plus)]

    def _modifier(self, effect: Effect) -> list[Step]:
        kind = self.known.modifier(effect.name)
        return self._held(kind.key, effect) if kind else self.lacks(effect.name, "modifiers")

    def _bonus(self, effect: Effect) -> list[Step]:
        return self._held(self._lasting(effect), effect.but(amount=1))

    def _to_this_roll(self, effect: Effect) -> list[Step]:
        step = kinds.Bonus(kind="bonus", text=effect.name)
        edge = step.but(effect="adv" if effect.amount > 0 else "dis")
        return [edge if effect.edge else step.but(amount=effect.amount)]

    def _ruling(self, effect: Effect) -> list[Step]:
        return [kinds.Remind(kind="remind", text=_("settle the harm: %s") % effect.name)]

    def _boost(self, effect: Effect) -> list[Step]:
        step = kinds.Boost(kind="boost", who=effect.who, term=effect.plus, lasts=effect.lasts)
        step = step.but(boosts=effect.name, until="scene" if effect.terms else "")
        return [step] if self.known.damage_track() else []

    def _stat_keys(self, *names: str) -> list[str]:
        """A blank name stays blank. Empty if the game lacks any of them."""
        stats = [self.known.stat(name) if name else None for name in names]
        if unknown := [name for name, stat in zip(names, stats, strict=True) if name and not stat]:
            self.lacks(unknown[0], "stats")
            return []
        return [stat.key if stat else "" for stat in stats]

    def _stat(self, effect: Effect) -> list[Step]:
        step = kinds.ChangeStat(kind="stat", who=effect.who, amount=effect.amount)
        return [step.but(stat=key) for key in self._stat_keys(effect.name) if self.game.stats]

    def _shift(self, effect: Effect) -> list[Step]:
        keys = self._stat_keys(effect.name, effect.lowered)
        if not (keys and self.game.stats[1:]) or (keys[0] and keys[0] == keys[1]):
            return []
        step = kinds.Shift(kind="shift", who=effect.who, chooser=effect.chooser)
        return [step.but(up=keys[0], down=keys[1])]

    def _thing(self, effect: Effect) -> list[Step]:
        if effect.whole and (tag := self.known.sort_of_thing(effect.name)):
            lose = kinds.HandleThing(kind="thing", who=effect.who, handling="lose", tag=tag)
            return [lose.but(handling="aside") if effect.sets_aside else lose]
        which = self.known.asking_for(effect.name, with_uses=effect.amount < 0)
        count = min(abs(effect.amount), MOST_AT_ONCE)
        step = kinds.HandleThing(kind="thing", who=effect.who).but(**which)
        if effect.amount > 0:
            return [step.but(amount=count)] if step.item else []
        step = step.but(handling="use")
        # With a tag, the amount would be how many different things are picked.
        if step.item:
            return [step.but(amount=count)]
        return [step] * count if which else []

    def _offer(self, effect: Effect) -> list[Step]:
        made = (move for move in self.known.moves_named(effect.name) if move.is_made)
        move = next(made, None)
        return [kinds.Offer(kind="offer", who=effect.who, move=move.key)] if move else []

    def _track(self, effect: Effect) -> list[Step]:
        track = named(self.game.tracks, effect.name)
        if own := self.known.track(effect.name, npcs=effect.who == "target"):
            track = track if effect.who == "target" and track and track.damage else own
        elif effect.who != "target":
            track = None
        if track is None:
            return self.lacks(effect.name, "tracks", lowered=effect.amount < 0)
        step = kinds.ChangeTrack(kind="track", track=track.key, amount=effect.amount)
        step = step.but(who="shared" if track.holders == "shared" else effect.who)
        if effect.less_total:
            return [step.but(change="less-total")]
        if effect.whole and effect.amount < 0:
            return [step.but(change="to", amount=0)]
        if effect.whole and track.start and not track.most:
            return [step.but(change="to", amount=track.start)]
        if effect.whole:
            return [step.but(change="full", amount=1)] if track.most else []
        return [step.but(dice=effect.dice, must_fit=effect.price and not effect.dice)]

    def _condition(self, effect: Effect) -> list[Step]:
        condition = self.known.condition(effect.name) if effect.name else None
        if effect.name and not condition:
            return self.lacks(effect.name, "conditions")
        if not self.game.conditions:
            is_named = self.game.special_label and effect.amount == 1
            return [kinds.NameSpecial(kind="special", who=effect.who)] if is_named else []
        step = kinds.ChangeCondition(kind="condition", who=effect.who)
        action = "mark" if effect.amount > 0 else "clear-all" if effect.whole else "clear"
        which = {"condition": condition.key} if condition else {"amount": abs(effect.amount)}
        return [step.but(action=action, **which)]

    def _tie(self, effect: Effect) -> list[Step]:
        if (tie := self.known.tie(effect.name)) is None:
            return self.lacks(effect.name, "tie_kinds")
        amount = effect.amount if tie.form == "count" else max(-1, min(effect.amount, 1))
        amount = -tie.most if effect.whole and amount < 0 and not effect.price else amount
        step = kinds.ChangeTie(kind="tie", tie=tie.key, amount=amount)
        step = step.but(who="target" if effect.who == "target" else "self")
        return [step.but(deed="spend", amount=abs(amount)) if effect.price else step]

    def _held(self, key: str, effect: Effect) -> list[Step]:
        count = min(abs(effect.amount), MOST_AT_ONCE)
        if effect.amount > 0:
            return [kinds.Grant(kind="modifier", modifier=key, amount=count, who=effect.who)]
        spend = kinds.Spend(kind="spend", modifier=key, who=effect.who)
        if effect.whole:
            return [spend.but(takes="all")]
        return [spend] * count if effect.price else [spend.but(amount=count, takes="up-to")]

    def _hold_for(self, effect: Effect) -> str:
        """Blank for any hold, which is what a move with none of its own takes away."""
        is_lost = effect.amount < 0 and not effect.price
        if (effect.whole and effect.amount < 0) or (is_lost and self.hold == SHARED_HOLD):
            return ""
        return self._hold(spent=effect.amount < 0 and effect.price)

    def _hold(self, *, spent: bool) -> str:
        """A move that only spends hold means the shared kind, or else the newest that there is."""
        key = self.hold
        if spent and not find(self.game.modifiers, key):
            key = next((each.key for each in self.game.modifiers[::-1] if is_hold(each)), key)
        if not find([*self.game.modifiers, *self.modifiers], key):
            self.modifiers.append(rules.ModifierKind(key=key, label=_("Hold"), effect="token"))
        return key

    def _lasting(self, effect: Effect) -> str:
        """A bonus with terms, such as "against them", waits for a tick. A plain one doesn't.

        Nor does one whose terms only name a stat or moves: it finds those rolls by itself.
        """
        edge = _("Advantage") if effect.amount > 0 else _("Disadvantage")
        wording = _("%s forward") if effect.kind == "forward" else _("%s ongoing")
        label = (
            f"{wording % (edge if effect.edge else signed(effect.amount))} {effect.terms}".strip()
        )
        stat, moves = self._rolls_of(effect)
        for each in (*self.game.modifiers, *self.modifiers):
            if each.label == label and (not stat or each.stat == stat):
                return each.key
        terms = effect.terms.casefold()
        only_ends = terms.startswith(("until", "for the rest", "for the scene", "this scene"))
        if _FOR_THE_FIGHT.fullmatch(terms):
            terms, only_ends = "scene", True
        # Nobody ticks a penalty, so one waits only if it is plainly for some rolls alone.
        waits = bool(terms) if effect.amount > 0 else terms.startswith(_SOME_ROLLS)
        waits = effect.ticked if stat or moves else waits
        sign = "plus" if effect.amount > 0 else "minus"
        kind = rules.ModifierKind(
            key=self.key_for(f"{sign} {label}"),
            label=label,
            effect=("adv" if effect.amount > 0 else "dis") if effect.edge else "bonus",
            amount=1 if effect.edge else effect.amount,
            opt_in=waits and not only_ends,
            once=effect.kind == "forward",
            stacks=effect.kind == "forward",
            stat=stat,
            moves=moves,
            until=next((end for end in _ENDS if end in terms and only_ends), ""),
        )
        self.modifiers.append(kind)
        return kind.key

    def _rolls_of(self, effect: Effect) -> tuple[str, tuple[str, ...]]:
        """The stat and the moves that a bonus is for. Neither, unless the game has all of them."""
        stat = self.known.stat(effect.stat) if effect.stat else None
        named_moves = [self.known.moves_named(name) for name in effect.moves]
        if (effect.stat and not stat) or not all(named_moves):
            return "", ()
        return stat.key if stat else "", tuple(m.key for each in named_moves for m in each)
