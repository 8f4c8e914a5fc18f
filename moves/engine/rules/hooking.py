"""What hooks make of the move that they join."""

from collections.abc import Iterable, Iterator

from .game import Game
from .keys import find
from .moves import Move, Outcome
from .outcomes import bands_of, outcomes_of


def changed_by(game: Game, move: Move, hooks: Iterable[Move]) -> Move:
    """With the hooks' dice and outcomes. Their other steps and options join it as it runs."""
    if not (joined := list(hooks) if move.roll else []):
        return move
    added = [outcome for hook in joined for outcome in hook.outcomes]
    changed = move.but(
        dice=next((hook.dice for hook in reversed(joined) if hook.dice), move.dice),
        outcomes=[_joined(own, added) for own in move.outcomes],
    )
    if reach := find(added, "critical"):
        criticals = (_joined(each, added) for each in _new_criticals(game, changed, reach))
        return changed.but(outcomes=(*changed.outcomes, *criticals))
    return changed


def _joined(own: Outcome, added: Iterable[Outcome]) -> Outcome:
    for each in (outcome for outcome in added if outcome.key == own.key):
        if each.instead:
            own = own.but(text=each.text or own.text, steps=each.steps, usual_miss=each.usual_miss)
        else:
            own = own.but(text=f"{own.text} {each.text}".strip(), steps=(*own.steps, *each.steps))
    return own


def _new_criticals(game: Game, move: Move, reach: Outcome) -> Iterator[Outcome]:
    """One is the top of a success, so a move on which the highest totals fail gets none."""
    for form in ("plain", "variant") if game.variant_field else ("always",):
        variant = form == "variant"
        own = outcomes_of(move, variant=variant)
        band = find(bands_of(game, move, variant=variant), "success")
        if band and band.high is None and "critical" not in own:
            yield own["success"].but(
                when=form, **reach.model_dump(include={"key", "low", "high", "top_faces"})
            )
