"""A play's state, as it is stored between answers."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Any, Literal

from pydantic import Field, model_validator

from ..base import Format, Frozen, Model, RefusalError
from ..dice import Reading, reading_of
from ..dice.formulas import Die
from ..rules import DueStep, Entry, Game, Move, Quality, Typed, changed_by, quality_of
from ..wording import Text, _
from .changes import SetScene
from .changing import Change
from .extras import Extensible
from .plans import Factor, Plan
from .sheets import GM, NOBODY, Actor
from .speech import Speech

UNNAMED = Actor("npc")
"""The pick for an NPC who has no sheet."""


class Answer(Frozen):
    picks: tuple[str, ...] = ()
    number: int | None = None
    words: Typed = ""
    blanks: dict[str, str] = Field(default_factory=dict)
    """Words added to picked options, by option key."""
    faces: tuple[int, ...] = ()
    use: tuple[str, ...] = ()
    real_dice: bool = False
    whisper: bool = False
    """Only the GM and the actor see the words."""
    overrule: bool = False
    """The table ruled something else, which the words describe."""
    all_or_none: bool = Field(default=False, exclude=True)
    """Refuse picks that can't all be paid for. Otherwise they happen until the means run out."""


MOST_NUMBER = 999


def check_number(number: int | None, *, signed: bool) -> None:
    least = -MOST_NUMBER if signed else 0
    if number is None or not least <= number <= MOST_NUMBER:
        limits = {"least": least, "most": MOST_NUMBER}
        raise RefusalError(_("Give a whole number from %(least)d to %(most)d.") % limits)


class Task(Frozen):
    """A step that is due. One that had to ask is run again, with the answer."""

    step: DueStep
    act: int | None
    subject: Actor
    quote: Typed = ""
    """Words that came with the option from which this step hangs."""
    answer: Answer | None = None
    faces: tuple[int, ...] = ()


PromptKind = Literal[
    "pick", "approve", "die", "number", "words", "faces", "keep", "reminder", "move"
]


class Prompt(Frozen):
    token: str
    kind: PromptKind
    who: Actor
    text: Text
    holds: bool = True
    """False for reminders, offers and optional words: nobody is waited for."""
    sides: tuple[int, ...] = ()
    task: Task
    then: tuple[Task, ...] = ()
    closed_by: int | None = None
    """The play that made it lapse."""
    consequence: int = 0

    @property
    def is_offer(self) -> bool:
        """A move or a pick that a player may take up. It holds nothing up, but stays in sight."""
        return not self.holds and self.kind in ("move", "pick") and self.who != GM

    @property
    def ends_with_the_night(self) -> bool:
        return not self.holds or self.kind == "move"


class Line(Frozen, Extensible):
    text: Text
    act: int | None = None
    tone: Literal["plain", "ruling", "effect", "help", "narration", "answer"] = "plain"
    words: Typed = ""
    by: str = ""
    """Who entered it, when that isn't the person whom it concerns."""
    dice: tuple[Die, ...] = ()
    real_dice: bool = False
    private_to: Actor = NOBODY
    struck: bool = False
    haggling: bool = False
    """It tells how the terms of a roll came about, which matters little once there are dice."""
    consequence: int = 0


class Checkpoint(Frozen):
    """How far the play had got when the dice were kept."""

    acts: int
    lines: int
    changes: int
    picked: int
    target: Actor = NOBODY
    target_name: str = ""


