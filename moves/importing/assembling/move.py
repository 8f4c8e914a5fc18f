"""One move that was read, as rules. The workshop's builder does the work."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.engine import Step, kinds, rules
from moves.importing.transcripts import Effect, ReadChoice, ReadMove, ReadOption
from moves.keys import free_key
from moves.writing import holds
from moves.writing.building import Builder
from moves.writing.ranges import CONTRADICTION, POOL_SIDES, Ranged, outcomes_for, reads_a_pool
from moves.writing.targets import aimed, aimed_at_anyone

from .effects import effects_of
from .parts import Parts

__all__ = ["POOL_SIDES", "MoveBuilder", "Ranged", "outcomes_for", "picks_first", "reads_a_pool"]

_MOST_USES = 20
_EACH_SCENE = re.compile(r"(?i)\b(?:per|each|every|an?) (?:scene|fight|battle|combat)\b")
_PLUS_A_WORD = re.compile(r"(?:(?<=[Rr]oll) ?\+ ?|(?<![0-9])\+)([^\W\d_]{2,30})")
_ANY_STAT = re.compile(
    r"(?i)\b(?:stats?|attribute|ability|instead)\b|\+ ?\w+(?: or |/|, )(?!roll)\w"
)


def picks_first(move: ReadMove) -> bool:
    """A move that wasn't read from words has to say where its list stands."""
    return bool(move.rolls and move.choice and (move.wording or move.choice.at < move.roll_at))


