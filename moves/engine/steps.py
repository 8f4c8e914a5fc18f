"""The kinds of step from which moves are built."""

from typing import Annotated, Literal

from pydantic import Field

from .base import Frozen, Key

Person = Literal["self", "actor", "target", "everyone"]
"""`self` is the actor, except under an option that another character picked for themself."""
Asked = Literal["self", "actor", "target", "everyone", "gm"]
Holder = Literal["self", "actor", "target", "everyone", "table"]
When = Literal["always", "plain", "variant", "pc-target", "no-pc-target"]
Form = Literal["always", "plain", "variant"]


class BaseStep(Frozen):
    when: When = "always"
    """Run only in one form of the move, or only when its target is (not) a player's character."""
    if_picked: str = ""
    """Run only if this option was picked earlier in the move: its key, or `list/key`."""


class Rated(BaseStep):
    rating: Literal["stat", "picked", "entry", "conditions", "track", "chosen", "number"] = "stat"
    """Where the number comes from: `stat`, a picked option's stat, the stat of the entry that the
    move needs, a count of Conditions, `track`, a stat `chosen` by the player, or a typed one."""
    track: str = ""
    stat: str = ""
    """With `rating: stat`, blank means nothing at all."""


class Write(BaseStep):
    """Ask for words. The actor's words at the start of a move are part of its form."""

    kind: Literal["write"]
    who: Asked = "self"
    text: str
    required: bool = False
    starters: tuple[str, ...] = ()
    """Suggestions, each one tap away."""
    field: str = ""
    """A text field of the sheet to which the words are added."""


class Choose(BaseStep):
    """Someone picks from one of the move's lists."""

    kind: Literal["choose"]
    who: Asked = "self"
    options: Key
    """The key of the list."""
    least: int = Field(1, ge=0)
    most: int = Field(1, ge=1)
    only: tuple[str, ...] = ()
    """Offer only these options of the list."""
    up_to_number: bool = False
    """The judged number stands in for `most`."""
    text: str = ""
    words: str = ""
    """The label of optional words that go with the pick."""
    propose: bool = False
    """The actor may propose an answer when starting the move."""
    together: bool = False
    """Carry on at once, so that the next choice is open at the same time."""
    optional: bool = False
    """An offer, which holds nothing up and may be ignored."""


class PickCharacter(BaseStep):
    """The actor names the move's target."""

    kind: Literal["pick_character"]
    among: Literal["pcs", "npcs", "anyone"] = "anyone"
    optional: bool = False
    """Asked only on the move's form, where it can be left blank."""
    self_too: bool = False
    text: str = ""


class Judge(Rated):
    """The GM gives a number. Compared with a rating, it runs `above`, `equal` or `below`."""

    kind: Literal["judge"]
    text: str
    """What the number is called."""
    guide: str = ""
    propose: bool = False
    beyond: str = ""
    """What the GM's button says of a number that leads to no roll."""


class Roll(Rated):
    """Roll the move's dice, and carry out the outcome."""

    kind: Literal["roll"]
    flat: bool = False
    """No modifier or Condition bears on this roll, and none is spent."""


class Bonus(BaseStep):
    """Change this move's own roll."""

    kind: Literal["bonus"]
    effect: Literal["bonus", "adv", "dis"] = "bonus"
    amount: int = 1
    text: str
    """The source, as the card shows it."""


class ChangeCondition(BaseStep):
    kind: Literal["condition"]
    who: Person = "self"
    action: Literal["mark", "clear", "lock", "clear-all"] = "mark"
    amount: int = Field(1, ge=1)
    condition: str = ""
    """Blank lets the character pick."""


class NameSpecial(BaseStep):
    """The GM names a Special Condition."""

    kind: Literal["special"]
    who: Person = "self"
    text: str = ""


class ChangeTrack(BaseStep):
    kind: Literal["track"]
    who: Person = "self"
    track: Key
    change: Literal["by", "to", "less-total", "place", "full", "half", "maximum"] = "by"
    """`by` or `to` the amount; by the amount `less-total`; by the amount times the helper's
    `place` in line; to `full` or `half` of the maximum; or move the `maximum` by the amount."""
    amount: int = 1
    dice: str = ""
    """With `by`, a formula whose result multiplies the amount."""
    must_fit: bool = False
    """The price can't be paid if it would run past the end of the track."""


class ChangeStat(BaseStep):
    kind: Literal["stat"]
    who: Person = "self"
    stat: str = ""
    """Blank lets the character pick."""
    amount: int = 1


class ChangeBond(BaseStep):
    """Change the actor's bond toward the target, or the target's toward the actor."""

    kind: Literal["bond"]
    who: Literal["self", "actor", "target"] = "self"
    amount: int = 1


class Grant(BaseStep):
    kind: Literal["modifier"]
    who: Holder = "self"
    modifier: Key
    amount: int = Field(1, ge=1, le=20)


class Spend(BaseStep):
    """Spend one of a token. Without one, the move or option can't be taken."""

    kind: Literal["spend"]
    who: Literal["self", "actor", "target", "table"] = "self"
    modifier: Key


class PayEntryCost(BaseStep):
    """Put the cost of the entry that the move was made with on the actor's sheet."""

    kind: Literal["entry_cost"]
    until: str = ""


class Expire(BaseStep):
    """End every modifier that lasts until this event."""

    kind: Literal["expire"]
    until: Key


class Damage(BaseStep):
    """Roll damage or healing: `dice`, a guide's cell, or else the other party's damage die."""

    kind: Literal["damage"]
    who: Literal["self", "actor", "target"] = "target"
    heals: bool = False
    dice: str = ""
    guide: str = ""
    row: str = ""
    """The guide's row. The judged number gives the column."""
    most_if: str = ""
    """If this option was picked, the dice show their highest faces."""
    least_if: str = ""


class Note(BaseStep):
    """Put a line on the card."""

    kind: Literal["note"]
    text: str


class Remind(BaseStep):
    kind: Literal["remind"]
    text: str


class Offer(BaseStep):
    """Offer a move, which holds nothing up."""

    kind: Literal["offer"]
    who: Person = "self"
    move: Key
    text: str = ""


class Approve(BaseStep):
    """The GM approves or declines help, at tables that ask for it."""

    kind: Literal["approve"]


class SwapDie(BaseStep):
    """The helper rolls a die, which the roller may swap in."""

    kind: Literal["swap_die"]


class Reroll(BaseStep):
    """The helper rolls the dice again, and the new ones stand."""

    kind: Literal["reroll"]
    one_die: bool = False


class Stop(BaseStep):
    """End the move, and perhaps open another, which inherits the target and the judged number."""

    kind: Literal["stop"]
    move: str = ""


AnyStep = (
    Write
    | Choose
    | PickCharacter
    | Judge
    | Roll
    | Bonus
    | ChangeCondition
    | NameSpecial
    | ChangeTrack
    | ChangeStat
    | ChangeBond
    | Grant
    | Spend
    | PayEntryCost
    | Expire
    | Damage
    | Note
    | Remind
    | Offer
    | Approve
    | SwapDie
    | Reroll
    | Stop
)
Step = Annotated[AnyStep, Field(discriminator="kind")]
