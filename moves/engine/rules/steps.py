"""A step, as the rules know it. Each kind is a subclass in `kinds`, which registers itself."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, get_args

from pydantic import BeforeValidator, SerializeAsAny
from pydantic_core import PydanticCustomError

from ..base import Frozen
from ..wording import _
from .parameters import AMOUNT, OF, RATINGS, TIE, TRACK, WHEN, Param, Rating, StatKey, When

if TYPE_CHECKING:
    from ..kinds import Choose
    from ..queries import Menu, Situation, Teller, Walk, Ways
    from ..state import Act, Actor, Answer, Prompt, Task
    from ..turns import Turn
    from .game import Game
    from .moves import Move, Option

Problems = Iterator[tuple[str, str]]
"""Each is the parameter at fault, or blank for the whole step, and a sentence."""
FormPart = Literal["", "words", "target", "choice", "ruling", "end"]


class Step(Frozen):
    """A kind needs a `kind`, a `title`, a docstring, `run` and `describe`. The rest is optional."""

    kind: str
    when: Annotated[When, Param(_("happens"), choices=WHEN, folded=True)] = "always"
    """Only in one form of the move, with(out) a match, or with(out) a player's target."""
    if_picked: Annotated[str, Param(_("only after picking"), names="options", folded=True)] = ""
    """Only if this option was picked. `list/key` names one list's, and a bare key that of any."""

    title: ClassVar[str] = ""
    """What the editor calls it. With none, only the engine makes such steps."""
    steers: ClassVar[bool] = False
    """It decides how its move goes on, which a hook on that move may not."""
    rolls: ClassVar[bool] = False
    rates: ClassVar[bool] = False
    """It sets `act.rated`, for a roll with `rating: picked`."""
    holds_dice: ClassVar[bool] = False
    """Dice aren't final until its prompt is answered, and an amendment closes that."""
    invites: ClassVar[bool] = False
    """Its prompt may be ignored: it outlasts one's other moves, and is for its own player alone."""
    lingers: ClassVar[bool] = False
    """Its prompt holds nothing up, and yet outlasts one's other moves."""
    leaves_the_odds: ClassVar[bool] = False
    """No answer to it bears on a roll, so a forecast gives it any."""
    can_overrule: ClassVar[bool] = True
    picks: ClassVar[tuple[str, ...]] = ()
    """The keys in its menus that name nothing in the game, so that scenes know them."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for kind in get_args(cls.model_fields["kind"].annotation):
            (STEP_KINDS if cls.title else _OWN_KINDS)[kind] = cls

    @classmethod
    def parameters(cls) -> dict[str, Param]:
        """Its own, and then those that every step has."""
        fields = sorted(cls.model_fields.items(), key=lambda each: each[0] in Step.model_fields)
        return {name: m for name, field in fields for m in field.metadata if isinstance(m, Param)}

    def run(self, turn: "Turn", task: "Task") -> None:
        """Do it to `task.subject`, or ask. One that asked runs again, with `task.answer`."""
        raise NotImplementedError

    def describe(self, teller: "Teller") -> str:
        """What it will do, in whole sentences for the move's writer."""
        raise NotImplementedError

    def cost(self, situation: "Situation", act: "Act") -> str:
        """A few words, which an option that holds this step shows as its price."""
        return ""

    def threat_to(self, situation: "Situation", act: "Act", subject: "Actor") -> str:
        """As a consequence that hangs over `subject`: what it would come to."""
        return self.cost(situation, act)

    def obstacle(self, situation: "Situation", act: "Act", subject: "Actor") -> str:
        """Why it can't be done to `subject` now, which disables its option or move."""
        return ""

    def conceals(self, situation: "Situation", act: "Act", subject: "Actor") -> bool:
        """Whether its option is left off the list, where an obstacle would only disable it."""
        return False

    def faults(self, game: "Game", move: "Move") -> Problems:
        """What is wrong with it that its parameters' types can't say."""
        yield from ()

    def menu(self, situation: "Situation", task: "Task") -> "Menu":
        """For a step that asks for a pick: what can be picked just now."""
        raise NotImplementedError

    def has_a_choice(self, situation: "Situation", task: "Task") -> bool:
        """Asked of every waiting pick when a sheet changes. A kind may know a quicker way."""
        return not self.menu(situation, task).is_empty

    def vet(self, turn: "Turn", task: "Task", given: "Answer") -> None:
        """Refuse an answer for more than the prompt's own kind would."""

    def proposal(self, situation: "Situation", act: "Act", typed: str) -> str:
        """For a ruling that the actor may suggest: their suggestion, tidied, if it is one."""
        return ""

    def details(self, situation: "Situation", prompt: "Prompt") -> dict[str, Any]:
        """More for its prompt's template to show."""
        return {}

    def offers(self, move: "Move") -> "dict[str, list[Option]]":
        """By list, the options that it may run."""
        pick = self.inner_pick
        return {pick.options: pick.own_options(move)} if pick else {}

    def opens(self, game: "Game") -> Iterator[str]:
        """The moves that it may open, so that a loop of them can be refused."""
        yield from ()

    def walk(self, walk: "Walk", ways: "Ways") -> "Ways":
        """For a step that branches, rolls or stops: where the ways through its move go next."""
        return ways

    def sustain(self, turn: "Turn", act: int | None, subject: "Actor", *, held: bool) -> None:
        """In a trait that is lost, or had again: take or give what lasts only as long as it."""

    @property
    def needs_target(self) -> bool:
        """Whether its obstacle depends on the target, some of whom then can't be named."""
        return False

    @property
    def form_part(self) -> FormPart:
        """At the head of a move, what it is on the move's form."""
        return ""

    @property
    def inner_pick(self) -> "Choose | None":
        """The pick from one of the move's lists that it makes, or hands on to."""
        return None

    @property
    def offered(self) -> str:
        """The move that its prompt offers."""
        return ""

    @property
    def can_whisper(self) -> bool:
        """Whether words that come with its answer go nowhere but on the card."""
        return False


