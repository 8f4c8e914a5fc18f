"""An assembled game, with all that a review shows of it."""

from dataclasses import dataclass, field
from typing import Literal

from moves.engine import rules
from moves.importing.transcripts import ReadMove

from .decisions import Action
from .provenance import Provenance

PartKind = Literal["stat", "track", "condition"]
Status = Literal["new", "updated", "same", "kept", "deleted", "left out"]
"""`kept` is as the GM has it, though the source differs. `deleted` is by the GM, and stays so."""


@dataclass(frozen=True)
class MoveReport:
    read: ReadMove
    """As corrected, and read in the game's terms."""
    key: str = ""
    status: Status = "new"
    notes: tuple[str, ...] = ()
    """What was assumed."""
    doubts: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    """What bears on a sheet or a roll, and is left to the table."""

    @property
    def needs_a_look(self) -> bool:
        return bool(self.doubts) and self.is_in_game

    @property
    def is_in_game(self) -> bool:
        return self.status not in ("left out", "deleted")

    @property
    def is_rolled(self) -> bool:
        return bool(self.read.outcomes or (self.read.rolls and not self.read.changes))

    @property
    def runs_whole(self) -> bool:
        return not (self.left or self.read.foreign)


@dataclass(frozen=True)
class PartReport:
    id: str
    kind: PartKind
    label: str
    name: str
    """As the source has it."""
    uses: int = 0
    """How many moves name it."""
    made: bool = True
    """Otherwise the game had it already, and it is listed as something to merge into."""
    action: Action = "keep"
    into: str = ""
    """The id of the part that it is merged into."""


@dataclass(frozen=True)
class Question:
    """Whether a name is one of the game's own parts. `Decisions.with_answer` answers it."""

    id: str
    text: str
    choices: tuple[tuple[str, str], ...]
    """Each answer with its label, the likeliest first."""
    answer: str


@dataclass(frozen=True)
class Assembled:
    game: rules.Game
    notes: list[list[str]] = field(default_factory=list)
    moves: tuple[MoveReport, ...] = ()
    """These two have an entry for each of the transcript's moves, in order."""
    parts: tuple[PartReport, ...] = ()
    questions: tuple[Question, ...] = ()
    warnings: tuple[str, ...] = ()
    """About no one move. The transcript's own come first."""
    added: dict[str, int] = field(default_factory=dict)
    """How many parts it gives of each collection, where its transcript doesn't list them."""
    provenance: Provenance = field(default_factory=Provenance)

    @property
    def rolled_whole(self) -> int:
        return sum(m.is_in_game and m.is_rolled and m.runs_whole for m in self.moves)

    @property
    def rolled_in_part(self) -> int:
        return sum(m.is_in_game and m.is_rolled and not m.runs_whole for m in self.moves)
