"""The shape of a scene file."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from moves.engine import Actor, Game, Quality, find
from moves.files import Route

GM_NAME = "GM"
EXPECT = "expect"
THING_VERBS = ("add", "spend", "ready", "stow", "drop", "hand")
SHEET_VERBS = ("playbook", "give", *THING_VERBS)
VERBS = (
    *("move", "pick", "number", "say", "write", "help", "approve", "die", "keep"),
    *("undo", "reveal", "end", "deal", *SHEET_VERBS),
)
COMPANIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(THING_VERBS, ("sheet",)),
    "hand": ("sheet", "to"),
    "give": ("to",),
    "deal": ("to", "amount", "words", "clock", "stat", "resisting", "piercing"),
    "playbook": ("sheet", "stats"),
    "write": ("field",),
    "move": ("power", "source", "use", "against", "target", "secret", "stat"),
    "help": ("power", "source", "side"),
    "pick": ("use", "words", "clock"),
}
"""The further keys that a line can have, by its verb."""


class SceneError(Exception):
    """Why a scene fails, and where in it."""

    def __init__(self, route: Route, message: str) -> None:
        super().__init__(message)
        self.route = route


def require_known(route: Route, what: str, name: str, known: Collection[str]) -> None:
    if name in known:
        return
    by_lower = {each.lower(): each for each in known}
    if close := get_close_matches(name.lower(), by_lower, n=1):
        hint = f"Did you mean “{by_lower[close[0]]}”?"
    else:
        hint = f"Known: {', '.join(known) or 'none'}."
    raise SceneError(route, f"unknown {what} “{name}”. {hint}")


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value


Number = Annotated[int, BeforeValidator(_not_boolean)]
Amount = Annotated[Number, Field(ge=0)]
FieldValue = str | dict[str, str] | None


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    def given(self) -> list[str]:
        """The keys that were written, since `null` is a value like any other."""
        return [key for key in type(self).model_fields if key in self.model_fields_set]


class ThingValues(Part):
    uses: Amount = 0
    """How many are left."""
    in_use: bool = True
    armour: Amount = 0
    damage: str = ""
    pierces: Amount = 0
    piercing: bool = False
    weight: Amount = 0
    tags: list[str] = Field(default_factory=list)


class Totals(Part):
    armour: Amount = 0
    damage: str = ""
    load: Amount = 0
    load_limit: Number | None = None


def _true_is_plain(value: object) -> object:
    return {} if value is True or value is None else None if value is False else value


class ProgressValues(Part):
    rank: str = ""
    ticks: Number = 0
    shared: bool = False


def _number_is_ticks(value: object) -> object:
    return {"ticks": value} if type(value) is int else _true_is_plain(value)


ProgressOrNone = Annotated[ProgressValues | None, BeforeValidator(_number_is_ticks)]


class Holdings(Part):
    """The keys of a sheet that give way to a game's own field of the same name."""

    moves: list[str] = Field(default_factory=list)
    has: list[str] = Field(default_factory=list)
    lacks: list[str] = Field(default_factory=list)
    uses: dict[str, Amount] = Field(default_factory=dict)
    items: list[str] = Field(default_factory=list)
    things: dict[str, Annotated[ThingValues | None, BeforeValidator(_true_is_plain)]] = Field(
        default_factory=dict
    )
    ties: dict[str, dict[Actor, Any]] = Field(default_factory=dict)
    progress: dict[str, dict[str, ProgressOrNone]] = Field(default_factory=dict)
    taken: list[str] = Field(default_factory=list)
    shared: bool = False
    retired: bool = False
    totals: Totals = Totals()


