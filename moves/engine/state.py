"""A play's state, as it is stored between answers."""

from collections.abc import Callable
from itertools import filterfalse
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from .base import Frozen
from .changes import Change
from .dice import Reading
from .formulas import Die
from .outcomes import quality_of
from .plans import Factor, Plan
from .rules import Entry, Quality
from .steps import AnyStep, BaseStep

UNNAMED = "npc"
"""The pick for an NPC who has no sheet."""


class Keep(BaseStep):
    """The engine's own step: the roller makes the dice final."""

    kind: Literal["keep"]


class Defend(BaseStep):
    """The engine's own step: the other side of an opposed roll picks an action."""

    kind: Literal["defend"]


class Share(BaseStep):
    """The engine's own step: the GM may include a helper in the fallout."""

    kind: Literal["share"]


class Answer(Frozen):
    picks: tuple[str, ...] = ()
    number: int | None = None
    words: str = ""
    blanks: dict[str, str] = Field(default_factory=dict)
    """Words added to picked options, by option key."""
    faces: tuple[int, ...] = ()
    use: tuple[str, ...] = ()
    real_dice: bool = False
    whisper: bool = False
    """Only the GM and the actor see the words."""
    overrule: bool = False
    """The table ruled something else, which the words describe."""


class Task(Frozen):
    """A step that is due. One that had to ask is run again, with the answer."""

    step: Annotated[AnyStep | Keep | Defend | Share, Field(discriminator="kind")]
    act: int | None
    subject: str
    quote: str = ""
    """Words that came with the option from which this step hangs."""
    answer: Answer | None = None
    faces: tuple[int, ...] = ()


PromptKind = Literal[
    "pick", "approve", "die", "number", "words", "faces", "keep", "reminder", "move"
]


class Prompt(Frozen):
    token: str
    kind: PromptKind
    who: str
    text: str
    holds: bool = True
    """False for reminders, offers and optional words: nobody is waited for."""
    sides: tuple[int, ...] = ()
    task: Task
    then: tuple[Task, ...] = ()
    closed_by: int | None = None
    """The play that made it lapse."""


class Line(Frozen):
    text: str
    act: int | None = None
    tone: Literal["plain", "ruling", "effect", "help"] = "plain"
    words: str = ""
    by: str = ""
    """Who entered it, when that isn't the person whom it concerns."""
    dice: tuple[Die, ...] = ()
    real_dice: bool = False
    private_to: str = ""
    struck: bool = False


class Checkpoint(Frozen):
    """How far the play had got when the dice were kept."""

    acts: int
    lines: int
    changes: int
    picked: int
    target: str = ""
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
    amendments: int = 0
    """How many of the plan's last factors the GM added after the dice."""
    kept: Checkpoint | None = None

    @property
    def first_plan(self) -> Plan:
        factors = self.plan.factors[: len(self.plan.factors) - self.amendments]
        return self.plan.model_copy(update={"factors": factors})

    @property
    def reading(self) -> Reading:
        return self.plan.throw.read(self.faces)

    @property
    def quality(self) -> Quality:
        reading = self.reading
        return self.ruled or quality_of(self.plan.bands, reading.total, reading.top_faces)

    def with_faces(self, new: dict[int, int]) -> "Rolled":
        return self.model_copy(
            update={
                "faces": tuple(new.get(place, face) for place, face in enumerate(self.faces)),
                "earlier": (*self.earlier, self.faces),
                "helped": tuple(sorted({*self.helped, *new})),
                "ruled": None,
            }
        )


class Mutable(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Act(Mutable):
    """One character making one move."""

    move: str
    actor: str
    actor_name: str
    words: str = ""
    proposal: str = ""
    target: str = ""
    target_name: str = ""
    entry: Entry | None = None
    variant: bool = False
    use: tuple[str, ...] = ()
    real_dice: bool = False
    number: int | None = None
    number_note: str = ""
    picked: tuple[str, ...] = ()
    picked_in: tuple[str, ...] = ()
    """The same options, each as `list/key`."""
    stat: str = ""
    typed: int | None = None
    """The number that the player gave to roll with."""
    hooks: tuple[str, ...] = ()
    hooks_ran: bool = False
    factors: tuple[Factor, ...] = ()
    roll: Rolled | None = None
    ill_suited: bool = False
    parent: int | None = None
    """The act that opened this one."""
    filled: str = ""
    """The track whose filling opened it."""
    after_lines: int | None = None
    """How many lines the card had when it began."""
    helps: int | None = None
    place: int = 0
    """A helper's place in line, from 1."""
    void: bool = False
    """Declined help, or an act that an amendment took away."""

    def has_picked(self, name: str) -> bool:
        return name in self.picked or name in self.picked_in


class Play(Mutable):
    """All that follows from one deed: its move, its helpers, its opponent and the moves it opens.

    A play with no act is a plain note in the log, such as an edit of a sheet.
    """

    format: Literal[1] = 1
    title: str = ""
    shows: str = ""
    """A move whose text this card shows to the table."""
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
    against: str = ""
    compared: bool = False
    """The first two acts are the sides of an opposed roll."""
    ended: Literal["", "cancelled", "undone"] = ""
    secret_with: str = ""
    """Only the GM and this character know of the play, and its changes wait."""
    last_chooser: str = ""
    """Who may take back the latest choice, by returning to `earlier`."""
    earlier: "Play | None" = None

    def working_copy(self) -> "Play":
        return self.model_copy(
            update={
                "acts": [act.model_copy() for act in self.acts],
                "prompts": list(self.prompts),
                "lines": list(self.lines),
                "changes": list(self.changes),
                "lapsed": list(self.lapsed),
                "unreturned": list(self.unreturned),
                "last_chooser": "",
                "earlier": None,
            }
        )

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
