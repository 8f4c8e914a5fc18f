"""Sample characters who have whatever a move needs."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from characters.creation import ready_sheet, shared_sheet
from moves.engine import TABLE, Actor, Entry, Game, Move, Sheet, World, find, kinds, rules, state

from .equipping import progress_for, things_for, ties_for

LEAD, PARTNER, SHARED = Actor("1"), Actor("2"), Actor("3")


def cast(game: Game, roles: dict[Actor, Sequence[Move]], rating: int) -> World:
    """`roles` gives the moves that each of the two must be able to make."""
    stand_ins = (rules.Sample(name=_("First sample")), rules.Sample(name=_("Second sample")))
    samples = zip((LEAD, PARTNER), (*game.ready_characters, *stand_ins), strict=False)
    every = [move for moves in roles.values() for move in moves]
    sheets = {}
    for key, sample in samples:
        moves = roles.get(key, ())
        own = _playbook_of(game, moves, shared=False)
        made_up = own and rules.Sample(name=own.label, playbook=own.key)
        sheet = _fitted(game, ready_sheet(game, made_up or sample).but(id=key), moves, rating)
        sheets[key] = sheet.but(**ties_for(game, every, _other_than(key), rating))
    usual_team = next((playbook for playbook in game.playbooks if playbook.shared), None)
    if team := _playbook_of(game, every, shared=True) or usual_team:
        sheets[SHARED] = _fitted(game, shared_sheet(game, team).but(id=SHARED), every, rating)
    world = World(sheets, real_dice=False)
    for key, moves in roles.items():
        for place, step in enumerate(_steps(moves)):
            if isinstance(step, kinds.Spend) and (kind := find(game.modifiers, step.modifier)):
                owner = {"table": TABLE, "target": _other_than(key)}.get(step.who, key)
                ids = (f"sample-{key}-{place}-{n}" for n in range(step.amount))
                tokens = (state.modifier_from(kind, each, _("Sample")) for each in ids)
                world = world.with_modifiers(owner, (*world.modifiers_of(owner), *tokens))
    return world


def owner_of(game: Game, move: Move) -> Actor:
    return SHARED if _playbook_of(game, [move], shared=True) else LEAD


def _other_than(key: Actor) -> Actor:
    return PARTNER if key == LEAD else LEAD


def _playbook_of(game: Game, moves: Sequence[Move], *, shared: bool) -> rules.Playbook | None:
    named = filter(None, (find(game.playbooks, move.playbook) for move in moves))
    return next((playbook for playbook in named if playbook.shared == shared), None)


def _steps(moves: Sequence[Move]) -> Iterator[rules.Step]:
    return (step for move in moves for step in move.every_step())


def _needs(moves: Sequence[Move]) -> Iterator[kinds.Need]:
    """Only those that bar a whole move, since its options may need opposite things."""
    return (step for move in moves for step in move.start if isinstance(step, kinds.Need))


def _owning(game: Game, sheet: Sheet, moves: Sequence[Move]) -> Sheet:
    """With the moves that these build on, and whatever comes with their playbooks."""
    needed = (game.moves_by_key.get(key) for m in moves for key in (m.requires, m.replaces))
    keys = {*sheet.moves, *(move.key for move in (*moves, *needed) if move and move.can_be_owned)}
    others = {move.playbook for move in moves} - {"", sheet.playbook}
    return sheet.but(moves=sorted(keys), former_playbooks=sorted(others))


def _fitted(game: Game, sheet: Sheet, moves: Sequence[Move], rating: int) -> Sheet:
    sheet = _owning(game, sheet, moves)
    options = [option for move in moves for option in move.every_option()]
    needed = {game.variant_field, *(move.needs_field for move in moves)}
    needed |= {option.needs_field for option in options}
    named = next((move.hook_entry for move in moves if move.hook_entry), "")
    entries, fields = dict(sheet.entries), dict(sheet.fields)
    for field in (field for field in game.fields if field.key in needed):
        if field.kind == "entries" and (named or not entries.get(field.key)):
            made_up = Entry(name=named or field.label, stat=game.stats[0].key if game.stats else "")
            presets = [preset for preset in field.presets if named in ("", preset.name)]
            entries[field.key] = (*presets, made_up)[:1]
        elif field.kind != "entries" and not sheet.text(field):
            fields[field.key] = field.choices[0] if field.choices else "1"
    for step in reversed([*_steps(moves)]):
        if isinstance(step, kinds.Fill) and step.was:
            fields[step.field] = "" if step.was[0] == "-" else step.was[0]
    tracks = _tracks(game, sheet, moves, rating)
    outgrown = (t for t in game.tracks if t.own_most and 0 < (sheet.most(t) or 0) < tracks[t.key])
    return sheet.but(
        stats={stat.key: rating for stat in game.stats},
        conditions=_conditions(game, moves, rating),
        tracks=tracks,
        maxima=sheet.maxima | {track.key: tracks[track.key] for track in outgrown},
        entries=entries,
        fields=fields,
        things=things_for(game, sheet, moves),
        progress=progress_for(game, sheet, moves, rating),
    )


def _conditions(game: Game, moves: Sequence[Move], rating: int) -> dict[str, state.Mark]:
    """One to clear is marked only where it can't skew a roll."""
    rolls = [move.roll for move in moves if move.roll]
    clears = any(
        isinstance(step, kinds.ChangeCondition) and step.action in ("clear", "clear-all")
        for step in _steps(moves)
    )
    counted = any(roll.rating == "conditions" for roll in rolls)
    count = max(rating, 0) if counted else int(clears and not rolls)
    marked = {each.key for each in game.conditions[:count]} | {n.marked for n in _needs(moves)}
    marked -= {need.unmarked for need in _needs(moves)}
    return {condition.key: "marked" for condition in game.conditions if condition.key in marked}


def _tracks(game: Game, sheet: Sheet, moves: Sequence[Move], rating: int) -> dict[str, int]:
    values = {track.key: sheet.value(track) for track in game.tracks}
    for step in _steps(moves):
        if isinstance(step, kinds.ChangeTrack) and step.change in ("by", "place"):
            values[step.track] = max(values[step.track], -step.amount)
        elif isinstance(step, kinds.SwapDie) and step.track:
            values[step.track] = max(values[step.track], 1)
        elif isinstance(step, kinds.Pay):
            purse = step.track or step.or_else[0]
            values[purse] = max(values[purse], step.amount)
    for move in moves:
        if move.least_level:
            values[game.level_track] = max(values[game.level_track], move.least_level)
        if move.roll and move.roll.rating == "track":
            values[move.roll.track] = max(rating, 0)
        if move.needs_track and move.needs_at_least is not None:
            values[move.needs_track] = max(values[move.needs_track], move.needs_at_least)
        if move.needs_below_half and (track := find(game.tracks, move.needs_track)):
            values[track.key] = min(values[track.key], ((sheet.most(track) or 0) - 1) // 2)
        if move.needs_track and move.needs_at_most is not None:
            values[move.needs_track] = min(values[move.needs_track], move.needs_at_most)
    return _within_needs(game, sheet, moves, values)


def _within_needs(
    game: Game, sheet: Sheet, moves: Sequence[Move], tracks: dict[str, int]
) -> dict[str, int]:
    values = dict(tracks)
    for need in _needs(moves):
        if track := find(game.tracks, need.track):
            floor = sheet.most(track) if need.full else need.floor
            if floor is not None:
                values[track.key] = max(values[track.key], floor)
            if need.ceiling is not None:
                values[track.key] = min(values[track.key], need.ceiling)
    return values
