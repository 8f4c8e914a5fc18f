"""One move that was read, as rules. The workshop's builder does the work."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.engine import Step, kinds, rules
from moves.importing.text.having import is_no_part_of_making
from moves.importing.transcripts import Effect, ReadChoice, ReadMove, ReadOption, ReadOutcome
from moves.keys import free_key
from moves.writing import holds
from moves.writing.building import Builder
from moves.writing.ranges import CONTRADICTION, POOL_SIDES, Ranged, outcomes_for, reads_a_pool
from moves.writing.targets import aimed, aimed_at_anyone

from .effects import effects_of, with_effects
from .injuries import as_condition, injuries_of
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
        injuries = parts.known.once("injuries", lambda: injuries_of(parts))
        read = with_effects(read, lambda effect: as_condition(effect, injuries))
        # A new game is always given a track for the harm that NPCs take.
        has_track = is_new_game or bool(parts.known.damage_track(npcs=True))
        # Half of an exchange would mislead, so it is all left to the table.
        is_traded = any(e.kind == "damage" and e.who == "self" for e in effects_of(read))
        self.hurts_npcs = has_track and not is_traded
        self.parts, self.key = parts, key or parts.move_key(read.name)
        self.doubts: list[str] = []
        flow = read.wording.flow if read.wording else ""
        earlier = flow[: max(flow.find(read.trigger), 0)]
        apart = [
            words for words in read.left if read.rolls and is_no_part_of_making(words, earlier)
        ]
        self.left = [words for words in read.left if words not in apart]
        self.on_a_hit: list[Step] = []
        """What is picked before the roll, and waits for it."""
        read = read.but(rolls="stat") if read.outcomes and not read.rolls else read
        gives_hold = any(each.kind == "hold" and each.amount > 0 for each in effects_of(read))
        translator = parts.translator(parts.hold_of(self.key) if gives_hold else holds.SHARED_HOLD)
        blank = rules.Move(key=self.key, name="")
        super().__init__(translator, read, flow, blank, blank)
        self.notes += (
            _("“%s” is no part of the roll, and stays as text.") % each for each in apart
        )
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
        is_untold = read.rolls == "number" or (read.rolls == "stat" and not read.stat)
        if read.is_tallied and (is_untold or (read.stat and roll().rating in ("chosen", "number"))):
            return kinds.Roll(kind="roll")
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
        # Both sides of an exchange are put to the GM in the same words.
        steps = [s for at, s in enumerate(steps) if s.kind != "remind" or s not in steps[:at]]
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

    def _option_steps(self, option: ReadOption, run: str) -> list[Step]:
        steps, listed = super()._option_steps(option, run), run.partition("/")[0]
        if listed in self._names.values():
            steps += self._choose(option.choice, run)
        elif option.choice:
            # It goes into another move, which has only the one list.
            self.left.append(option.text)
        steps += [kinds.Note(kind="note", text=option.says)] if option.says else []
        steps += [kinds.Stop(kind="stop")] if option.stops else []
        first = self.read.choice
        waits = any(each.delivers for each in self.read.outcomes)
        if waits and first and self._names.get(first.options) == listed:
            self.on_a_hit += (step.but(if_picked=run) for step in steps if step.kind != "bonus")
            return [step for step in steps if step.kind == "bonus"]
        return steps

    def _outcome(self, plain: rules.Outcome, source: ReadOutcome) -> rules.Outcome:
        outcome = super()._outcome(plain, source)
        return outcome.but(steps=[*self.on_a_hit, *outcome.steps]) if source.delivers else outcome

    def move(self) -> rules.Move:
        """Where the words name some of the stats, the player picks among those alone."""
        move, stats = super().move(), self._stats_named()
        if not (move.roll and move.roll.rating == "chosen"):
            return move
        if lists := self._lists_naming_stats():
            start = [*move.start[:-1], move.roll.but(rating="picked")]
            return move.but(start=start, lists=move.lists | lists)
        if not stats:
            return move
        key = free_key("stats", move.lists)
        options = tuple(rules.Option(key=s.key, label=s.label, stat=s.key) for s in stats)
        pick = kinds.Choose(kind="choose", options=key, text=_("Which stat?"))
        start = [*move.start[:-1], pick, move.roll.but(rating="picked")]
        return move.but(start=start, lists=move.lists | {key: options})

    def _lists_naming_stats(self) -> dict[str, list[rules.Option]]:
        """A pick before the roll settles the stat, if each of its options names one."""
        choice = self.read.choice
        if not (choice and self.picks_first) or (choice.least, choice.most) != (1, 1):
            return {}
        name, options = self._names[choice.options], []
        for read, option in zip(choice.options, self.lists[name], strict=True):
            stats = [self.parts.sheet.stat(each) for each in _PLUS_A_WORD.findall(read.text)]
            stat = stats[0] if len(stats) == 1 else None
            if not (stat or read.stops):
                return {}
            options.append(option.but(stat=stat.key) if stat else option)
        return {name: options}

    def _stats_named(self) -> list[rules.Stat]:
        wording = self.read.wording
        ends = [*self.read.ranges_at, *(at for at, _each in wording.results)] if wording else []
        opening = self.flow[: min(ends)[0]] if ends else self.flow
        if self.read.rolls != "chosen" or _ANY_STAT.search(opening):
            return []
        stats = dict.fromkeys(map(self.parts.sheet.stat, _PLUS_A_WORD.findall(self.flow)))
        named = [stat for stat in stats if stat]
        return named if 1 < len(named) == len(stats) < len(self.game.stats) else []

    def _translated(self, effect: Effect) -> list[Step]:
        if effect.kind == "hold" and effect.amount < 0 and not self.gives_hold:
            # It spends what another move gave, and so takes any.
            effect = effect.but(price=False)
        if effect.kind == "condition" and effect.chooser != "self" and self.game.conditions:
            return self._condition_picked(effect)
        if effect.kind == "ruling" and self._lands_blows:
            # It changes a blow that has landed by then.
            self.leave(effect)
        steps = super()._translated(effect)
        lands = effect.who == "target" and effect.amount > 0 and self.hurts_npcs
        if effect.kind == "damage" and not (lands or self.translator.known.damage_track()):
            if effect.whole and effect.amount > 0 and (words := self.read.words_of(effect)):
                return super()._translated(Effect(kind="ruling", name=words))
            # Dice can still be rolled, though there is nowhere to note what they do.
            self.leave(effect)
            return steps if "d" in effect.dice else []
        if not steps:
            self.leave(effect)
        return steps

    @property
    def _lands_blows(self) -> bool:
        has_blows = any(each.kind == "damage" for each in effects_of(self.read))
        return has_blows and bool(self.translator.known.damage_track())

    def _condition_picked(self, effect: Effect) -> list[Step]:
        """By someone other than the one who marks or clears it."""
        one = effect.but(chooser="self", amount=1 if effect.amount > 0 else -1)
        labels = (each.label for each in self.game.conditions)
        options = tuple(ReadOption(text=each, effects=(one.but(name=each),)) for each in labels)
        pick = ReadChoice(least=abs(effect.amount), most=abs(effect.amount), options=options)
        return self._choose(pick.but(who="gm") if effect.chooser == "gm" else pick, "conditions")

    def leave(self, effect: Effect) -> None:
        self.left.append(self.read.words_of(effect) or effect.name or effect.kind)

    def _choose(self, choice: ReadChoice | None, run: str) -> list[Step]:
        if choice and choice.dearer:
            usual = ReadOption(text=_("Just pick %d") % choice.most, choice=choice.but(dearer=None))
            choice = ReadChoice(who=choice.who, options=(usual, choice.dearer))
        if choice and choice.most > len(choice.options):
            choice = choice.but(most=len(choice.options))
        return super()._choose(choice, run)
