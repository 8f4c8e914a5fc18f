"""Changes to sheets as the table sees them: applied, told in the log, and followed by any move
that they open."""

from .base import gettext as _
from .base import signed
from .changes import Count, Group, SetMark, SetModifier, SetSpecial, counter
from .rules import Game, find
from .sheets import Mark, Modifier, Sheet
from .turn import Turn


def _tell(turn: Turn, act: int | None, who: str, text: str) -> None:
    """A card already names its own actor."""
    own = act is not None and turn.play.acts[act].actor == who
    turn.say(act, text if own else f"{turn.name(who)}: {text}", tone="effect")


def moves_called_for(game: Game, was: Sheet, now: Sheet) -> list[str]:
    """The keys of the moves that the rules open when a sheet changes in this way."""
    if now.npc:
        return []
    keys = []
    for track in filter(now.has, game.tracks):
        before, after = was.value(track), now.value(track)
        if before < after == now.most(track):
            keys.append(track.when_full)
        if before == 0 < after:
            keys.append(track.when_restored)
    filled = was.conditions_that_are(game, "clear") and not now.conditions_that_are(game, "clear")
    # With every Condition locked, there would be nothing for that move to clear.
    if filled and now.conditions_that_are(game, "marked"):
        keys.append(game.conditions_full)
    return [key for key in keys if key]


def _follow_up(turn: Turn, act: int | None, was: Sheet) -> None:
    for key in moves_called_for(turn.game, was, turn.world.sheets[was.id]):
        turn.open(key, was.id, act)


def counter_label(turn: Turn, group: Group, key: str) -> str:
    if group == "stats":
        return turn.game.stat_label(key)
    if group == "bonds":
        return _("bond toward %s") % turn.name(key)
    track = find(turn.game.tracks, key)
    label = track.label if track else key
    return _("maximum %s") % label if group == "maxima" else label


def count(turn: Turn, act: int | None, who: str, group: Group, key: str, by: int) -> None:
    label = counter_label(turn, group, key)
    sheet = turn.world.sheets.get(who)
    found = counter(turn.game, sheet, group, key) if sheet else None
    if sheet is None or found is None:
        _tell(turn, act, who, f"{signed(by)} {label}")
        return
    before = found[0]
    if group == "maxima" and (track := counter(turn.game, turn.world.sheets[who], "tracks", key)):
        # Stored apart, so that undo brings back what a lower maximum cut off.
        excess = track[0] - max(before + by, 1)
        if excess > 0:
            count(turn, act, who, "tracks", key, -excess)
    landed = turn.change(Count(owner=who, act=act, group=group, key=key, by=by))
    if not isinstance(landed, Count):
        if act is not None and by:
            _tell(turn, act, who, _("%(what)s stays at %(n)d") % {"what": label, "n": before})
        return
    after = before + landed.by
    _tell(turn, act, who, f"{signed(landed.by)} {label} ({before} → {after})")
    if group == "tracks":
        _follow_up(turn, act, sheet)


def mark(turn: Turn, act: int | None, who: str, conditions: list[str], after: Mark) -> None:
    wording = {"marked": _("marks %s"), "clear": _("clears %s"), "locked": _("locks %s")}
    sheet, game = turn.world.sheets[who], turn.game
    for key in conditions:
        change = SetMark(owner=who, act=act, condition=key, before=sheet.mark(key), after=after)
        if turn.change(change):
            _tell(turn, act, who, wording[after] % game.condition_label(key))
    _follow_up(turn, act, sheet)


def special(turn: Turn, act: int | None, who: str, name: str, *, gained: bool = True) -> None:
    landed = turn.change(SetSpecial(owner=who, act=act, name=name, gained=gained))
    if landed or who not in turn.world.sheets:
        _tell(turn, act, who, (_("marks %s") if gained else _("clears %s")) % name)


def grant(turn: Turn, act: int | None, who: str, modifier: Modifier, amount: int = 1) -> None:
    copies = [modifier.model_copy(update={"id": next(turn.serials)}) for _copy in range(amount)]
    landed = [turn.change(SetModifier(owner=who, act=act, modifier=copy)) for copy in copies]
    label = modifier.label if amount == 1 else f"{modifier.label} ×{amount}"
    had_it = who in turn.world.sheets and not any(landed)
    _tell(turn, act, who, (_("still has “%s”") if had_it else _("gains “%s”")) % label)


def remove(turn: Turn, act: int | None, who: str, modifier: Modifier, wording: str) -> None:
    if turn.change(SetModifier(owner=who, act=act, modifier=modifier, gained=False)):
        _tell(turn, act, who, wording % modifier.label)