class Rolled(Frozen):
    plan: Plan
    then: tuple[Task, ...] = ()
    faces: tuple[int, ...] = ()
    """Empty while the table is waiting to be told what real dice show."""
    earlier: tuple[tuple[int, ...], ...] = ()
    helped: tuple[int, ...] = ()
    """Positions of the dice that helpers threw."""
    ruled: Quality | None = None
    shifted: int = 0
    """How many outcomes up or down help has moved it."""
    amendments: int = 0
    """How many of the plan's last factors the GM or a helper added after the dice."""
    score: Factor | None = None
    """A track that was burned, whose value stands in for the total."""
    kept: Checkpoint | None = None

    @property
    def first_plan(self) -> Plan:
        plan, added = self.plan, self.amendments
        return plan.but(factors=plan.factors[:-added]) if added else plan

    @property
    def reading(self) -> Reading:
        return self._reading

    @cached_property
    def _reading(self) -> Reading:
        throw = self.plan.throw
        return reading_of(throw.scoring(self.score.amount) if self.score else throw, self.faces)

    @property
    def quality(self) -> Quality:
        return self._quality

    @cached_property
    def _quality(self) -> Quality:
        reading, ladder = self.reading, [band.key for band in self.plan.bands]
        rung = ladder.index(quality_of(self.plan.bands, reading.measure, reading.top_faces))
        return self.ruled or ladder[min(max(rung - self.shifted, 0), len(ladder) - 1)]

    def with_faces(self, new: dict[int, int]) -> "Rolled":
        return self.but(
            faces=tuple(new.get(place, face) for place, face in enumerate(self.faces)),
            earlier=(*self.earlier, self.faces),
            helped=tuple(sorted({*self.helped, *new})),
            ruled=None,
        )

    def with_factor(self, factor: Factor) -> "Rolled":
        """One that is added after the dice. The faces are left for the caller to fit to it."""
        plan = self.plan.but(factors=(*self.plan.factors, factor))
        return self.but(plan=plan, amendments=self.amendments + 1, ruled=None)

    def faces_that_stay(self) -> tuple[int, ...]:
        """With any dice that an amendment set aside, so that the opposite one puts things right."""
        versions = (faces for faces in self.earlier if faces[: len(self.faces)] == self.faces)
        longest = max((self.faces, *versions), key=len)
        return tuple(map(min, longest, self.plan.throw.dice))

    def showing(self, faces: tuple[int, ...]) -> "Rolled":
        if faces == self.faces:
            return self
        return self.but(faces=faces, earlier=(*self.earlier, self.faces))


class Act(Extensible):
    """One character making one move."""

    move: str
    actor: Actor
    actor_name: str
    rule: Move | None = None
    """A move that the game doesn't have: a one-off, or a bare roll of a stat."""
    words: Typed = ""
    proposal: str = ""
    target: Actor = NOBODY
    target_name: str = ""
    entry: Entry | None = None
    variant: bool = False
    use: tuple[str, ...] = ()
    real_dice: bool = False
    number: int | None = None
    number_note: Text = ""
    eased: int = 0
    """The number counts this much lower when it is compared."""
    picked: tuple[str, ...] = ()
    picked_in: tuple[str, ...] = ()
    """The same options, each as `list/key`."""
    stat: str = ""
    rated: Factor | None = None
    """What the roll is made with, if a step has settled that."""
    typed: int | None = None
    """The number that the player gave to roll with."""
    hooks: tuple[str, ...] = ()
    hooks_ran: bool = False
    factors: tuple[Factor, ...] = ()
    part_of: int | None = None
    """The act of the group toward whose result this one's roll counts."""
    roll: Rolled | None = None
    ill_suited: bool = False
    parent: int | None = None
    """The act that opened this one."""
    filled: str = ""
    """The track whose filling opened it."""
    after_lines: int = 0
    """How many lines the card had when it began."""
    helps: int | None = None
    place: int = 0
    """A helper's place in line, from 1."""
    void: bool = False
    """Declined help, or an act that an amendment took away."""
    consequence: int = 0

    def other_than(self, party: Actor) -> Actor:
        return self.target if party == self.actor else self.actor

    def has_picked(self, name: str) -> bool:
        return name in self.picked or name in self.picked_in


UNROLLED = Move(key="consequence", name="A consequence")
"""Stands for a move where a consequence answers no roll. It is stored in English."""


def move_of(game: Game, act: Act) -> Move:
    """The act's move, as its hooks have changed it."""
    if act.part_of is not None:
        hooks = (game.moves_by_key[key] for key in act.hooks)
        return changed_by(game, _without_outcomes(act.rule or game.moves_by_key[act.move]), hooks)
    if act.move == UNROLLED.key and act.rule == UNROLLED:
        return UNROLLED.model_copy(update={"name": _("A consequence")})
    if act.rule:
        return changed_by(game, act.rule, (game.moves_by_key[key] for key in act.hooks))
    return _changed(game, act.move, act.hooks) if act.hooks else game.moves_by_key[act.move]


@lru_cache(maxsize=1024)
def _changed(game: Game, key: str, hooks: tuple[str, ...]) -> Move:
    return changed_by(game, game.moves_by_key[key], (game.moves_by_key[hook] for hook in hooks))


def _without_outcomes(move: Move) -> Move:
    """One roll of a group's, which has its outcome as a whole."""
    bare = [
        each.but(text="", variant_text="", steps=(), usual_miss=False) for each in move.outcomes
    ]
    return move.but(outcomes=bare, hit=())


