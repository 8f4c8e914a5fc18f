"""A play seen against its rules and its world: the questions that reading it raises."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..rules import BOND, Game, Move, Rated, Step, When, find, label_of
from ..state import (
    GM,
    NOBODY,
    TABLE,
    Act,
    Actor,
    Factor,
    Group,
    Modifier,
    Plan,
    Play,
    Rolled,
    Sheet,
    Task,
    World,
    known_to,
    move_of,
    plans,
    tie_named,
    tie_strength,
)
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
        return move_of(self.game, act)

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
        if group == "bonds" and not find(self.game.tie_kinds, BOND):
            return _("bond toward %s") % self.name(Actor(key))
        if group in ("bonds", "ties"):
            return self.tie_label(*tie_named(group, key))
        if group == "uses":
            things = filter(None, (sheet.thing(key) for sheet in self.world.sheets.values()))
            return next((thing.label for thing in things), _("uses"))
        label = label_of(self.game.stats if group == "stats" else self.game.tracks, key)
        return _("maximum %s") % label if group == "maxima" else label

    def tie_label(self, kind: str, toward: Actor) -> str:
        values = {"tie": label_of(self.game.every_tie, kind), "name": self.name(toward)}
        return _("%(tie)s toward %(name)s") % values

    def tie(self, holder: Actor, key: str, toward: Actor) -> int:
        sheet, kind = self.world.sheets.get(holder), find(self.game.every_tie, key)
        return tie_strength(sheet, kind, toward) if sheet and kind else 0

    def people(self, who: str, act: Act, subject: Actor, track: str = "") -> list[Actor]:
        """Whom a step means. A target that was never named is the empty string.

        Of several shared sheets, it means the first that has the step's `track`.
        """
        if who in ("everyone", "others"):
            return [pc.id for pc in self.world.pcs if who == "everyone" or pc.id != act.actor]
        if who == "shared":
            part = find(self.game.tracks, track)
            return [next((s.id for s in self.world.shared if not part or s.has(part)), NOBODY)]
        named = {"self": subject, "actor": act.actor, "target": act.target}
        return [named.get(who, GM if who == "gm" else TABLE)]

    def is_pc(self, who: Actor) -> bool:
        sheet = self.world.sheets.get(who)
        return sheet is not None and not (sheet.npc or sheet.retired)

    def voice(self, who: Actor) -> Actor:
        """Whoever began the play chooses for a shared sheet."""
        is_shared = who in self.world.sheets and self.world.sheets[who].shared
        return self.play.acts[0].actor if is_shared and self.play.acts else who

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
        if any(hook.hook_track for hook in self.hooks(act)):
            return ""
        if act.entry and (act.variant or step.rating == "entry"):
            return act.entry.stat
        return {"stat": step.stat, "picked": act.stat, "chosen": act.stat}.get(step.rating, "")

    def rating(self, step: Rated, act: Act) -> Factor | None:
        """The bare number, before any modifier."""
        sheet = self.sheet_of(act)
        if stat := self.stat_rolled(step, act):
            amount = sheet.stats.get(stat, 0)
            return Factor(source=self.game.stat_label(stat), effect="rating", amount=amount)
        own = step.track if step.rating == "track" else ""
        key = next((hook.hook_track for hook in self.hooks(act) if hook.hook_track), own)
        if track := find(self.game.tracks, key):
            holder = next((each for each in (sheet, *self.world.shared) if each.has(track)), sheet)
            return Factor(source=track.label, effect="rating", amount=holder.value(track))
        if step.rating == "tie":
            amount = self.tie(act.actor, step.tie, act.target)
            return Factor(
                source=label_of(self.game.every_tie, step.tie), effect="rating", amount=amount
            )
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
            factors += self._tie_factors(act)
        factors += [plans.factor_of(modifier) for _owner, modifier in self.modifiers(step, act)]
        return plans.plan_of(self.game, move, factors, variant=act.variant, flat=step.flat)

    def _tie_factors(self, act: Act) -> Iterator[Factor]:
        defends = self.play.against == act.actor
        other = self.play.acts[0].actor if defends else act.target
        for kind in self.game.tie_kinds:
            applies = kind.bonus and (not kind.moves or act.move in kind.moves)
            if applies and self.tie(act.actor, kind.key, other):
                yield Factor(source=kind.label, effect="bonus", amount=kind.bonus)