class SheetValues(Part):
    """Any further key is one of the game's own sheet fields, or else one of `Holdings`."""

    model_config = ConfigDict(extra="allow")

    stats: dict[str, Number] = Field(default_factory=dict)
    tracks: dict[str, Number] = Field(default_factory=dict)
    maxima: dict[str, Annotated[Number, Field(ge=1)]] = Field(default_factory=dict)
    bonds: dict[str, Amount] = Field(default_factory=dict)
    conditions: list[str] = Field(default_factory=list)
    locked: list[str] = Field(default_factory=list)
    special: list[str] = Field(default_factory=list)
    modifiers: list[str] = Field(default_factory=list)
    npc: bool = False
    playbook: str = ""

    @property
    def fields(self) -> dict[str, Any]:
        """Sheets keep a number in a field as text. Only the game can say what else fits."""
        extra = (self.model_extra or {}).items()
        return {key: str(value) if isinstance(value, int) else value for key, value in extra}

    def holdings(self, game: Game, route: Route = ()) -> Holdings:
        extra = (self.model_extra or {}).items()
        return read(Holdings, {k: v for k, v in extra if not find(game.fields, k)}, route)


class Action(Part):
    move: str = ""
    pick: list[str] = Field(default_factory=list)
    number: Number = 0
    say: str = ""
    help: str = ""
    approve: bool = True
    die: Number = 0
    keep: Literal[True] = True
    undo: Literal[True] = True
    write: str = ""
    reveal: Literal[True] = True
    end: Literal["scene", "night"] = "scene"
    playbook: str = ""
    give: str = ""
    add: str = ""
    spend: str = ""
    ready: str = ""
    stow: str = ""
    drop: str = ""
    hand: str = ""
    deal: str = ""
    amount: Annotated[Number, Field(ge=1, le=10)] = 1
    resisting: Literal[1, 2, 3, "avoids"] = 1
    piercing: bool = False
    stats: dict[str, Number] | None = None
    sheet: Actor = Actor("")
    to: Actor = Actor("")
    field: str = ""
    secret: bool = False
    power: str = ""
    source: str = ""
    use: list[str] = Field(default_factory=list)
    against: str = ""
    target: str = ""
    side: str = ""
    stat: str = ""
    words: str = ""
    clock: str = ""
    refused: bool = False

    @property
    def verbs(self) -> list[str]:
        return [key for key in self.given() if key in VERBS]


class Expectation(Part):
    dice: list[Number] = Field(default_factory=list)
    total: Number | None = None
    outcome: Quality | None = None
    winner: str | None = None
    margin: Number | None = None
    position: str | None = None
    effect: str | None = None
    clocks: dict[str, Amount] = Field(default_factory=dict, min_length=1)
    waiting: list[str] = Field(default_factory=list)
    table: list[str] = Field(default_factory=list)
    sheets: dict[Actor, SheetValues] = Field(default_factory=dict, min_length=1)


class Scene(Part):
    name: str = Field(min_length=1)
    cast: dict[Actor, SheetValues | None]
    dice: list[Annotated[Number, Field(ge=1)]] = Field(default_factory=list)
    clocks: dict[str, Annotated[Number, Field(ge=1)]] = Field(default_factory=dict)
    script: list[dict[str, Any]] = Field(min_length=1)


class SceneFile(Part):
    """Its scenes are read one by one, so that a slip in one doesn't stop the rest."""

    game: str
    scenes: list[Any] = Field(min_length=1)


P = TypeVar("P", bound=Part)

_WORDING = {
    "missing": "is missing",
    "list_type": "should be a list, such as [a, b]",
    "string_type": "should be text",
    **dict.fromkeys(("too_short", "string_too_short"), "is empty"),
    **dict.fromkeys(("model_type", "dict_type"), "should be a mapping, such as {key: value}"),
    **dict.fromkeys(("int_type", "int_parsing", "value_error"), "should be a whole number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "should be true or false"),
}


def read(shape: type[P], data: object, route: Route = ()) -> P:
    try:
        return shape.model_validate(data)
    except ValidationError as invalid:
        # A misspelt key is also a missing one, and the spelling is the cause.
        error = min(invalid.errors(), key=lambda each: each["type"] != "extra_forbidden")
        where = (*route, *error["loc"])
        if error["type"] == "extra_forbidden":
            require_known(where, "key", str(where[-1]), shape.model_fields)
        wording = _WORDING.get(error["type"]) or error["msg"].removeprefix("Input ")
        key = next((f"“{part}”" for part in reversed(where) if isinstance(part, str)), "this")
        if error["type"] != "missing" and isinstance(error["input"], str | int):
            wording += f", not “{error['input']}”"
        raise SceneError(where, f"{key} {wording}.") from invalid
