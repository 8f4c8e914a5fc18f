"""The moves that a character has beyond the basic ones, worded for templates."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Game, Move, Sheet, Situation, find, needs, owning, state

from .display import MOST_PIPS


@dataclass(frozen=True)
class Owned:
    move: Move
    left: int | None
    record: tuple[state.Actor, str]
    """Who remembers its uses, and under which key."""

    @property
    def pips(self) -> list[bool]:
        count = self.move.uses if self.move.uses <= MOST_PIPS // 2 else 0
        return [place < (self.left or 0) for place in range(count)]

    @property
    def text(self) -> str:
        return f"{self.left}/{self.move.uses or 1}"

    @property
    def manner(self) -> str:
        if self.move.use == "trait" and self.move.group:
            return self.move.group
        if self.move.use == "trait" or (self.move.use == "hook" and self.move.always):
            return _("always on")
        return {"hook": _("a tick on a roll"), "help": _("help")}.get(self.move.use, "")


def _is_special(move: Move) -> bool:
    return move.can_be_owned and bool(move.playbook or move.taken) and not move.comes_with


def own_moves(situation: Situation, sheet: Sheet) -> list[Owned]:
    game = situation.game
    theirs = (move for move in game.moves if _is_special(move) and owning.owns(game, sheet, move))
    return [
        Owned(move, needs.uses_left(situation, move, sheet.id), needs.record_of(move, sheet.id))
        for move in (*theirs, *sheet.one_offs)
    ]


def givable(game: Game, sheet: Sheet) -> list[tuple[Move, str, bool]]:
    """Each with its playbook's name, and whether they have it. Their own playbook's come first."""
    moves = sorted(filter(_is_special, game.moves), key=lambda m: m.playbook != sheet.playbook)
    return [
        (
            move,
            getattr(find(game.playbooks, move.playbook), "label", ""),
            move.key in sheet.moves or owning.owns(game, sheet, move),
        )
        for move in moves
    ]
