"""The GM deals a consequence that its player may answer: after a roll, or with none."""

from typing import Literal

from pydantic import Field

from ..base import Frozen, RefusalError
from ..kinds import ChangeTrack, stakes
from ..kinds.complications import Complicate
from ..kinds.injuries import Injure
from ..kinds.stakes import ShiftStakes
from ..kinds.threats import Lessen, Threat, moves_with, resisting_stats
from ..kinds.ticking import Tick
from ..queries import Situation
from ..rules import Game, SheetField, Step, Track, find
from ..state import GM, Act, Actor, Sheet
from ..state.plays import UNROLLED
from ..turns import Turn, tasks
from ..wording import _
from . import consequences

Form = Literal["injury", "complication", "clock", "track", "effect", "position"]
MOST_SHIFT = 9


class Dealt(Frozen):
    """A consequence as the GM gives it."""

    form: Form
    on: Actor
    amount: int = Field(1, ge=1, le=12)
    key: str = ""
    """Of the field, the clock or the track."""
    words: str = ""
    countdown: tuple[tuple[int, str], ...] = ()
    stat: str = ""
    """What it is resisted with. Blank leaves that to the player."""
    relief: int = Field(1, ge=0)
    """How far resisting goes. 0 is all the way."""
    can_be_blocked: bool = True


def can_be_resisted(game: Game) -> bool:
    return bool(moves_with(game, Lessen))


def is_in_use(game: Game) -> bool:
    has_a_place = any(f.levels for f in game.fields) or any(t.dealt for t in game.tracks)
    return has_a_place or can_be_resisted(game)


def stats_for(game: Game) -> dict[str, str]:
    return {key: game.stat_label(key) for key in resisting_stats(game)}


def slot_fields(game: Game, sheet: Sheet) -> list[SheetField]:
    return [field for field in game.fields if field.levels and sheet.has(field)]


def burdens(situation: Situation, sheet: Sheet) -> list[Track]:
    """Theirs, and the shared sheets'."""
    dealt = (track for track in situation.game.tracks if track.dealt)
    return [track for track in dealt if situation.world.keeper_of(track, sheet).has(track)]


def _blow(turn: Turn, index: int, sheet: Sheet, dealt: Dealt) -> Step:
    """`index` is the act on which it hangs."""
    amount, key, words = dealt.amount, dealt.key, dealt.words
    match dealt.form:
        case "injury":
            fields = (each for each in slot_fields(turn.game, sheet) if key in ("", each.key))
            if (field := next(fields, None)) and amount <= len(field.levels) + 1:
                return Injure(kind="injure", field=field.key, amount=amount, text=words)
        case "complication" if amount <= len(Complicate.GRADES):
            return Complicate(kind="complicate", amount=amount, text=words)
        case "clock":
            Tick.require_room(turn, key)
            return Tick(kind="tick", clock=key, amount=amount, countdown=dealt.countdown)
        case "track" if track := find(burdens(turn, sheet), key):
            who = "self" if sheet.has(track) else "shared"
            return ChangeTrack(kind="track", who=who, track=key, amount=amount)
        case "effect" | "position" if amount <= MOST_SHIFT and stakes.level(
            turn, index, dealt.form
        ):
            source = words or _("A consequence")
            return ShiftStakes(kind="shift_stakes", scale=dealt.form, amount=-amount, text=source)
    raise RefusalError(_("That consequence can't be dealt here."))


def _without_a_roll(turn: Turn, sheet: Sheet) -> int:
    act = Act(move=UNROLLED.key, rule=UNROLLED, actor=GM, actor_name=turn.name(GM))
    return turn.add_act(act.but(target=sheet.id, target_name=sheet.name))


def deal(turn: Turn, index: int | None, dealt: Dealt) -> None:
    """`index` is the roll that it answers. With none, the turn's play must be a new one."""
    turn.require_gm()
    if not turn.is_pc(dealt.on):
        raise RefusalError(_("That character isn't at this table."))
    if dealt.stat and dealt.stat not in resisting_stats(turn.game):
        raise RefusalError(_("“%s” isn't one of the choices.") % dealt.stat)
    sheet = turn.world.sheets[dealt.on]
    if index is None:
        index = _without_a_roll(turn, sheet)
    else:
        consequences.begin(turn, index)
    blow = _blow(turn, index, sheet, dealt)
    if dealt.words and dealt.form in ("clock", "track"):
        turn.say(index, dealt.words, tone="narration")
    threat = Threat(
        kind="threat",
        id=next(turn.serials),
        blow=blow,
        stat=dealt.stat,
        relief=dealt.relief,
        can_be_blocked=dealt.can_be_blocked and dealt.form in ("injury", "complication"),
        is_of_the_roll=dealt.form in ("effect", "position"),
    )
    turn.fork(tasks([threat], index, sheet.id))
