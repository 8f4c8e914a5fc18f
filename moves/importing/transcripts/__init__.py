"""What a reader makes of a source, before any default is added. Every reader gives these."""

from moves.engine import Frozen
from moves.importing.datasworn.models.package import Package

from .moves import (
    Effect,
    EffectKind,
    ReadChange,
    ReadChoice,
    ReadMove,
    ReadOption,
    ReadOutcome,
    Rolls,
    Stretch,
    Whom,
)
from .parts import (
    ReadAdvance,
    ReadAnswer,
    ReadField,
    ReadHindrance,
    ReadNpc,
    ReadPlaybook,
    ReadQuestion,
    ReadStat,
    ReadTable,
    ReadThing,
    ReadTrack,
    Skipped,
)

__all__ = [
    "Effect",
    "EffectKind",
    "ReadAdvance",
    "ReadAnswer",
    "ReadChange",
    "ReadChoice",
    "ReadField",
    "ReadHindrance",
    "ReadMove",
    "ReadNpc",
    "ReadOption",
    "ReadOutcome",
    "ReadPlaybook",
    "ReadQuestion",
    "ReadStat",
    "ReadTable",
    "ReadThing",
    "ReadTrack",
    "Rolls",
    "Skipped",
    "Stretch",
    "Transcript",
    "Whom",
]


class Transcript(Frozen):
    title: str = ""
    source: str = ""
    version: str = ""
    """What a package calls itself, which a newer version of it keeps; and which version it is."""
    credit: str = ""
    text: str = ""
    """Words that belong to no move. They open the game's rulebook."""
    moves: tuple[ReadMove, ...] = ()
    """Players' moves only."""
    dice: str = ""
    """`2d6` or `Nd6`, if the source says."""
    success_from: int | None = None
    mixed_from: int | None = None
    stats: tuple[ReadStat, ...] = ()
    tracks: tuple[ReadTrack, ...] = ()
    conditions: tuple[str, ...] = ()
    """These come from a sheet's set-up, where there is one. No move then adds a stat."""
    hindrances: tuple[ReadHindrance, ...] = ()
    fields: tuple[ReadField, ...] = ()
    bonus_least: int | None = None
    bonus_most: int | None = None
    playbooks: tuple[ReadPlaybook, ...] = ()
    things: tuple[ReadThing, ...] = ()
    npcs: tuple[ReadNpc, ...] = ()
    tables: tuple[ReadTable, ...] = ()
    guides: tuple[tuple[str, str], ...] = ()
    """Sections of the rulebook, each a title and Markdown: what tags mean, say."""
    packages: tuple[Package, ...] = ()
    """Datasworn's, which give their rules as data. `moves` then only lists theirs for review."""
    skipped: tuple[Skipped, ...] = ()
    warnings: tuple[str, ...] = ()
