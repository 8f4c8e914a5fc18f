"""A play seen against its rules and its world: the questions that reading it raises."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..dice import is_pool
from ..rules import Move, Rated, Step, Track, When, dice_of, find, label_of
from ..state import Act, Actor, Factor, Modifier, Plan, Rolled, Sheet, Task, move_of, plans
from ..wording import _, ngettext
from .company import Company
from .mechanics import MECHANICS

if TYPE_CHECKING:
    from ..kinds import Roll


def in_form(form: When, act: Act) -> bool:
    return form in ("always", "variant" if act.variant else "plain")


@dataclass
class Situation(Company):
    def act(self, task: Task) -> Act:
        if task.act is None:
            raise LookupError("This step belongs to no act.")
        return self.play.acts[task.act]

    def move(self, act: Act) -> Move:
        return move_of(self.game, act)

    def hooks(self, act: Act) -> list[Move]:
        return [self.game.moves_by_key[key] for key in act.hooks]

    def opt_ins(self, actor: Actor, move_key: str) -> dict[str, tuple[Actor, Modifier]]:
        return plans.opt_ins(self.means(actor), actor, move_key)

    def applies(self, step: Step, act: Act) -> bool:
        if step.if_picked and not act.has_picked(step.if_picked):
            return False
        if step.when == "pc-target":
            return self.is_pc(act.target)
        if step.when == "no-pc-target":
            return not self.is_pc(act.target)
        if step.when == "burned":
            return bool(act.roll and act.roll.score)
        if step.when in ("match", "no-match"):
            matched = bool(act.roll and act.roll.faces and act.roll.reading.matched)
            return matched == (step.when == "match")
        return in_form(step.when, act)

    def helped_roll(self, act: Act) -> tuple[Act, Rolled]:
        helped = self.play.acts[act.helps or 0]
        if helped.roll is None:
            raise LookupError("Help needs a roll.")
        return helped, helped.roll

    def sheet_of(self, act: Act) -> Sheet:
        """The GM, and a character who has left, roll with a blank sheet."""
        return self.world.sheets.get(act.actor) or Sheet(id=act.actor, name=act.actor_name)

    def stat_rolled(self, step: Rated, act: Act) -> str:
        swapped = next((hook.hook_stat for hook in self.hooks(act) if hook.hook_stat), "")
        if swapped and step.rolls:
            return swapped
        if any(hook.hook_track for hook in self.hooks(act)):
            return ""
        if act.rated and step.rolls:
            return act.stat
        if act.entry and (act.variant or step.rating == "entry"):
            return act.entry.stat
        if key := self._extreme(step, act):
            return key if self.game.part("stats", key) else ""
        return {"stat": step.stat, "picked": act.stat, "chosen": act.stat}.get(step.rating, "")

    def _extreme(self, step: Rated, act: Act) -> str:
        """The stat or track that is the highest or the lowest, if the step asks for that."""
        if step.rating not in ("highest", "lowest"):
            return ""
        sheet = self.sheet_of(act)

        def value(key: str) -> int:
            if self.game.part("stats", key):
                return self._stat_factor(sheet, key).amount
            return self._track_factor(sheet, self.game.part("tracks", key)).amount

        def is_held(key: str) -> bool:
            track = self.game.part("tracks", key)
            return track is None or self.world.keeper_of(track, sheet).has(track)

        pick = max if step.rating == "highest" else min
        return pick(filter(is_held, step.of), key=value, default="")

    def _stat_factor(self, sheet: Sheet, key: str) -> Factor:
        amount = sheet.stat(self.game, key)
        return Factor(source=self.game.stat_label(key), effect="rating", amount=amount)

    def _track_factor(self, sheet: Sheet, track: Track) -> Factor:
        amount = self.world.keeper_of(track, sheet).value(track)
        return Factor(source=track.label, effect="rating", amount=amount)

    def rating(self, step: Rated, act: Act) -> Factor | None:
        """The bare number, before any modifier."""
        sheet = self.sheet_of(act)
        if stat := self.stat_rolled(step, act):
            return self._stat_factor(sheet, stat)
        own = step.track if step.rating == "track" else self._extreme(step, act)
        swapped = next((hook.hook_track for hook in self.hooks(act) if hook.hook_track), "")
        if act.rated and step.rolls and not swapped:
            return act.rated
        if track := find(self.game.tracks, swapped or own):
            return self._track_factor(sheet, track)
        if step.rating == "picked":
            return act.rated
        if step.rating == "fixed":
            return self._bare_factor(act, _("Fixed"), step.amount)
        if step.rating == "tie":
            amount = self.tie(act.actor, step.tie, self._opposite(act))
            label = label_of(self.game.every_tie, step.tie)
            return Factor(source=label, effect="rating", amount=amount)
        if step.rating == "number" and act.typed is not None:
            return self._bare_factor(act, _("Given"), act.typed)
        return plans.conditions_count(self.game, sheet) if step.rating == "conditions" else None

    def _bare_factor(self, act: Act, source: str, amount: int) -> Factor:
        """A pool's size says enough for itself."""
        if amount >= 0 and is_pool(dice_of(self.game, self.move(act))):
            source = ngettext("%d die", "%d dice", amount) % amount
        return Factor(source=source, effect="rating", amount=amount)

    def modifiers(self, step: "Roll", act: Act) -> list[tuple[Actor, Modifier]]:
        if step.flat:
            return []
        stat = self.stat_rolled(step, act)
        return plans.modifiers_used(self.means(act.actor), act.actor, act.move, act.use, stat)

    def plan(self, step: "Roll", act: Act) -> Plan:
        rating, move = self.rating(step, act), self.move(act)
        factors = [*([rating] if rating else []), *act.factors]
        if not step.flat:
            stat = self.stat_rolled(step, act)
            factors += plans.condition_factors(self.game, self.sheet_of(act), move.key, stat)
            factors += (each for mechanic in MECHANICS for each in mechanic.factors(self, act))
            factors += self._tie_factors(act)
        factors += [plans.factor_of(modifier) for _owner, modifier in self.modifiers(step, act)]
        plan = plans.plan_of(self.game, move, factors, variant=act.variant, flat=step.flat)
        for mechanic in MECHANICS:
            plan = mechanic.planned(self, act, plan)
        return plan

    def _opposite(self, act: Act) -> Actor:
        """Its target or, for a defender, the challenger."""
        defends = self.play.against and self.play.against == act.actor and not act.target
        return self.play.acts[0].actor if defends else act.target

    def _tie_factors(self, act: Act) -> Iterator[Factor]:
        for kind in self.game.tie_kinds:
            applies = kind.bonus and (not kind.moves or act.move in kind.moves)
            if applies and self.tie(act.actor, kind.key, self._opposite(act), known_by=act.actor):
                yield Factor(source=kind.label, effect="bonus", amount=kind.bonus)
