"""The working copy on which one command runs. A refusal simply throws it away."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ..base import RefusalError
from ..dice import Roller
from ..queries import Situation, limits, needs
from ..rules import Move, Step
from ..state import GM, NOBODY, Act, Actor, AnyChange, Line, Prompt, PromptKind, Task, changes
from ..wording import _

MOST_ACTS = 60


@dataclass(frozen=True)
class Hand:
    """The person who is doing something, and the characters whom they speak for."""

    name: str
    gm: bool = False
    characters: frozenset[Actor] = frozenset()
    stands_in_for: frozenset[Actor] = frozenset()
    """At a table with no GM: `GM`, and every character who has no player."""
    only_hosts: bool = False
    """A GM's, at a table with no GM. It keeps the notebook, and isn't in on players' secrets."""

    @property
    def directs(self) -> bool:
        """It has the GM's say. Only `gm` has the GM's secrets too."""
        return self.gm or GM in self.stands_in_for

    def speaks_for(self, who: Actor) -> bool:
        return self.gm or who in self.characters or who in self.stands_in_for


def serials(prefix: object) -> Iterator[str]:
    """Tokens and ids. Each write gives a prefix of its own, so none is ever used twice."""
    return (f"{prefix}-{number}" for number in count(1))


def tasks(steps: Iterable[Step], act: int | None, subject: Actor, quote: str = "") -> list[Task]:
    return [Task(step=step, act=act, subject=subject, quote=quote) for step in steps]


@dataclass
class Turn(Situation):
    hand: Hand
    roller: Roller
    serials: Iterator[str]
    todo: list[Task] = field(default_factory=list)
    """What is left of the thread that is running."""
    threads: deque[list[Task]] = field(default_factory=deque)
    rolled: bool = False
    reverted: bool = False
    chooser: Actor = NOBODY
    """The character whose choice this turn carries out."""
    consequence: int = 0
    """The number of the GM's consequence that it carries out."""

    def require_gm(self) -> None:
        if not self.hand.directs:
            raise RefusalError(_("Only the %s can do that.") % self.game.gm_word)

    def check_real_dice(self, wanted: bool) -> None:
        if wanted and not self.world.real_dice:
            raise RefusalError(_("This table doesn't use real dice."))

    def proxy_for(self, who: Actor) -> str:
        """The hand's name if it is standing in for someone, which the log then says."""
        own = self.hand.gm if who == GM else who in self.hand.characters
        return "" if own else self.hand.name

    def do_next(self, due: Sequence[Task]) -> None:
        self.todo[:0] = due

    def fork(self, due: Sequence[Task]) -> None:
        """Run these beside the present thread: neither waits for the other's answers."""
        self.threads.append(list(due))

    def suspend(self) -> tuple[Task, ...]:
        then, self.todo = tuple(self.todo), []
        return then

    def ask(
        self,
        kind: PromptKind,
        who: Actor,
        text: str,
        task: Task,
        *,
        holds: bool = True,
        sides: Sequence[int] = (),
    ) -> None:
        """Open a prompt. The thread waits in it, unless it holds nothing up."""
        who = self.voice(who)
        in_on_it = self.play.secret_with in ("", who)
        prompt = Prompt(
            token=next(self.serials),
            kind=kind,
            who=who if self.is_pc(who) and in_on_it else GM,
            text=text,
            holds=holds,
            sides=tuple(sides),
            task=task,
            then=self.suspend() if holds else (),
            consequence=self.consequence,
        )
        self.play.prompts.append(prompt)

    def roll(self, sides: Sequence[int]) -> tuple[int, ...]:
        self.rolled = True
        return tuple(self.roller(each) for each in sides)

    def die(self, sides: int) -> int:
        return self.roll((sides,))[0]

    def faces(self, task: Task, sides: Sequence[int], text: str) -> tuple[int, ...] | None:
        """Roll for a step, or ask what real dice show and return `None` until they are known."""
        act = self.act(task)
        if task.faces:
            self.rolled = True
            return task.faces
        if not act.real_dice:
            return self.roll(sides)
        self.ask("faces", act.actor, text, task, sides=sides)
        return None

    def say(self, act: int | None, text: str, **details: Any) -> None:
        self.play.lines.append(Line(text=text, act=act, consequence=self.consequence, **details))

    def speaker(self, who: str, task: Task) -> Actor:
        """Who answers for a step. The GM does for anyone who isn't a player's character."""
        voice = self.voice(task.subject)
        return GM if who == "gm" or not self.is_pc(voice) else voice

    def quote(self, task: Task, who: Actor, text: str, words: str) -> None:
        """Put an answer on the card. Its words may be a whisper to the act's own actor."""
        listener = self.act(task).actor if words and task.answer and task.answer.whisper else NOBODY
        details = {"tone": "ruling" if who == GM else "plain", "by": self.proxy_for(who)}
        self.say(task.act, text, words=words, private_to=listener, **details)

    def change(self, change: AnyChange) -> AnyChange | None:
        before = self.world
        if changes.is_dated(self.game, before, change):
            change = change.but(era=len(before.endings))
        self.world, landed = changes.apply(self.game, before, change)
        if landed:
            limits.require_room(before, self.world)
            self.record(landed)
        return landed

    def record(self, landed: AnyChange) -> None:
        if landed.consequence != self.consequence:
            landed = landed.but(consequence=self.consequence)
        self.play.changes.append(landed)

    def add_act(self, act: Act) -> int:
        if len(self.play.acts) >= MOST_ACTS:
            raise RefusalError(_("These moves keep opening each other, so nothing was done."))
        index, standing = len(self.play.acts), needs.standing_hooks(self, act)
        act.hooks += standing
        act.after_lines, act.consequence = len(self.play.lines), self.consequence
        self.play.acts.append(act)
        for key in standing:
            self.use_up(self.game.moves_by_key[key], index)
        return index

    def use_up(self, move: Move, index: int) -> None:
        """Count this act against a move's uses, if they are limited."""
        if move.uses or move.once_a_night or (move.urgent and move.use == "offered"):
            owner, _key = needs.record_of(move, self.play.acts[index].actor)
            record = needs.use_record(move, next(self.serials))
            self.change(changes.SetModifier(owner=owner, act=index, modifier=record))

    def open(self, move_key: str, actor: Actor, parent: int | None, filled: str = "") -> None:
        """Begin a move that the rules call for, beside whatever is running."""
        if move := self.game.moves_by_key.get(move_key):
            self.fork(self.begin(move, actor, parent))
            self.play.acts[-1].filled = filled

    def begin(self, move: Move, actor: Actor, parent: int | None) -> list[Task]:
        """Add an act that has no form, and return its steps for the caller to set going."""
        act = needs.blank_act(self, move, actor).but(parent=parent)
        index = self.add_act(act)
        return tasks([*self.early_steps(act), *move.start], index, actor)

    def early_steps(self, act: Act) -> list[Step]:
        """Those of the act's hooks that don't wait for its roll."""
        rolls = self.move(act).roll
        return [step for hook in self.hooks(act) if hook.early or not rolls for step in hook.start]
