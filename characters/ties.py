"""A character's ties, in both directions, worded for templates."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Actor, Game, Sheet, World, rules, state

from .display import MOST_PIPS
from .faces import Face

MOST_UNFOLDED = 12


@dataclass(frozen=True)
class Strand:
    """One direction of a tie."""

    kind: rules.TieKind
    value: int
    words: str

    @classmethod
    def of(cls, kind: rules.TieKind, holder: Sheet, other: Sheet) -> "Strand":
        words = holder.tie_words.get(state.tie_key(kind.key, other.id), "")
        return cls(kind, state.tie_strength(holder, kind, other.id), words)

    @property
    def pips(self) -> list[bool]:
        fits = self.value <= self.kind.most <= MOST_PIPS // 2
        return [place < self.value for place in range(self.kind.most)] if fits else []

    @property
    def text(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Tie:
    other: Sheet
    out: Strand
    back: Strand
    face: Face

    @property
    def counter(self) -> tuple[str, str]:
        return state.tie_counter(self.out.kind.key, self.other.id)


@dataclass(frozen=True)
class TieList:
    kind: rules.TieKind
    heading: str
    unfolded: list[Tie]
    folded: list[Tie]


def within_reach(world: World, sheet: Sheet) -> list[Sheet]:
    """Those toward whom a new tie can run, the party first."""
    npcs = (each for each in world.sheets.values() if each.npc and not each.shared)
    return [each for each in (*world.pcs, *npcs) if each.id != sheet.id]


def tie_lists(game: Game, world: World, sheet: Sheet, faces: Mapping[Actor, Face]) -> list[TieList]:
    """Only ties that someone holds, except that bonds run between all of the party."""
    party, found = {each.id for each in world.pcs}, []
    others = [each for each in world.sheets.values() if each.id != sheet.id]
    others.sort(key=lambda each: each.id not in party)
    for kind in game.every_tie:
        is_bond = (kind.key, kind.form) == (rules.BOND, "count")
        every = (
            Tie(o, Strand.of(kind, sheet, o), Strand.of(kind, o, sheet), faces.get(o.id, Face()))
            for o in others
        )
        ties = [
            tie
            for tie in every
            if tie.out.value or tie.back.value or (is_bond and {sheet.id, tie.other.id} <= party)
        ]
        if ties:
            heading = kind.label if kind in game.tie_kinds else _("Bonds")
            found.append(TieList(kind, heading, ties[:MOST_UNFOLDED], ties[MOST_UNFOLDED:]))
    return found
