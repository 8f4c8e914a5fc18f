"""Makes a playable game of a reading. Whatever has to be assumed is told in a note."""

from collections import Counter
from dataclasses import dataclass

from moves.engine import rules, steps
from moves.engine.base import gettext as _
from moves.engine.checks import check
from moves.keys import free_key

from .assembling_parts import Parts
from .assembling_ranges import is_pool, outcomes_for
from .readings import Effect, ReadChoice, Reading, ReadMove

SAMPLES = 4
_USUAL = {"2d6": (10, 7), "Nd6": (6, 4)}


@dataclass(frozen=True)
class Assembled:
    game: rules.Game
    notes: list[list[str]]
    """For each move that was read, in order."""


def assemble(reading: Reading, name: str, base: rules.Game | None = None) -> Assembled:
    """With a `base`, its moves and parts stay as they are, and the new ones join them."""
    game = base or _blank_game(reading, name)
    parts = Parts(game, reading)
    builders = [_MoveBuilder(parts, read) for read in reading.moves]
    built = [builder.moves() for builder in builders]
    game = parts.game([move for moves in built for move in moves])
    if faults := {fault.place.key: fault.message for fault in check(game)}:
        for builder, moves in zip(builders, built, strict=True):
            if problems := [faults[move.key] for move in moves if move.key in faults]:
                moves[:] = [builder.text_only(problems[0])]
        game = parts.game([move for moves in built for move in moves])
    if base is None:
        game = game.model_copy(update={"samples": tuple(_samples(game))})
    return Assembled(game, [builder.notes for builder in builders])


def _blank_game(reading: Reading, name: str) -> rules.Game:
    kinds = Counter(is_pool(move) for move in reading.moves if move.outcomes)
    dice = reading.dice or ("Nd6" if kinds and kinds[True] >= kinds[False] else "2d6")
    success, mixed = _USUAL["Nd6" if dice.startswith("N") else "2d6"]
    success = reading.success_from or success
    name = name or reading.title or _("Imported game")
    return rules.Game(
        key=free_key(name, (), "game"),
        name=name,
        how_to=reading.text,
        dice=dice,
        success_from=success,
        mixed_from=min(reading.mixed_from or mixed, success),
        bonus_least=reading.bonus_least,
        bonus_most=reading.bonus_most,
        miss_reminder=_("make a move"),
        fields=(
            rules.SheetField(key="pronouns", label=_("Pronouns"), at_a_glance=True),
            rules.SheetField(key="tags", label=_("Tags"), holders="npcs", at_a_glance=True),
            rules.SheetField(key="gear", label=_("Gear"), kind="long"),
            rules.SheetField(key="notes", label=_("Notes"), kind="long"),
        ),
    )


def _samples(game: rules.Game) -> list[rules.Sample]:
    """Stand-ins, each good at something else, so that the game can be tried at once."""
    spread = (3, 2, 2, 1, 1) if game.dice.startswith("N") else (2, 1, 1, 0, -1)
    samples = []
    for place in range(SAMPLES):
        playbook = game.playbooks[place] if place < len(game.playbooks) else None
        stats = {stat.key: spread[(n - place) % len(spread)] for n, stat in enumerate(game.stats)}
        name = playbook.label if playbook else _("Character %d") % (place + 1)
        samples.append(
            rules.Sample(name=name, playbook=playbook.key if playbook else "", stats=stats)
        )
    return samples


class _MoveBuilder:
    def __init__(self, parts: Parts, read: ReadMove) -> None:
        self.parts, self.read = parts, read
        self.key = parts.move_key(read.name)
        self.notes: list[str] = []
        self.lists: dict[str, tuple[rules.Option, ...]] = {}

    def _move(self, **values: object) -> rules.Move:
        read = self.read
        return rules.Move.model_validate(
            {
                "key": self.key,
                "name": read.name,
                "trigger": read.trigger,
                "how_to": read.text,
                "group": read.group,
                "playbook": self.parts.playbook(read.playbook),
                **values,
            }
        )

    def text_only(self, problem: str) -> rules.Move:
        self.notes[:] = [_("It is kept as text only. %s") % problem]
        return self._move()

    def moves(self) -> list[rules.Move]:
        read = self.read
        start = self._effects(read.effects)
        if not (read.rolls or read.outcomes):
            start += self._choose(read.choice)
            return [self._move(start=start, lists=self.lists)]
        dice, ranged = outcomes_for(self.parts.base, read, self.notes)
        outcomes = [
            outcome.model_copy(
                update={"steps": (*self._effects(source.effects), *self._choose(source.choice))}
            )
            if source
            else outcome
            for outcome, source in ranged
        ]
        if read.bonus:
            start.append(steps.Bonus(kind="bonus", amount=read.bonus, text=read.name))
        move = self._move(
            dice=dice, start=[*start, self._roll()], outcomes=outcomes, lists=self.lists
        )
        return [move, *self._spending()]

    def _roll(self) -> steps.Roll:
        read, parts = self.read, self.parts
        if read.rolls == "nothing":
            return steps.Roll(kind="roll")
        if read.rolls == "conditions":
            parts.need_conditions(self.notes)
            return steps.Roll(kind="roll", rating="conditions")
        if read.rolls == "stat" and read.stat:
            return parts.roll_of(read.stat)
        chosen = read.rolls != "number" and bool(parts.stats)
        if read.rolls not in ("chosen", "number"):
            unsaid = _("The source names no stat, so the player picks one each time.")
            self.notes.append(
                unsaid if chosen else _("The source names no stat, so the player types a number.")
            )
        return steps.Roll(kind="roll", rating="chosen" if chosen else "number")

    def _effects(self, effects: tuple[Effect, ...]) -> list[steps.AnyStep]:
        made = (
            self.parts.step_for(effect, self.key, self.read.name, self.notes) for effect in effects
        )
        return [step for step in made if step]

    def _choose(self, choice: ReadChoice | None) -> list[steps.AnyStep]:
        if choice is None or not choice.options:
            return []
        listed: dict[str, rules.Option] = {}
        for option in choice.options:
            key = free_key(" ".join(option.text.split()[:4]), listed, "option")
            listed[key] = rules.Option(
                key=key, label=option.text, steps=self._effects(option.effects)
            )
        options = tuple(listed.values())
        name = next((name for name, same in self.lists.items() if same == options), "")
        name = name or free_key("options", self.lists)
        self.lists[name] = options
        most = max(min(choice.most, len(options)), 1)
        who: steps.Asked = "gm" if choice.who == "gm" else "self"
        return [
            steps.Choose(
                kind="choose", who=who, options=name, least=min(choice.least, most), most=most
            )
        ]

    def _spending(self) -> list[rules.Move]:
        """A rolled move's own list is what its hold buys: a move that shows while some is held."""
        hold = self.parts.hold_of(self.key)
        if not self.read.choice:
            return []
        if not hold:
            self.notes.append(_("Its list belongs to no outcome, so it stays as text."))
            return []
        self.lists = {}
        choice = self.read.choice.model_copy(update={"least": 1, "most": 1})
        start = [steps.Spend(kind="spend", modifier=hold), *self._choose(choice)]
        name = _("Spend hold: %s") % self.read.name
        self.notes.append(_("Its list became the move “%s”.") % name)
        trigger = _("When you spend 1 hold")
        key = self.parts.move_key(name)
        return [
            self._move(
                key=key, name=name, trigger=trigger, use="offered", start=start, lists=self.lists
            )
        ]
