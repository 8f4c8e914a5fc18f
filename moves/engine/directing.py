"""What the GM sets in motion, outside any move."""

from . import steps
from .base import RefusalError
from .base import gettext as _
from .rules import Move
from .state import Act, Task
from .turn import Turn, tasks


def _rolled_act(turn: Turn, index: int) -> Act:
    turn.require_gm()
    act = turn.play.acts[index] if 0 <= index < len(turn.play.acts) else None
    if act is None or act.roll is None or turn.play.ended:
        raise RefusalError(_("There is no roll here to change."))
    return act


def _askable(turn: Turn, key: str) -> Move:
    move = turn.game.moves_by_key.get(key)
    if move is None or move.use not in ("player", "offered"):
        raise RefusalError(_("A player can't be asked for “%s”.") % (move.name if move else key))
    return move


def flag_ill_suited(turn: Turn, index: int) -> None:
    """The dice stand. Flagging again takes the flag away."""
    act = _rolled_act(turn, index)
    if not turn.game.ill_suited:
        raise RefusalError(_("This game has no such rule."))
    act.ill_suited = not act.ill_suited
    reminder = steps.Remind(kind="remind", text=_("it was ill-suited, so add some trouble"))
    if act.ill_suited:
        turn.fork(tasks([reminder], index, act.actor))
    else:
        flagged = Task(step=reminder, act=index, subject=act.actor)
        turn.play.prompts = [prompt for prompt in turn.play.prompts if prompt.task != flagged]


def suggest(turn: Turn, index: int, move_key: str) -> None:
    """Only a suggestion: the player has the last word on what they roll."""
    act, move = _rolled_act(turn, index), _askable(turn, move_key)
    text = _("The %(gm)s suggests %(move)s") % {"gm": turn.game.gm_word, "move": move.name}
    turn.say(index, text, tone="ruling")
    turn.fork(tasks([steps.Offer(kind="offer", move=move.key, text=text)], index, act.actor))
