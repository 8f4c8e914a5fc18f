"""Changes to sheets as the table sees them: applied, told in the log, and followed by any move
that they open."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..rules import Game, find
from ..state import TABLE, Actor, AnyChange, Mark, Modifier, Sheet
from ..state.changes import Count, Group, SetMark, SetModifier, SetSpecial, counter
from ..wording import _, about, amount_of, with_terms
from .turn import Turn


def tell(turn: Turn, act: int | None, who: Actor, text: str, words: str = "") -> None:
    """A card already names its own actor."""
    own = act is not None and turn.play.acts[act].actor == who
    turn.say(act, text if own else about(turn.name(who), text), tone="effect", words=words)


def filled(game: Game, was: Sheet, now: Sheet) -> Iterator[tuple[str, str]]:
    """The moves that open because something has become full, each with its track, if it is one."""
    for track in filter(now.has, game.tracks):
        if track.when_full and was.value(track) < now.value(track) == now.most(track):
            yield track.when_full, track.key
    last = was.conditions_that_are(game, "clear") and not now.conditions_that_are(game, "clear")
    # With every Condition locked, there would be nothing for that move to clear.
    if game.conditions_full and last and now.conditions_that_are(game, "marked"):
        yield game.conditions_full, ""


def called_for(game: Game, was: Sheet, now: Sheet) -> Iterator[tuple[str, str]]:
    """As `filled`, with every move that the rules open when a sheet changes in this way."""
    if now.npc and not now.shared:
        return
    for track in filter(now.has, game.tracks):
        if track.when_restored and was.value(track) <= 0 < now.value(track):
            yield track.when_restored, ""
    yield from filled(game, was, now)


def _follow_up(turn: Turn, act: int | None, was: Sheet) -> None:
    for key, track in called_for(turn.game, was, turn.world.sheets[was.id]):
        turn.open(key, was.id, act, track)


def _had_already(turn: Turn, change: Count | SetModifier) -> AnyChange | None:
    """Count toward this change what an amendment failed to take back of an earlier one."""
    had: Count | SetModifier
    left: list[Count]
    for place, earlier in enumerate(turn.play.unreturned):
        match change, earlier:
            case SetModifier(), SetModifier() if change.modifier.key == earlier.modifier.key:
                had, left = earlier, []
            case Count(), Count() if (change.group, change.key) == (earlier.group, earlier.key):
                if change.by * earlier.by <= 0:
                    continue
                by = min(change.by, earlier.by, key=abs)
                had = earlier.but(by=by)
                left = [earlier.but(by=earlier.by - by)] * (by != earlier.by)
            case _:
                continue
        if earlier.owner == change.owner:
            turn.play.unreturned[place : place + 1] = left
            turn.record(had.but(act=change.act))
            return had
    return None


def _rolled_over(turn: Turn, act: int | None, sheet: Sheet, key: str, by: int) -> bool:
    """Fill a track that starts again when it is full, if this is enough to."""
    track = turn.game.part("tracks", key)
    before, most = sheet.value(track), sheet.most(track)
    if not (track.rolls_over and most and before + by >= most):
        return False
    fills, after = divmod(before + by, most)
    turn.change(Count(owner=sheet.id, act=act, group="tracks", key=key, by=after - before))
    terms = _("%(old)d → full → %(new)d") % {"old": before, "new": after}
    tell(turn, act, sheet.id, with_terms(amount_of(by, track.label), terms))
    if (move := turn.game.moves_by_key.get(track.when_full)) and (sheet.shared or not sheet.npc):
        # At once, since the rest of the move may read what that one changes. A track that an undo
        # left full has opened it already.
        for _fill in range(fills - (before >= most)):
            turn.do_next(turn.begin(move, sheet.id, act))
    return True


def count(
    turn: Turn, act: int | None, who: Actor, group: Group, key: str, by: int, *, price: bool = False
) -> None:
    label = turn.counter_label(group, key)
    sheet = turn.world.sheets.get(who)
    found = counter(turn.game, sheet, group, key) if sheet else None
    if sheet is None or found is None:
        tell(turn, act, who, amount_of(by, label))
        return
    before = found[0]
    if group == "maxima" and (track := counter(turn.game, turn.world.sheets[who], "tracks", key)):
        # Stored apart, so that undo brings back what a lower maximum cut off.
        excess = track[0] - max(before + by, 1)
        if excess > 0:
            count(turn, act, who, "tracks", key, -excess)
    if group == "tracks" and by > 0 and _rolled_over(turn, act, sheet, key, by):
        return
    change = Count(owner=who, act=act, group=group, key=key, by=by, price=price)
    if isinstance(had := _had_already(turn, change), Count):
        tell(turn, act, who, _("%s was counted before the amendment") % amount_of(had.by, label))
        change = change.but(by=by - had.by)
    landed = turn.change(change)
    if not isinstance(landed, Count):
        full = find(turn.game.tracks, key) if group == "tracks" and change.by > 0 else None
        opens = full.when_full if full and (sheet.shared or not sheet.npc) else ""
        if opens or (act is not None and change.by):
            tell(turn, act, who, _("%(what)s stays at %(n)d") % {"what": label, "n": before})
        turn.open(opens, who, act, key)
        return
    after = before + landed.by
    tell(turn, act, who, with_terms(amount_of(landed.by, label), f"{before} → {after}"))
    if group == "tracks":
        _follow_up(turn, act, sheet)


def _make_room(turn: Turn, act: int | None, who: Actor, condition: str) -> None:
    """What a lower maximum cuts off is lost for good, and stored so that undo brings it back."""
    sheet = turn.world.sheets[who]
    for track in turn.game.tracks:
        is_lowered = condition in track.lowered_by and sheet.has(track)
        if is_lowered and 0 < sheet.value(track) == sheet.most(track):
            count(turn, act, who, "tracks", track.key, -1)


def mark(turn: Turn, act: int | None, who: Actor, conditions: list[str], after: Mark) -> None:
    wording = {"marked": _("marks %s"), "clear": _("clears %s"), "locked": _("locks %s")}
    sheet, game = turn.world.sheets[who], turn.game
    lacking = {each.key for each in game.conditions if not sheet.has(each)}
    for key in (each for each in conditions if after == "clear" or each not in lacking):
        change = SetMark(owner=who, act=act, condition=key, before=sheet.mark(key), after=after)
        if change.before == "clear" != after:
            _make_room(turn, act, who, key)
        if turn.change(change):
            tell(turn, act, who, wording[after] % game.condition_label(key))
    _follow_up(turn, act, sheet)


def special(turn: Turn, act: int | None, who: Actor, name: str, *, gained: bool = True) -> None:
    landed = turn.change(SetSpecial(owner=who, act=act, name=name, gained=gained))
    if landed or who not in turn.world.sheets:
        tell(turn, act, who, (_("marks %s") if gained else _("clears %s")) % name)
    elif gained and act is not None:
        tell(turn, act, who, _("has %s marked already") % name)


def several(label: str, amount: int) -> str:
    return label if amount == 1 else _("%(what)s ×%(n)d") % {"what": label, "n": amount}


def grant(
    turn: Turn, act: int | None, who: Actor, modifier: Modifier, amount: int = 1, terms: str = ""
) -> None:
    copies = [modifier.but(id=next(turn.serials)) for _copy in range(amount)]
    gains = [SetModifier(owner=who, act=act, modifier=copy) for copy in copies]
    new = [gain for gain in gains if not _had_already(turn, gain)]
    landed = sum(bool(turn.change(gain)) for gain in new)
    if not new:
        text = _("has had “%s” already") % modifier.label
    elif landed or (who != TABLE and who not in turn.world.sheets):
        text = with_terms(_("gains “%s”") % several(modifier.label, landed or amount), terms)
    else:
        text = _("still has “%s”") % modifier.label
    tell(turn, act, who, text)


def remove(turn: Turn, act: int | None, who: Actor, modifier: Modifier, wording: str) -> None:
    if turn.change(SetModifier(owner=who, act=act, modifier=modifier, gained=False)):
        tell(turn, act, who, wording % modifier.label)


def end(turn: Turn, act: int | None, who: Actor, modifiers: Iterable[Modifier]) -> None:
    """A pile is told once, and a mere record not at all."""
    piles = Counter[str]()
    for modifier in modifiers:
        turn.change(SetModifier(owner=who, act=act, modifier=modifier, gained=False, ended=True))
        piles[modifier.label] += not modifier.is_record
    for label, amount in (+piles).items():
        tell(turn, act, who, _("“%s” ends") % several(label, amount))
