"""Ties are made and broken, and the log tells of it."""

from ..rules import TieKind
from ..state import Actor, Count, Rewrite, tie_counter, tie_key
from ..wording import _
from . import ledger
from .turn import Turn


def change_tie(
    turn: Turn,
    act: int | None,
    who: Actor,
    kind: TieKind,
    toward: Actor,
    by: int,
    *,
    price: bool = False,
) -> None:
    """With an NPC who has no sheet, the log alone records it. A sentence can only be taken away."""
    label, (group, key) = turn.tie_label(kind.key, toward), tie_counter(kind.key, toward)
    told = (_("gains %s") if by > 0 else _("loses %s")) % label
    if who not in turn.world.sheets or toward not in turn.world.sheets:
        ledger.tell(turn, act, who, told)
    elif kind.form == "count":
        ledger.count(turn, act, who, group, key, by, price=price)
    elif kind.form == "words":
        write_tie(turn, act, who, kind, toward, "")
    elif turn.change(Count(owner=who, act=act, group=group, key=key, by=by, price=price)):
        ledger.tell(turn, act, who, told)
    elif act is not None and by > 0:
        ledger.tell(turn, act, who, _("has %s already") % label)


def write_tie(
    turn: Turn, act: int | None, who: Actor, kind: TieKind, toward: Actor, words: str
) -> None:
    sheet, key = turn.world.sheets[who], tie_key(kind.key, toward)
    before, label = sheet.tie_words.get(key, ""), turn.tie_label(kind.key, toward)
    change = Rewrite(owner=who, act=act, part="tie_words", key=key, before=before, after=words)
    if turn.change(change):
        ledger.tell(turn, act, who, label if words else _("loses %s") % label, words)
