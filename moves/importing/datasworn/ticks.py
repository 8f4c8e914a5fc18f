"""A bonus whose proviso only the player can judge, as a tick on the forms of its moves."""

from collections.abc import Sequence

from moves.engine import rules, signed

from .draft import Draft
from .markup import capitalised


def add_tick(
    draft: Draft,
    proviso: str,
    amount: int,
    moves: Sequence[str],
    **more: object,
) -> None:
    """Moves that word it alike share one."""
    bench, words = draft.bench, capitalised(draft.shown(proviso))
    key = bench.key("moves", f"if/{words}/{amount}", f"if {words}")
    is_taken = any(each.name == words and each.key != key for each in bench.every("moves"))
    name = f"{words} ({signed(amount)})" if is_taken else words
    hook = bench.added["moves"].get(key) or rules.Move(key=key, name=name, use="hook")
    start = [{"kind": "bonus", "amount": amount, "text": words}]
    hosts = list(dict.fromkeys((*hook.hooks_onto, *moves)))
    if hosts:
        bench.add("moves", hook.but(hooks_onto=hosts, start=start, **more))
