"""Games of a chosen size, in which the sample characters make the same rolls."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from moves.engine import rules

COMMON_SHARE = 0.07
"""Of the moves that a large game adds, those that every character has."""


def _core(game: rules.Game) -> list[rules.Move]:
    """The common moves, and those that the samples start with."""
    played = {"", *(sample.playbook for sample in game.samples)}
    return [move for move in game.moves if move.playbook in played and not move.taken]


def _copies(moves: Sequence[rules.Move]) -> Iterator[rules.Move]:
    for number in count(2):
        for move in moves:
            yield move.but(key=f"{move.key}-{number}", name=f"{move.name} {number}")


def of_size(game: rules.Game, size: int) -> rules.Game:
    """A large one is shaped like an import: mostly playbook moves, of which a third are hooks."""
    core = _core(game)
    others = [move for move in game.moves if move not in core]
    if size < len(game.moves):
        alone = (move for move in others if move.taken and move.use == "hook")
        added = list(islice(alone, size - len(core)))
    else:
        common = [move for move in core if move.use == "player" and not move.playbook]
        learned = [move for move in others if move.taken]
        added = [*others, *islice(_copies(common), round(COMMON_SHARE * (size - len(game.moves))))]
        added += islice(_copies(learned), size - len(core) - len(added))
    gone = {move.key for move in others if move not in added}
    parts = {
        name: [part for part in getattr(game, name) if gone.isdisjoint(part.comes_with)]
        for name in ("tracks", "conditions", "fields")
    }
    fields = {"", *(field.key for field in parts["fields"])}
    parts["items"] = [item for item in game.items if item.field in fields]
    return game.but(key=f"moves-{size}", name=f"{size} moves", moves=[*core, *added], **parts)