class MoveBuilder(Builder):
    """Nobody is watching, so whatever is assumed or left undone is noted."""

    def __init__(
        self, parts: Parts, read: ReadMove, key: str = "", *, is_new_game: bool = False
    ) -> None:
        # A new game is always given a track for the harm that NPCs take.
        has_track = is_new_game or bool(parts.known.damage_track(npcs=True))
        # Half of an exchange would mislead, so it is all left to the table.
        is_traded = any(e.kind == "damage" and e.who == "self" for e in effects_of(read))
        self.hurts_npcs = has_track and not is_traded
        self.parts, self.key = parts, key or parts.move_key(read.name)
        self.doubts: list[str] = []
        self.left = list(read.left)
        read = read.but(rolls="stat") if read.outcomes and not read.rolls else read
        gives_hold = any(each.kind == "hold" and each.amount > 0 for each in effects_of(read))
        translator = parts.translator(parts.hold_of(self.key) if gives_hold else holds.SHARED_HOLD)
        blank = rules.Move(key=self.key, name="")
        super().__init__(translator, read, read.wording.flow if read.wording else "", blank, blank)
        self.picks_first, self.gives_hold = picks_first(read), gives_hold
        self.pool = parts.sheet.track(read.spends_track) if read.spends_track else None
        is_loose = read.rolls and read.choice and not self.picks_first
        listed = read.choice.options if read.choice and is_loose else read.spends
        self.spends = listed if gives_hold or self.pool else ()
        if listed and not self.spends:
            self.left.append(_("Its list belongs to no outcome, so it stays as text."))

    def words(self) -> rules.Move:
        """Its text, and who can have it."""
        read, parts = self.read, self.parts
        playbook = parts.playbook(read.playbook)
        return rules.Move(
            key=self.key,
            name=read.name,
            trigger=read.trigger,
            how_to=read.text,
            group=read.group,
            playbook=playbook,
            taken=read.taken,
            requires=self._other(read.requires, playbook),
            replaces=self._other(read.replaces, playbook),
            least_level=read.least_level * (read.least_level > 1 and self._has_levels),
        )

    @property
    def _has_levels(self) -> bool:
        return bool(self.game.level_track)

    def _other(self, name: str, playbook: str) -> str:
        others = self.parts.known.moves_named(name) if name else []
        others = [move for move in others if move.key != self.key]
        if name and not others:
            self.notes.append(_("Taking it calls for “%s”, which isn't a move here.") % name)
        best = min(others, key=lambda move: move.playbook != playbook, default=None)
        return best.key if best else ""

    def text_only(self, problem: str) -> rules.Move:
        move = self.words()
        self.notes[:], self.left[:] = [], [problem]
        self.doubts[:] = [_("It is kept as text only. %s") % problem]
        return move

    def moves(self) -> list[rules.Move]:
        """The move, and then any for spending what it gives."""
        built = self.move()
        spends = built.lists.get(holds.SPENDS, ())
        lists = {name: each for name, each in built.lists.items() if name != holds.SPENDS}
        rules_of = {"dice": built.dice, "start": built.start, "outcomes": built.outcomes}
        move = aimed(self.words().but(**rules_of, lists=lists, **self._uses()))
        if any(each.or_self for each in effects_of(self.read)):
            move = aimed_at_anyone(move)
        if (contradiction := str(CONTRADICTION)) in self.notes:
            self.notes.remove(contradiction)
            self.doubts.append(contradiction)
        return [move, *self._spenders(move, spends)]

    def _uses(self) -> dict[str, object]:
        if not 0 < self.read.uses <= _MOST_USES:
            return {}
        if _EACH_SCENE.search(self.read.text):
            return {"uses": self.read.uses, "uses_return": "scene"}
        self.notes.append(_("Its uses come back each game night."))
        return {"uses": self.read.uses, "uses_return": "night"}

    def _spenders(self, move: rules.Move, spends: Sequence[rules.Option]) -> list[rules.Move]:
        self.parts.keep_modifiers(self.translator, move.name)
        if self.pool and spends:
            spender = holds.pool_spender(move, self.pool)
        elif any(kind.key == self.translator.hold for kind in self.translator.modifiers):
            spender = holds.new_spender(move, self.translator.hold)
        else:
            return []
        key = self.parts.keys.of("moves", f"+spend/{self.key}", spender.name)
        spender = spender.but(key=key, group=move.group)
        return [holds.buying(spender, tuple(spends)) if spends else spender]

    def _roll(self) -> kinds.Roll:
        read, roll = self.read, super()._roll
        if read.rolls == "conditions":
            self.parts.need_conditions(self.notes)
        elif read.rolls == "stat" and read.stat:
            named = self.parts.roll_of(read.stat)
            if named.rating == "number":
                note = _("The sheet has no “%s”, so the player types a number.")
                self.notes.append(note % read.stat)
            return named
        elif read.rolls == "stat":
            picks = _("The source names no stat, so the player picks one each time.")
            types = _("The source names no stat, so the player types a number.")
            self.notes.append(picks if self.game.stats else types)
        return roll()

    def _effects(self, effects: Sequence[Effect], run: str) -> list[Step]:
        """Those that hang on a condition are offered under their own sentence."""
        gated: dict[str, list[Effect]] = {}
        for effect in effects:
            gated.setdefault(effect.provided, []).append(effect.but(provided=""))
        steps = super()._effects(gated.pop("", []), run)
        if run.startswith(f"{holds.SPENDS}/"):
            # The move that spends has only the one list.
            self.left += gated
            return steps
        options = tuple(ReadOption(text=text, effects=tuple(each)) for text, each in gated.items())
        # Before the dice an answer is needed. After them, the story may take a while to give one.
        waits = run != "start"
        ticks = ReadChoice(least=int(waits), most=len(options), options=options)
        asking = {"text": _("Does any of this apply?"), "optional": waits}
        return [*steps, *(step.but(**asking) for step in self._choose(ticks, run))]

    def move(self) -> rules.Move:
        """Where the words name some of the stats, the player picks among those alone."""
        move, stats = super().move(), self._stats_named()
        if not (stats and move.roll and move.roll.rating == "chosen"):
            return move
        key = free_key("stats", move.lists)
        options = tuple(rules.Option(key=s.key, label=s.label, stat=s.key) for s in stats)
        pick = kinds.Choose(kind="choose", options=key, text=_("Which stat?"))
        start = [*move.start[:-1], pick, move.roll.but(rating="picked")]
        return move.but(start=start, lists=move.lists | {key: options})

    def _stats_named(self) -> list[rules.Stat]:
        if self.read.rolls != "chosen" or _ANY_STAT.search(self.flow):
            return []
        stats = dict.fromkeys(map(self.parts.sheet.stat, _PLUS_A_WORD.findall(self.flow)))
        named = [stat for stat in stats if stat]
        return named if 1 < len(named) == len(stats) < len(self.game.stats) else []

    def _translated(self, effect: Effect) -> list[Step]:
        if effect.kind == "hold" and effect.amount < 0 and not self.gives_hold:
            # It spends what another move gave, and so takes any.
            effect = effect.but(price=False)
        steps = super()._translated(effect)
        lands = effect.who == "target" and effect.amount > 0 and self.hurts_npcs
        if effect.kind == "damage" and not (lands or self.translator.known.damage_track()):
            # Dice can still be rolled, though there is nowhere to note what they do.
            self.leave(effect)
            return steps if "d" in effect.dice else []
        if not steps:
            self.leave(effect)
        return steps

    def leave(self, effect: Effect) -> None:
        self.left.append(self.read.words_of(effect) or effect.name or effect.kind)

    def _choose(self, choice: ReadChoice | None, run: str) -> list[Step]:
        if choice and choice.most > len(choice.options):
            choice = choice.but(most=len(choice.options))
        return super()._choose(choice, run)