def _note_where_acts_began(play: dict[str, Any]) -> dict[str, Any]:
    """Format 1 told only by an act's first line. Its lines are words, which stay as they are."""
    try:
        owners = [line.get("act") for line in play.get("lines", ())]
        acts, place = list(play.get("acts", ())), len(owners)
        for index in reversed(range(len(acts))):
            stored = acts[index].get("after_lines")
            first = owners.index(index) if index in owners else place
            place = min(place, first * bool(index) if stored is None else stored)
            acts[index] = acts[index] | {"after_lines": place}
    except (AttributeError, TypeError):
        return play
    return play | {"acts": acts}


PLAY_FORMAT = Format(_note_where_acts_began)


class Play(Model):
    """All that follows from one deed: its move, its helpers, its opponent and the moves it opens.

    A play with no act is a plain note in the log, such as an edit of a sheet.
    """

    format: Literal[2] = 2
    title: Text = ""
    shows: str = ""
    """A move whose text this card shows to the table."""
    brings_in: Actor = NOBODY
    """An NPC who came with this play, and leaves if it is undone."""
    drawn_from: str = ""
    """The key of the game's table that was rolled on."""
    thrown_by: Actor = NOBODY
    """Whose player threw its loose dice."""
    speech: Speech | None = None
    scene: str = ""
    """The title of the scene that it began."""
    acts: list[Act] = Field(default_factory=list)
    prompts: list[Prompt] = Field(default_factory=list)
    lines: list[Line] = Field(default_factory=list)
    changes: list[Change] = Field(default_factory=list)
    lapsed: list[Prompt] = Field(default_factory=list)
    """Prompts that other plays closed, and whose undoing brings them back."""
    touched: tuple[int, ...] = ()
    """The plays whose prompts this one closed, or whose debts it paid."""
    unreturned: list[Change] = Field(default_factory=list)
    """What an amendment couldn't take back, and so doesn't give again."""
    consequences: tuple[int, ...] = ()
    """The act that each of the GM's consequences answers. They are numbered from 1, and the acts,
    prompts, lines and changes that come of one bear its number."""
    against: Actor = NOBODY
    compared: bool = False
    """The first two acts are the sides of an opposed roll."""
    ended: Literal["", "cancelled", "undone"] = ""
    secret_with: Actor = NOBODY
    """Only the GM and this character know of the play, and its changes wait."""
    last_chooser: Actor = NOBODY
    """Who may take back the latest choice, by returning to `earlier`."""
    earlier: "Play | None" = None

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, data: Any) -> Any:
        return PLAY_FORMAT.current(data)

    @property
    def subjects(self) -> list[Actor]:
        """Whom it is about. A new scene is about nobody, whoever leaves with the last."""
        if self.acts:
            return [act.actor for act in self.acts]
        if own := self.speech.speaker if self.speech else self.brings_in or self.thrown_by:
            return [own]
        is_a_scene = any(isinstance(change, SetScene) for change in self.changes)
        return [] if is_a_scene else [change.owner for change in self.changes]

    def working_copy(self) -> "Play":
        """Validation copies the lists."""
        acts = [act.model_copy() for act in self.acts]
        return self.but(acts=acts, last_chooser=NOBODY, earlier=None)

    def prompt(self, token: str) -> Prompt | None:
        return next((prompt for prompt in self.prompts if prompt.token == token), None)

    def drop_prompts(self, unwanted: Callable[[Prompt], bool]) -> None:
        """For good: no undo brings them back."""
        self.prompts = list(filterfalse(unwanted, self.prompts))
        self.lapsed = list(filterfalse(unwanted, self.lapsed))

    def helpers(self, index: int) -> list[Act]:
        return [act for act in self.acts if act.helps == index and not act.void]

    def open_help(self, index: int) -> Act | None:
        acts = (self.acts[p.task.act] for p in self.prompts if p.holds and p.task.act is not None)
        return next((act for act in acts if act.helps == index), None)

    def blocks(self, prompt: Prompt) -> bool:
        """Dice can't be kept while an offer of help is open, or the other side has yet to roll."""
        if prompt.kind != "keep" or prompt.task.act is None:
            return False
        return self.open_help(prompt.task.act) is not None or self.awaits_faces

    @property
    def awaits_faces(self) -> bool:
        return any(act.roll and not act.roll.faces for act in self.acts if not act.void)

    @property
    def decisions(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if prompt.holds and not self.blocks(prompt)]
