"""One move, as a reader took it down."""

from typing import Literal

from moves.engine import Frozen, Quality

Rolls = Literal["", "stat", "chosen", "number", "conditions", "nothing"]
Stretch = tuple[int, int]
"""Where some words start and end, in a move's text as it reads without its markup."""
Whom = Literal["self", "target", "everyone", "others"]
EffectKind = Literal[
    "track", "condition", "forward", "ongoing", "hold", "damage", "tie", "modifier"
]


class Effect(Frozen):
    """A plain effect that the words state outright."""

    kind: EffectKind
    """The last three, and the fields after `at`, are read only with a game's vocabulary."""
    amount: int = 1
    """Negative to clear, heal or spend, or for a penalty."""
    name: str = ""
    """The track as the source calls it, such as "XP" or "Stress"; or a named Condition."""
    less_total: bool = False
    """The track changes by the amount less the roll's total."""
    at: Stretch = (0, 0)
    who: Whom = "self"
    dice: str = ""
    """They stand for the amount, which gives only the direction."""
    whole: bool = False
    """All of it, in the amount's direction. For damage, the dealer's own die."""
    price: bool = False
    """It is spent, and so has to be there."""
    extra: bool = False
    """The words say that it comes on top of the usual."""
    edge: bool = False
    """For forward and ongoing: adv or dis, in place of a number."""
    terms: str = ""
    """For forward and ongoing: what follows, such as "against them"."""
    piercing: int = 0
    ignores_armour: bool = False
    """These two are for damage."""


class ReadOption(Frozen):
    text: str
    effects: tuple[Effect, ...] = ()


class ReadChoice(Frozen):
    who: Literal["player", "gm"] = "player"
    least: int = 1
    most: int = 1
    options: tuple[ReadOption, ...]
    """Outcomes that share a list hold equal options."""
    at: Stretch = (0, 0)


class ReadOutcome(Frozen):
    low: int | None = None
    high: int | None = None
    """`None` is an open end. A pool's 6 is `low=6, high=6`."""
    quality: Quality
    text: str = ""
    effects: tuple[Effect, ...] = ()
    choice: ReadChoice | None = None

    @property
    def range(self) -> str:
        """As `10+`, `7-9`, `6-` or `6`."""
        if self.low is None or self.high is None:
            return f"{self.high}-" if self.low is None else f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class ReadChange(Frozen):
    """What a move does to other moves. Its own outcomes and options then join theirs."""

    moves: tuple[str, ...]
    """By name."""
    stat: str = ""
    """It is rolled instead."""
    bonus: int = 0
    optional: bool = False
    """It depends on the story or on the player, and so waits for a tick."""


class ReadMove(Frozen):
    name: str
    """Suggested from the trigger, with a warning, if the source gives none."""
    trigger: str = ""
    rolls: Rolls = ""
    """Blank: no roll. `stat` with no `stat`: it rolls, but the source doesn't say what."""
    stat: str = ""
    """As the source spells it."""
    bonus: int = 0
    """A fixed number that is added to the roll."""
    outcomes: tuple[ReadOutcome, ...] = ()
    """What holds on any hit has been folded into the outcomes that it covers."""
    choice: ReadChoice | None = None
    effects: tuple[Effect, ...] = ()
    """A choice and effects that belong to no outcome."""
    spends: tuple[ReadOption, ...] = ()
    """What its hold buys."""
    roll_at: Stretch = (0, 0)
    ranges_at: tuple[Stretch, ...] = ()
    text: str = ""
    """The move's whole text as Markdown, so that nothing is ever dropped."""
    group: str = ""
    playbook: str = ""
    id: str = ""
    """The source's own, which a newer version of it keeps."""
    taken: bool = False
    """Nobody starts with it: it is picked, or learned later."""
    requires: str = ""
    replaces: str = ""
    """These two name other moves."""
    least_level: int = 0
    uses: int = 0
    changes: ReadChange | None = None
    left: tuple[str, ...] = ()
    """Words that bear on a sheet or a roll, and that the table has to carry out."""
    source: str = ""
    """The passage as it arrived, for the review screen."""
    place: str = ""
    """Such as `moves.txt:12`."""
    warnings: tuple[str, ...] = ()

    @property
    def handle(self) -> str:
        """How other parts of a transcript name it."""
        return self.id or self.name
