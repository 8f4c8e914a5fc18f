"""How a step declares a parameter. The editor, the checks and the reference all read this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from ..wording import Text, _


@dataclass(frozen=True, eq=False)
class Param:
    """Goes in a field's annotation. A name has one type and one `Param` in every kind."""

    label: str
    names: str = ""
    """What it holds a key of: one of the game's collections, or the move's `lists` or `options`."""
    choices: Mapping[str, str] | None = None
    hint: str = ""
    prose: bool = False
    """It may run to several lines or, in a list, holds one item a line."""
    folded: bool = False
    """It is seldom needed."""
    shown_if: str = ""
    """It matters only while another parameter has some value, as in `rating=stat`."""


FORMS = {
    "always": _("Always"),
    "plain": _("Only when not powered"),
    "variant": _("Only when powered"),
}
WHEN = {
    **FORMS,
    "pc-target": _("Only if the target is a player's"),
    "no-pc-target": _("Unless the target is a player's"),
    "match": _("Only on a match"),
    "no-match": _("Unless there is a match"),
    "burned": _("Only if a track was burned for the roll"),
}
PEOPLE = {
    "self": _("This character"),
    "actor": _("Whoever made the move"),
    "target": _("The target"),
    "everyone": _("Every player's character"),
    "others": _("Every other player's character"),
    "shared": _("The shared sheet"),
    "gm": _("The GM"),
    "table": _("The table"),
}
RATINGS = {
    "stat": _("A stat"),
    "picked": _("The picked option's stat"),
    "entry": _("The stat of the power used"),
    "conditions": _("The number of Conditions"),
    "track": _("A track"),
    "tie": _("A tie toward the target"),
    "chosen": _("A stat that the player chooses"),
    "number": _("A number that the player types"),
    "highest": _("The highest of several"),
    "lowest": _("The lowest of several"),
    "fixed": _("A fixed number"),
}
WHO = Param(_("who"), choices=PEOPLE)
AMOUNT = Param(_("amount"), shown_if="rating=fixed")
TRACK = Param(_("track"), names="tracks", shown_if="rating=track")
EVENT = Param(_("until the next"), hint=_("Such as “scene”, “night” or “camp”."))
FIELD = Param(_("sheet field"), names="fields")
TIE = Param(_("tie"), names="tie_kinds", shown_if="rating=tie")
OF = Param(_("of these"), shown_if="rating=highest,lowest")
MOVE = Param(_("the move"), names="moves")

Form = Literal["always", "plain", "variant"]
When = Literal[
    "always", "plain", "variant", "pc-target", "no-pc-target", "match", "no-match", "burned"
]
Rating = Literal[
    "stat",
    "picked",
    "entry",
    "conditions",
    "track",
    "tie",
    "chosen",
    "number",
    "highest",
    "lowest",
    "fixed",
]
Party = Annotated[Literal["self", "actor", "target"], WHO]
Person = Annotated[Literal["self", "actor", "target", "everyone", "others", "shared"], WHO]
Asked = Annotated[Literal["self", "actor", "target", "everyone", "others", "gm"], WHO]
Holder = Annotated[Literal["self", "actor", "target", "everyone", "others", "table"], WHO]
Grower = Annotated[Literal["self", "actor", "target", "shared"], WHO]
Amount = Annotated[int, AMOUNT]
Wording = Annotated[Text, Param(_("wording"), prose=True)]
StatKey = Annotated[str, Param(_("stat"), names="stats", shown_if="rating=stat")]
GuideKey = Annotated[str, Param(_("guide"), names="guides")]
DiceFormula = Annotated[str, Param(_("dice"), hint=_("Such as 1d6+1."))]
Event = Annotated[str, EVENT]
Starters = Annotated[tuple[str, ...], Param(_("suggestions"), hint=_("One a line."), prose=True)]
Proposable = Annotated[bool, Param(_("the player may propose an answer"))]
Skippable = Annotated[bool, Param(_("it can be skipped"))]
MustFit = Annotated[bool, Param(_("it is a price: without room on the track, it can't be done"))]
