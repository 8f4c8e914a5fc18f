"""All that the review shows. It is worked out with the game, so that a page has only to draw it."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import npgettext

from moves.engine import Frozen, queries, rules
from moves.importing.assembling import (
    Assembled,
    Decisions,
    MoveDecision,
    MoveReport,
    PartDecision,
    PartReport,
    Question,
)
from moves.importing.transcripts import Skipped

from .plans import Brought

MOST_LOOSE_TEXT = 20_000


class Entry(Frozen):
    """One move."""

    name: str
    text: str = ""
    stat: str = ""
    rolls: str = ""
    group: str = ""
    source: str = ""
    place: str = ""
    status: str = "new"
    is_rolled: bool = False
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    told: str = "[]"
    """Its read-back as JSON, which only the moves on the page need parsed."""

    @property
    def passages(self) -> Any:
        return json.loads(self.told)

    @property
    def is_out(self) -> bool:
        return self.status in ("left out", "deleted")

    @property
    def needs_a_look(self) -> bool:
        return bool(self.doubts) and not self.is_out

    @property
    def runs_whole(self) -> bool:
        return self.is_rolled and not self.left and not self.is_out

    @property
    def runs_in_part(self) -> bool:
        return self.is_rolled and bool(self.left) and not self.is_out

    def as_decided(self, decision: MoveDecision, was: MoveDecision) -> "Entry":
        typed = decision.model_dump(exclude_none=True, exclude={"left_out"})
        changed = {name: value for name, value in typed.items() if value != getattr(was, name)}
        if changed.keys() - {"name"}:
            changed["told"] = "[]"
        if decision.left_out is not None and decision.left_out != self.is_out:
            changed["status"] = "left out" if decision.left_out else "new"
        return self.but(**changed)


@dataclass(frozen=True)
class Group:
    """A playbook's moves, or those under one heading."""

    number: int
    name: str
    size: int
    is_out: bool


class Review(Frozen):
    name: str
    is_export: bool = False
    version: str = ""
    credit: str = ""
    playbooks: int = 0
    things: int = 0
    npcs: int = 0
    tables: int = 0
    moves: tuple[Entry, ...] = ()
    parts: tuple[PartReport, ...] = ()
    questions: tuple[Question, ...] = ()
    warnings: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    text: str = ""
    decisions: Decisions = Decisions()
    """Those that it was worked out with."""

    def as_decided(self, decisions: Decisions) -> "Review":
        """A correction shows at once, though its reading may still be on the way."""
        moves = list(self.moves)
        for place, decision in decisions.moves.items():
            if decision != (was := self.decisions.moves.get(place, MoveDecision())):
                moves[place] = moves[place].as_decided(decision, was)
        later = {id_: d for id_, d in decisions.parts.items() if d != self.decisions.parts.get(id_)}
        parts = [_part_as_decided(part, later.get(part.id)) for part in self.parts]
        questions = [
            replace(each, answer=later[each.id].to) if each.id in later else each
            for each in self.questions
        ]
        return self.but(moves=moves, parts=parts, questions=questions)

    def twins_for(self, part: PartReport) -> list[PartReport]:
        """What it can be merged into."""
        return [
            each
            for each in self.parts
            if each.id == part.into
            or (each != part and each.kind == part.kind and not each.into and each.action != "drop")
        ]

    @property
    def groups(self) -> list[Group]:
        sizes = Counter(move.group for move in self.moves)
        kept = {move.group for move in self.moves if not move.is_out}
        return [Group(n, name, sizes[name], name not in kept) for n, name in enumerate(sizes)]

    @property
    def found(self) -> list[tuple[int, str]]:
        moves, books = sum(not move.is_out for move in self.moves), self.playbooks
        things, npcs, tables = self.things, self.npcs, self.tables
        counts = [
            (moves, npgettext("after a count", "move", "moves", moves)),
            (books, npgettext("after a count", "playbook", "playbooks", books)),
            (things, npgettext("after a count", "piece of gear", "pieces of gear", things)),
            (npcs, npgettext("after a count", "NPC", "NPCs", npcs)),
            (tables, npgettext("after a count", "table to roll on", "tables to roll on", tables)),
        ]
        return [(number, words) for number, words in counts if number]

    @property
    def whole(self) -> int:
        return sum(move.runs_whole for move in self.moves)

    @property
    def in_part(self) -> int:
        return sum(move.runs_in_part for move in self.moves)

    @property
    def statuses(self) -> dict[str, int]:
        return dict(Counter(move.status for move in self.moves))


def _part_as_decided(part: PartReport, decision: PartDecision | None) -> PartReport:
    if decision is None:
        return part
    label = decision.to if decision.action == "rename" else part.label
    into = decision.to if decision.action == "merge" else ""
    return replace(part, label=label, action=decision.action, into=into)


def review_of(brought: Brought, assembled: Assembled, *, is_told: bool = True) -> Review:
    """Unless `is_told`, no move is read back."""
    game = assembled.game
    if isinstance(brought, rules.Game):
        return _of_export(brought).but(name=game.name)
    owners = {move.playbook for move in brought.moves} | {each.name for each in brought.playbooks}
    return Review(
        name=game.name,
        version=brought.version,
        credit=brought.credit,
        playbooks=len({name.casefold() for name in owners if name}),
        things=len(brought.things),
        npcs=assembled.added.get("npcs", len(brought.npcs)),
        tables=assembled.added.get("tables", len(brought.tables)),
        moves=tuple(_entry(game, report, is_told) for report in assembled.moves),
        parts=assembled.parts,
        questions=assembled.questions,
        warnings=tuple(dict.fromkeys(assembled.warnings)),
        skipped=brought.skipped,
        text=brought.text[:MOST_LOOSE_TEXT],
    )


def _entry(game: rules.Game, report: MoveReport, is_told: bool) -> Entry:
    read = report.read
    move = game.moves_by_key.get(report.key) if is_told and report.is_in_game else None
    doubts = tuple(dict.fromkeys(report.doubts))
    notes = dict.fromkeys((*read.warnings, *report.notes))
    return Entry(
        **read.model_dump(include={"name", "text", "stat", "rolls", "source", "place"}),
        group=read.playbook or read.group,
        status=report.status,
        is_rolled=report.is_rolled,
        notes=tuple(note for note in notes if note not in doubts),
        doubts=doubts,
        left=report.left,
        told=_told(game, move) if move else "[]",
    )


def _told(game: rules.Game, move: rules.Move) -> str:
    return json.dumps([_plain(passage) for passage in queries.read_back(game, move)])


def _plain(passage: Any) -> dict[str, Any]:
    return {**vars(passage), "parts": [_plain(part) for part in passage.parts]}


def _of_export(game: rules.Game) -> Review:
    entries = (
        Entry(
            name=move.name,
            text=move.trigger,
            group=rules.label_of(game.playbooks, move.playbook),
            is_rolled=bool(move.roll),
            told=_told(game, move),
        )
        for move in game.moves
    )
    return Review(
        name=game.name,
        is_export=True,
        playbooks=len(game.playbooks),
        things=len(game.items),
        npcs=len(game.npcs),
        tables=len(game.tables),
        moves=tuple(entries),
        parts=tuple(_parts_of(game)),
    )


def _parts_of(game: rules.Game) -> Iterator[PartReport]:
    kinds: dict[Any, Any] = {"stat": game.stats, "track": game.tracks, "condition": game.conditions}
    for kind, parts in kinds.items():
        for part in parts:
            yield PartReport(f"{kind}:{part.key}", kind, part.label, part.label)
