"""One move that was read, as rules, with outcomes that leave no total out."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.engine import Quality, Step, is_pool, kinds, quality_word, rules
from moves.importing.transcripts import Effect, ReadChoice, ReadMove, ReadOutcome
from moves.keys import free_key

from .parts import Parts

POOL_SIDES = 6
_SUM_TOTALS = range(-10, 60)
_USUAL: tuple[Quality, ...] = ("success", "mixed", "miss")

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
    pool = reads_a_pool(move) if move.outcomes else is_pool(game.dice)
    dice = "" if pool == is_pool(game.dice) else "Nd6" if pool else "2d6"
    if dice:
        notes.append(_("Its ranges don't fit the game's dice, so it rolls %s of its own.") % dice)
    sources = {each.quality: each for each in reversed(move.outcomes)}
    given = [rules.Band(key=key, low=each.low, high=each.high) for key, each in sources.items()]
    totals = range(1, POOL_SIDES + 1) if pool else _SUM_TOTALS
    runs = _runs(given, _usual_bands(game, dice, _USUAL), totals)
    usual = _usual_bands(game, dice, [key for key in rules.QUALITIES if key in (*sources, *_USUAL)])
    bands = {band.key: band for band in runs}
    if len(bands) < len(runs) or set(sources) - set(bands) or len(sources) < len(move.outcomes):
        notes.append(_("Its ranges contradict each other, so the game's usual ones are used."))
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


class MoveBuilder:
    def __init__(self, parts: Parts, read: ReadMove) -> None:
        self.parts, self.read = parts, read
        self.key = parts.move_key(read.name)
        self.notes: list[str] = []
        self.lists: dict[str, tuple[rules.Option, ...]] = {}
        self._words = rules.Move(
            key=self.key,
            name=read.name,
            trigger=read.trigger,
            how_to=read.text,
            group=read.group,
            playbook=parts.playbook(read.playbook),
        )

    def text_only(self, problem: str) -> rules.Move:
        self.notes[:] = [_("It is kept as text only. %s") % problem]
        return self._words

    def moves(self) -> list[rules.Move]:
        read = self.read
        start = self._effects(read.effects)
        if not (read.rolls or read.outcomes):
            start += self._choose(read.choice)
            return [self._words.but(start=start, lists=self.lists)]
        dice, ranged = outcomes_for(self.parts.base, read, self.notes)
        outcomes = []
        for outcome, source in ranged:
            steps = self._effects(source.effects) + self._choose(source.choice) if source else []
            usual = rules.usual_miss(self.parts.base) if outcome.key == "miss" else []
            outcomes.append(outcome.but(steps=[step for step in steps if step not in usual]))
        if read.bonus:
            start.append(kinds.Bonus(kind="bonus", amount=read.bonus, text=read.name))
        start.append(self._roll())
        move = self._words.but(dice=dice, start=start, outcomes=outcomes, lists=self.lists)
        return [move, *self._spending()]

    def _roll(self) -> kinds.Roll:
        read, parts = self.read, self.parts
        if read.rolls == "nothing":
            return kinds.Roll(kind="roll")
        if read.rolls == "conditions":
            parts.need_conditions(self.notes)
            return kinds.Roll(kind="roll", rating="conditions")
        if read.rolls == "stat" and read.stat:
            return parts.roll_of(read.stat)
        chosen = read.rolls != "number" and bool(parts.stats)
        if read.rolls not in ("chosen", "number"):
            picks = _("The source names no stat, so the player picks one each time.")
            types = _("The source names no stat, so the player types a number.")
            self.notes.append(picks if chosen else types)
        return kinds.Roll(kind="roll", rating="chosen" if chosen else "number")

    def _effects(self, effects: tuple[Effect, ...]) -> list[Step]:
        made = (self.parts.step_for(each, self.key, self.read.name, self.notes) for each in effects)
        return [step for step in made if step]

    def _choose(self, choice: ReadChoice | None) -> list[Step]:
        if choice is None or not choice.options:
            return []
        listed: dict[str, rules.Option] = {}
        for option in choice.options:
            key = free_key(" ".join(option.text.split()[:4]), listed, "option")
            steps = self._effects(option.effects)
            listed[key] = rules.Option(key=key, label=option.text, steps=steps)
        options = tuple(listed.values())
        name = next((name for name, same in self.lists.items() if same == options), "")
        name = name or free_key("options", self.lists)
        self.lists[name] = options
        most = max(min(choice.most, len(options)), 1)
        least = min(choice.least, most)
        who: rules.Asked = "gm" if choice.who == "gm" else "self"
        return [kinds.Choose(kind="choose", who=who, options=name, least=least, most=most)]

    def _spending(self) -> list[rules.Move]:
        """A rolled move's own list is what its hold buys: a move that shows while some is held."""
        hold = self.parts.hold_of(self.key)
        if not self.read.choice:
            return []
        if not hold:
            self.notes.append(_("Its list belongs to no outcome, so it stays as text."))
            return []
        self.lists = {}
        choice = self.read.choice.but(least=1, most=1)
        start = [kinds.Spend(kind="spend", modifier=hold), *self._choose(choice)]
        name = _("Spend hold: %s") % self.read.name
        self.notes.append(_("Its list became the move “%s”.") % name)
        key, trigger = self.parts.move_key(name), _("When you spend 1 hold")
        words = self._words.but(key=key, name=name, trigger=trigger)
        return [words.but(use="offered", start=start, lists=self.lists)]


def picks_first(move: ReadMove) -> bool:
    return bool(move.rolls and move.choice and move.choice.at < move.roll_at)
