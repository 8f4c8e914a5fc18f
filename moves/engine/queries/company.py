"""Who is who at a table: what they are called, whom a step means, and what they know."""

from dataclasses import dataclass

from ..rules import BOND, Game, find, label_of
from ..state import (
    GM,
    NOBODY,
    TABLE,
    Act,
    Actor,
    Group,
    Play,
    World,
    known_to,
    tie_named,
    tie_strength,
)
from ..wording import _


@dataclass
class Company:
    game: Game
    play: Play
    world: World

    def means(self, character: Actor) -> World:
        """The world by which to judge what this character can spend."""
        return known_to(self.game, self.world, character)

    def name(self, who: Actor) -> str:
        if who in self.world.sheets:
            return self.world.sheets[who].name
        gm = _("The table") if self.world.no_gm else self.game.gm_word
        return {GM: gm, TABLE: _("The table")}.get(who, _("An NPC"))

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

    def tie(self, holder: Actor, key: str, toward: Actor, known_by: Actor = NOBODY) -> int:
        """Its strength, less whatever `known_by` has spent of it in secret."""
        sheet, kind = self.means(known_by).sheets.get(holder), find(self.game.every_tie, key)
        return tie_strength(sheet, kind, toward) if sheet and kind else 0

    def people(self, who: str, act: Act, subject: Actor, track: str = "") -> list[Actor]:
        """Whom a step means. A target that was never named is the empty string.

        Of several shared sheets, it means the one that is acting, or the first with the `track`.
        """
        if who in ("everyone", "others"):
            return [pc.id for pc in self.world.pcs if who == "everyone" or pc.id != act.actor]
        if who == "shared":
            part = find(self.game.tracks, track)
            fitting = [each.id for each in self.world.shared if not part or each.has(part)]
            return [act.actor if act.actor in fitting else next(iter(fitting), NOBODY)]
        named = {"self": subject, "actor": act.actor, "target": act.target}
        return [named.get(who, GM if who == "gm" else TABLE)]

    def is_pc(self, who: Actor) -> bool:
        sheet = self.world.sheets.get(who)
        return sheet is not None and not (sheet.npc or sheet.retired)

    def voice(self, who: Actor) -> Actor:
        """Whoever began the play chooses for a shared sheet."""
        is_shared = who in self.world.sheets and self.world.sheets[who].shared
        return self.play.acts[0].actor if is_shared and self.play.acts else who
