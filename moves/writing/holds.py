"""Hold is spent with a move of its own, which a phone offers while some is held.

While a move is being written, what its hold buys is one of its lists.
"""

from django.utils.translation import gettext as _

from moves.engine import Game, Move, find, kinds, rules
from moves.keys import free_key

from .runs import SPENDS as SPENDS  # noqa: PLC0414
from .runs import aims
from .targets import NAMING

SHARED_HOLD = "hold"
"""The hold of the moves that don't list what theirs buys."""


def is_hold(kind: rules.ModifierKind) -> bool:
    return kind.effect == "token" and kind.key.partition("-")[0] == SHARED_HOLD


def holds_of(game: Game, move: Move) -> list[str]:
    given = (step.modifier for step in move.every_step() if isinstance(step, kinds.Grant))
    return [k for k in dict.fromkeys(given) if (kind := find(game.modifiers, k)) and is_hold(kind)]


def own_hold(game: Game, move: Move) -> str:
    return next((key for key in holds_of(game, move) if key != SHARED_HOLD), "")


def _spender(game: Game, hold: str) -> Move | None:
    spend = (kinds.Spend(kind="spend", modifier=hold),) if hold else None
    return next((m for m in game.moves if m.use == "offered" and m.start[:1] == spend), None)


def playbook_of(game: Game, move: Move) -> str:
    """Where a move is listed. One that spends hold is anyone's who holds some, so it names none."""
    first = move.start[0] if move.start and move.use == "offered" else None
    if move.playbook or not isinstance(first, kinds.Spend) or first.modifier == SHARED_HOLD:
        return move.playbook
    givers = {each.playbook for each in game.moves if first.modifier in holds_of(game, each)}
    return givers.pop() if len(givers) == 1 else ""


def _pick_of(spender: Move) -> kinds.Choose | None:
    return next((step for step in spender.start if isinstance(step, kinds.Choose)), None)


def with_spends(game: Game, move: Move) -> Move:
    spender = _spender(game, own_hold(game, move))
    if spender and spender is not move and (pick := _pick_of(spender)):
        options = tuple(map(_unaimed, spender.lists[pick.options]))
        return move.but(lists=move.lists | {SPENDS: options})
    return move


def apart(game: Game, move: Move, before: Move | None) -> list[Move]:
    """The move as it is stored, and then any move for spending that is new or changed."""
    options = move.lists.get(SPENDS, ())
    moves = [move.but(lists={name: each for name, each in move.lists.items() if name != SPENDS})]
    for hold in holds_of(game, move):
        own = options if hold == own_hold(game, move) else ()
        spender = _spender(game, hold)
        if spender is None and (own or before is None or hold not in holds_of(game, before)):
            spender = new_spender(move, hold)
            taken = {*game.moves_by_key, move.key}
            spender = spender.but(key=free_key(spender.name, taken, "move"))
        elif spender is None or not own or spender.key == move.key:
            continue
        moves.append(buying(spender, own) if own else spender)
    return moves


def new_spender(move: Move, hold: str) -> Move:
    is_shared = hold == SHARED_HOLD
    name = _("Spend hold") if is_shared else _("Spend hold: %s") % move.name
    return Move(
        key="new",
        name=name,
        trigger=_("When you spend 1 hold"),
        use="offered",
        start=(
            kinds.Spend(kind="spend", modifier=hold),
            kinds.Write(kind="write", text=_("What do you spend it on?")),
        ),
    )


def pool_spender(move: Move, track: rules.Track) -> Move:
    """For a move whose list is bought with the points of a track, as others' are with hold."""
    pay = kinds.ChangeTrack(kind="track", track=track.key, amount=-1, must_fit=True)
    return Move(
        key="new",
        name=_("Spend %(track)s: %(move)s") % {"track": track.label, "move": move.name},
        trigger=_("When you spend 1 %s") % track.label,
        use="offered",
        playbook=move.playbook,
        needs_track=track.key,
        needs_at_least=1,
        start=(pay.but(who="shared") if track.holders == "shared" else pay,),
    )


def buying(spender: Move, options: tuple[rules.Option, ...]) -> Move:
    if not any(isinstance(step, kinds.PickCharacter) for step in spender.start):
        options = tuple(map(_aimed, options))
    if pick := _pick_of(spender):
        return spender.but(lists=spender.lists | {pick.options: options})
    start = [spender.start[0], kinds.Choose(kind="choose", options="options")]
    return spender.but(start=start, lists={"options": options})


def _aimed(option: rules.Option) -> rules.Option:
    """An option that falls on someone else asks whom, once it is picked."""
    steps = option.steps
    is_named = any(isinstance(step, kinds.PickCharacter) for step in steps)
    return option.but(steps=(NAMING, *steps)) if any(map(aims, steps)) and not is_named else option


def _unaimed(option: rules.Option) -> rules.Option:
    bare = option.but(steps=option.steps[1:])
    return bare if _aimed(bare) == option else option
