"""What the GM sets in motion, outside any move."""

from collections.abc import Collection, Iterable, Sequence

from ..base import RefusalError
from ..dice import is_pool
from ..kinds import Offer, Remind, end_modifiers
from ..queries.further_rolls import result_of
from ..queries.needs import unmet_need
from ..rules import Move, RollTable, find
from ..state import (
    TABLE,
    Act,
    Actor,
    Dial,
    Modifier,
    SetClock,
    SetScene,
    Stage,
    Task,
    effect_label,
    terms_of,
)
from ..turns import Turn, ledger, tasks
from ..wording import _, about, listed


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


def ill_suited_reminder() -> Remind:
    return Remind(kind="remind", text=_("it was ill-suited, so add some trouble"))


def flag_ill_suited(turn: Turn, index: int) -> None:
    """The dice stand. Flagging again takes the flag away."""
    act = _rolled_act(turn, index)
    if not turn.game.ill_suited:
        raise RefusalError(_("This game has no such rule."))
    act.ill_suited = not act.ill_suited
    reminder = ill_suited_reminder()
    if act.ill_suited:
        turn.fork(tasks([reminder], index, act.actor))
    else:
        flagged = Task(step=reminder, act=index, subject=act.actor)
        turn.play.drop_prompts(lambda prompt: prompt.task == flagged)


def suggest(turn: Turn, index: int, move_key: str) -> None:
    """Only a suggestion: the player has the last word on what they roll."""
    act, move = _rolled_act(turn, index), _askable(turn, move_key)
    text = _("The %(gm)s suggests %(move)s") % {"gm": turn.game.gm_word, "move": move.name}
    turn.say(index, text, tone="ruling")
    turn.fork(tasks([Offer(kind="offer", move=move.key, text=text)], index, act.actor))


def request(turn: Turn, move_key: str, characters: Collection[Actor], words: str) -> None:
    """Ask for a move. Those whose sheets don't allow it are left out."""
    turn.require_gm()
    move, gm = _askable(turn, move_key), turn.game.gm_word
    able = [key for key in characters if turn.is_pc(key) and not unmet_need(turn, move, key)]
    if not able:
        raise RefusalError(_("Nobody whom you asked can make %s.") % move.name)
    turn.play.title = _("The %(gm)s asks for %(move)s") % {"gm": gm, "move": move.name}
    turn.say(None, ", ".join(map(turn.name, able)), words=words)
    for key in able:
        task = Task(step=Offer(kind="offer", move=move.key), act=None, subject=key)
        turn.ask("move", key, turn.play.title, task)


def grant(turn: Turn, owners: Collection[Actor], modifier: Modifier, count: int) -> None:
    turn.require_gm()
    if not owners or any(key != TABLE and key not in turn.world.sheets for key in owners):
        raise RefusalError(_("That character isn't at this table."))
    for key in modifier.moves:
        turn.game.require_move(key)
    if modifier.stat and not find(turn.game.stats, modifier.stat):
        raise RefusalError(_("This game has no “%s”.") % modifier.stat)
    effect = effect_label(modifier.effect, modifier.amount, pool=is_pool(turn.game.dice))
    terms = listed([effect, terms_of(turn.game, modifier)])
    for owner in owners:
        ledger.grant(turn, None, owner, modifier, count, terms)


def set_clock(turn: Turn, key: str, after: Dial, steps: Iterable[str] = ()) -> None:
    """`steps` are those of its countdown that this reaches."""
    turn.require_gm()
    before = turn.world.clocks[key]
    if not turn.change(SetClock(owner=TABLE, clock=key, before=before, after=after)):
        return
    values = {"name": after.name, "was": before.filled, "now": after.filled, "size": after.size}
    if after.secret == before.secret:
        turn.say(None, _("%(name)s: %(was)d → %(now)d of %(size)d") % values, tone="effect")
    elif after.secret:
        turn.say(None, _("“%s” is out of sight") % after.name)
    else:
        turn.say(None, _("A clock appears: “%(name)s”, at %(now)d of %(size)d") % values)
    for words in steps:
        turn.say(None, words, tone="narration")
    if after.is_seen_full and not before.is_seen_full:
        turn.say(None, _("The clock “%s” is full") % after.name, tone="ruling")


def unsay(turn: Turn, steps: Collection[str]) -> None:
    """Strike these steps of a countdown from the play whose tick reached them."""
    turn.require_gm()
    turn.play.lines = [
        line.but(struck=True) if line.tone == "narration" and line.text in steps else line
        for line in turn.play.lines
    ]


def announce(turn: Turn, npc: Actor) -> None:
    turn.require_gm()
    turn.play.title, turn.play.brings_in = _("%s enters the scene") % turn.name(npc), npc


def _tell(turn: Turn, text: str) -> None:
    if turn.play.title:
        turn.say(None, text)
    else:
        turn.play.title = text


def stage(turn: Turn, npcs: Sequence[Actor], called: str, page: str, *, first: bool) -> None:
    turn.require_gm()
    wording = _("%s enter the scene") if len(npcs) > 1 else _("%s enters the scene")
    _tell(turn, wording % called)
    for npc in npcs:
        turn.change(Stage(owner=npc, page=page, first=first))


def unstage(turn: Turn, npcs: Sequence[Actor], called: str) -> None:
    turn.require_gm()
    if npcs:
        wording = _("%s leave the scene") if len(npcs) > 1 else _("%s leaves the scene")
        _tell(turn, wording % called)
    for npc in npcs:
        turn.change(Stage(owner=npc, gained=False))


def show_page(turn: Turn, name: str, *, shown: bool) -> None:
    turn.require_gm()
    _tell(turn, (_("A handout: %s") if shown else _("“%s” is out of sight")) % name)


def roll_on(turn: Turn, table: RollTable) -> None:
    turn.require_gm()
    total, dice, _rows = drawn = table.draw(turn.die)
    words = result_of(turn.game, table, drawn, turn.die)
    turn.play.title, turn.play.drawn_from = table.title, table.key
    # A single die shows the number already.
    turn.say(None, about(str(total), words) if dice[1:] else words, tone="answer", dice=dice)


def end_scene(turn: Turn) -> None:
    turn.require_gm()
    turn.play.title = _("The scene ends")
    end_modifiers(turn, None, {"scene"})


def begin_scene(turn: Turn, title: str, last: str) -> None:
    """It ends the last one. With no title, that is all that it does."""
    end_scene(turn)
    turn.change(SetScene(owner=TABLE, before=last, after=title))
    if title:
        turn.play.title = turn.play.scene = title


def end_night(turn: Turn) -> None:
    turn.require_gm()
    turn.play.title = _("The night ends")
    end_modifiers(turn, None, {"scene", "night"})
