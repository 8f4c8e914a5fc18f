"""Characters for the sample table of a game that has no ready ones."""

from random import Random
from secrets import token_hex

from characters.creation import with_playbook
from characters.models import NAME_LENGTH
from moves.engine import (
    Actor,
    Game,
    Hand,
    Play,
    RefusalError,
    Sheet,
    StatRule,
    Turn,
    World,
    making,
    serials,
)

MOST = 10
_WHO = Actor("stand-in")


def stand_ins(game: Game) -> list[Sheet]:
    """One of each playbook, or else a few with none. Chance answers their questions."""
    random = Random(game.key)  # noqa: S311 - the same party each time
    cast = [(each.label, each.key) for each in game.playbooks if not each.shared][:MOST]
    cast = cast or [(name, "") for name in ("Ash", "Briar", "Cass")]
    return [_made(game, name[:NAME_LENGTH], playbook, random) for name, playbook in cast]


def _made(game: Game, name: str, playbook: str, random: Random) -> Sheet:
    stats = StatRule.of(game, playbook).at_random(random)
    world = World({_WHO: Sheet(id=_WHO, name=name, unfinished=True)})
    hand, draft = (
        Hand("", characters=frozenset([_WHO])),
        making.Draft(playbook=playbook, stats=stats),
    )
    ids = serials(f"ready{token_hex(4)}")
    turn = Turn(game, Play(), world, hand, lambda sides: random.randint(1, sides), ids)
    try:
        making.make(turn, _WHO, making.surprise(game, world, _WHO, hand, draft, random))
    except RefusalError:
        # The game's own starting numbers may fit none of its stats.
        return with_playbook(game, Sheet(id="", name=name, playbook=playbook, stats=stats))
    return turn.world.sheets[_WHO].but(id="")
