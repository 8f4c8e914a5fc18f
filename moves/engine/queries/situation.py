"""A play seen against its rules and its world: the questions that reading it raises."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..rules import Game, Move, Rated, Step, When, find, label_of
from ..state import Act, Factor, Group, Plan, Play, Rolled, Task, known_to, plans
from ..state.sheets import GM, TABLE, Actor, Modifier, Sheet, World
from ..wording import _

if TYPE_CHECKING:
    from ..kinds import Roll


def in_form(form: When, act: Act) -> bool:
    return form in ("always", "variant" if act.variant else "plain")


@dataclass
class Situation:
    game: Game
    play: Play
    world: World

    def act(self, task: Task) -> Act:
        if task.act is None:
            raise LookupError("This step belongs to no act.")
        return self.play.acts[task.act]

    def move(self, act: Act) -> Move:
        return self.game.moves_by_key[act.move]

    def hooks(self, act: Act) -> list[Move]:
        return [self.game.moves_by_key[key] for key in act.hooks]

    def means(self, character: Actor) -> World:
        """The world by which to judge what this character can spend."""
        return known_to(self.game, self.world, character)

    def opt_ins(self, actor: Actor, move_key: str) -> dict[str, tuple[Actor, Modifier]]:
        return plans.opt_ins(self.means(actor), actor, move_key)

    def name(self, who: Actor) -> str:
        if who in self.world.sheets:
            return self.world.sheets[who].name
        return {GM: self.game.gm_word, TABLE: _("The table")}.get(who, _("An NPC"))

    def counter_label(self, group: Group, key: str) -> str:
        if group == "bonds":
            return _("bond toward %s") % self.name(Actor(key))
        label = label_of(self.game.stats if group == "stats" else self.game.tracks, key)
        return _("maximum %s") % label if group == "maxima" else label

    def people(self, who: str, act: Act, subject: Actor) -> list[Actor]:
        """Whom a step means. A target that was never named is the empty string."""
        if who == "everyone":
            return [sheet.id for sheet in self.world.pcs]
        named = {"self": subject, "actor": act.actor, "target": act.target}
        return [named.get(who, GM if who == "gm" else TABLE)]

    def is_pc(self, who: Actor) -> bool:
        return who in self.world.sheets and not self.world.sheets[who].npc

    def applies(self, step: Step, act: Act) -> bool:
        if step.if_picked and not act.has_picked(step.if_picked):
            return False
        if step.when == "pc-target":
            return self.is_pc(act.target)
        if step.when == "no-pc-target":
            return not self.is_pc(act.target)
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
        if act.entry and (act.variant or step.rating == "entry"):
            return act.entry.stat
        return {"stat": step.stat, "picked": act.stat, "chosen": act.stat}.get(step.rating, "")

    def rating(self, step: Rated, act: Act) -> Factor | None:
        """The bare number, before any modifier."""
        sheet = self.sheet_of(act)
        if stat := self.stat_rolled(step, act):
            amount = sheet.stats.get(stat, 0)
            return Factor(source=self.game.stat_label(stat), effect="rating", amount=amount)
        if step.rating == "track" and (track := find(self.game.tracks, step.track)):
            return Factor(source=track.label, effect="rating", amount=sheet.value(track))
        if step.rating == "number" and act.typed is not None:
            return Factor(source=_("Given"), effect="rating", amount=act.typed)
        return plans.conditions_count(self.game, sheet) if step.rating == "conditions" else None

    def modifiers(self, step: "Roll", act: Act) -> list[tuple[Actor, Modifier]]:
        if step.flat:
            return []
        return plans.modifiers_used(self.means(act.actor), act.actor, act.move, act.use)

    def plan(self, step: "Roll", act: Act) -> Plan:
        rating, move = self.rating(step, act), self.move(act)
        factors = [*([rating] if rating else []), *act.factors]
        if not step.flat:
            stat = self.stat_rolled(step, act)
            factors += plans.condition_factors(self.game, self.sheet_of(act), move.key, stat)
        factors += [plans.factor_of(modifier) for _owner, modifier in self.modifiers(step, act)]
        return plans.plan_of(self.game, move, factors, variant=act.variant, flat=step.flat)