class Rated(Step):
    rating: Annotated[Rating, Param(_("using"), choices=RATINGS)] = "stat"
    """Where the number comes from."""
    stat: StatKey = ""
    """With `rating: stat`, blank means nothing at all."""
    track: Annotated[str, TRACK] = ""
    tie: Annotated[str, TIE] = ""
    of: Annotated[tuple[str, ...], OF] = ()
    """With `highest` or `lowest`: stats and tracks."""
    amount: Annotated[int, AMOUNT] = 0
    """With `fixed`."""

    steers = True

    def faults(self, game: "Game", move: "Move") -> Problems:
        if self.rating == "entry" and not move.needs_field:
            yield "", _("This needs a move that is made with an entry of the sheet.")
        stands = (option.stat for option in move.every_option())
        if self.rating == "picked" and not any((*stands, *(s.rates for s in move.every_step()))):
            yield "rating", _("None of the move's options stands for a stat.")
        if self.rating == "track" and not self.track:
            yield "track", _("Say which track.")
        if self.rating in ("highest", "lowest") and not self.of:
            yield "of", _("Say which stats or tracks.")
        for key in self.of:
            if not (game.part("stats", key) or game.part("tracks", key)):
                yield "of", _("The game has no stat or track “%s”.") % key
        if self.rating == "tie" and not self.tie:
            yield "tie", _("Say which tie.")
        if self.rating == "chosen" and not game.stats:
            yield "rating", _("The game has no stats to choose from.")


STEP_KINDS: dict[str, type[Step]] = {}
"""Those that a game can use."""
_OWN_KINDS: dict[str, type[Step]] = {}


def fixed_picks() -> list[str]:
    """Every key in a menu that names nothing in a game."""
    return [key for kind in (*STEP_KINDS.values(), *_OWN_KINDS.values()) for key in kind.picks]


def _one_of(*registries: dict[str, type[Step]]) -> BeforeValidator:
    def of_its_kind(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for kinds in registries:
            if kind := kinds.get(str(data.get("kind"))):
                return kind.model_validate(data)
        hint = _("A step's “kind” is one of: %s.") % ", ".join(sorted(STEP_KINDS))
        raise PydanticCustomError("kind", "{hint}", {"hint": hint})

    return BeforeValidator(of_its_kind)


Run = tuple[Annotated[SerializeAsAny[Step], _one_of(STEP_KINDS)], ...]
"""Steps that are carried out in order."""
DueStep = Annotated[SerializeAsAny[Step], _one_of(STEP_KINDS, _OWN_KINDS)]
