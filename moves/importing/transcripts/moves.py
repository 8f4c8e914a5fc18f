"""One move, as a reader took it down."""

from collections.abc import Callable
from typing import Literal

from moves.engine import Frozen, Quality

Rolls = Literal["", "stat", "chosen", "number", "conditions", "nothing"]
Stretch = tuple[int, int]
"""Where some words start and end, in a move's text as it reads without its markup."""
Whom = Literal["self", "target", "everyone", "others"]
EffectKind = Literal[
    "track",
    "condition",
    "forward",
    "ongoing",
    "hold",
    "damage",
    "tie",
    "modifier",
    "stat",
    "shift",
    "thing",
    "move",
    "bonus",
    "boost",
    "injury",
    "ruling",
]


class Effect(Frozen):
    """A plain effect that the words state outright."""

    kind: EffectKind
    """Those after "damage", and most fields after `at`, are read only with a game's vocabulary."""
    amount: int = 1
    """Negative to clear, heal or spend, or for a penalty."""
    name: str = ""
    """The track as the source calls it, or the Condition, tie, stat, thing or move."""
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
    stat: str = ""
    moves: tuple[str, ...] = ()
    """For forward and ongoing: it is only for the rolls of this stat, or of these moves."""
    ticked: bool = False
    """Beside the stat or the moves, its terms name something that only the player can judge."""
    piercing: int = 0
    ignores_armour: bool = False
    plus: str = ""
    """These three are for damage. The last joins the dealer's own die, as "+1d6" does."""
    lowered: str = ""
    chooser: Literal["self", "actor", "gm"] = "self"
    """For a shift: the stat that falls as `name` rises, and who picks either if it is blank."""
    shared: bool = False
    """The track is a pool, which belongs to everyone."""
    provided: str = ""
    """The sentence on whose condition it hangs. It happens only if the player ticks that."""
    or_self: bool = False
    """The roller may name themself as its target."""
    lasts: bool = False
    """A boost, which adds `plus` to the damage or armour that it names, outlasts one blow."""
    sets_aside: bool = False
    """A `whole` thing is put out of use, rather than lost."""


class ReadOption(Frozen):
    text: str
    effects: tuple[Effect, ...] = ()
    choice: "ReadChoice | None" = None
    """A pick that follows from picking it."""
    stops: bool = False
    says: str = ""
    """It is taken in place of the roll, and these words then go on the card."""


class ReadChoice(Frozen):
    who: Literal["player", "gm"] = "player"
    least: int = 1
    most: int = 1
    options: tuple[ReadOption, ...]
    """Outcomes that share a list hold equal options."""
    at: Stretch = (0, 0)
    heading: str = ""
    dearer: ReadOption | None = None
    """A price that buys a bigger pick from the same list."""

    @property
    def every_option(self) -> list[ReadOption]:
        """With those of the picks that it leads to."""
        own = [*self.options, *filter(None, [self.dearer])]
        return own + [inner for each in own if each.choice for inner in each.choice.every_option]

    def with_options(self, change: Callable[[ReadOption], ReadOption]) -> "ReadChoice":
        """Likewise."""

        def changed(option: ReadOption) -> ReadOption:
            return change(option.but(choice=option.choice and option.choice.with_options(change)))

        options = [changed(each) for each in self.options]
        return self.but(options=options, dearer=self.dearer and changed(self.dearer))


ReadOption.model_rebuild()


class ReadOutcome(Frozen):
    low: int | None = None
    high: int | None = None
    """`None` is an open end. A pool's 6 is `low=6, high=6`."""
    quality: Quality
    text: str = ""
    effects: tuple[Effect, ...] = ()
    choice: ReadChoice | None = None
    second: ReadChoice | None = None
    """A further pick, from another list or by someone else."""
    delivers: bool = False
    """What was picked before the roll comes about only now."""

    @property
    def range(self) -> str:
        """As `10+`, `7-9`, `6-` or `6`."""
        if self.low is None or self.high is None:
            return f"{self.high}-" if self.low is None else f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class ReadChange(Frozen):
    """What a move does to other moves."""

    moves: tuple[str, ...]
    """By name."""
    stat: str = ""
    """It is rolled instead."""
    bonus: int = 0
    edge: int = 0
    """Above 0 for advantage, and below for disadvantage."""
    optional: bool = False
    """It depends on the story or on the player, and so waits for a tick."""
    options: tuple[ReadOption, ...] = ()
    """They join those moves' list."""
    outcomes: tuple[ReadOutcome, ...] = ()
    replaces: bool = False
    """Its outcomes take the place of those moves' own, rather than adding to them."""


class Wording(Frozen):
    """What a move was read from, so that it can be read again once its game is known."""

    flow: str
    """Its text without markup, with one paragraph or option to a line."""
    results: tuple[tuple[Stretch, ReadOutcome], ...] = ()
    """Where the source keeps results apart: the place of each, and its quality and range."""
    listed: Stretch = (0, 0)
    """Likewise, the place of the list that they share."""
    warnings: tuple[str, ...] = ()
    """Those that the last reading gave, which the next replaces."""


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
    is_tallied: bool = False
    """What its player picks or ticks is all that is added."""
    dice: str = ""
    """Dice of its own, if they aren't the game's."""
    outcomes: tuple[ReadOutcome, ...] = ()
    """What holds on any hit has been folded into the outcomes that it covers."""
    choice: ReadChoice | None = None
    effects: tuple[Effect, ...] = ()
    """A choice and effects that belong to no outcome."""
    spends: tuple[ReadOption, ...] = ()
    spends_track: str = ""
    """What its hold buys, or what a point of this track does."""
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
    foreign: bool = False
    """It isn't in English, so its effects weren't read."""
    wording: Wording | None = None
    source: str = ""
    """The passage as it arrived, for the review screen."""
    place: str = ""
    """Such as `moves.txt:12`."""
    warnings: tuple[str, ...] = ()

    @property
    def handle(self) -> str:
        """How other parts of a transcript name it."""
        return self.id or self.name

    def words_of(self, effect: Effect) -> str:
        return self.wording.flow[slice(*effect.at)] if self.wording else ""
