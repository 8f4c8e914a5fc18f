"""Sample characters who have whatever a move needs."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from characters.creation import sheet_from
from moves.engine import TABLE, Actor, Entry, Game, Move, Sheet, World, find, kinds, rules, state

LEAD, PARTNER = Actor("1"), Actor("2")


def cast(game: Game, roles: dict[Actor, Sequence[Move]], rating: int) -> World:
    """`roles` gives the moves that each of the two must be able to make."""
    stand_ins = (rules.Sample(name=_("First sample")), rules.Sample(name=_("Second sample")))
    samples = zip((LEAD, PARTNER), (*game.samples, *stand_ins), strict=False)
    world = World(
        {key: _sheet(game, key, sample, roles.get(key, ()), rating) for key, sample in samples},
        real_dice=False,
    )
    for key, moves in roles.items():
        other = PARTNER if key == LEAD else LEAD
        for place, step in enumerate(_steps(moves)):
            if isinstance(step, kinds.Spend) and (kind := find(game.modifiers, step.modifier)):
                owner = {"table": TABLE, "target": other}.get(step.who, key)
                token = state.modifier_from(kind, f"sample-{key}-{place}", _("Sample"))
                world = world.with_modifiers(owner, (*world.modifiers_of(owner), token))
    return world


def _steps(moves: Sequence[Move]) -> Iterator[rules.Step]:
    return (step for move in moves for step in move.every_step())


def _sheet(
    game: Game, key: Actor, sample: rules.Sample, moves: Sequence[Move], rating: int
) -> Sheet:
    sheet = sheet_from(sample)
    options = [option for move in moves for option in move.every_option()]
    needed = {game.variant_field, *(move.needs_field for move in moves)}
    needed |= {option.needs_field for option in options}
    entries, fields = dict(sheet.entries), dict(sheet.fields)
    for field in (field for field in game.fields if field.key in needed):
        if field.kind == "entries" and not entries.get(field.key):
            made_up = Entry(name=field.label, stat=game.stats[0].key if game.stats else "")
            entries[field.key] = field.presets[:1] or (made_up,)
        elif field.kind != "entries" and not sheet.text(field):
            fields[field.key] = field.choices[0] if field.choices else "1"
    tracks = _tracks(game, sheet, moves, rating)
    return sheet.model_copy(
        update={
            "id": key,
            "playbook": next((move.playbook for move in moves if move.playbook), sheet.playbook),
            "stats": {stat.key: rating for stat in game.stats},
            "conditions": _conditions(game, moves, rating),
            "tracks": tracks,
            "maxima": sheet.maxima
            | {
                track.key: tracks[track.key]
                for track in game.tracks
                if track.own_most and 0 < (sheet.most(track) or 0) < tracks[track.key]
            },
            "entries": entries,
            "fields": fields,
        }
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
    return {condition.key: "marked" for condition in game.conditions[:count]}


def _tracks(game: Game, sheet: Sheet, moves: Sequence[Move], rating: int) -> dict[str, int]:
    values = {track.key: sheet.value(track) for track in game.tracks}
    for step in _steps(moves):
        if isinstance(step, kinds.ChangeTrack) and step.change in ("by", "place"):
            values[step.track] = max(values[step.track], -step.amount)
    for move in moves:
        if move.roll and move.roll.rating == "track":
            values[move.roll.track] = max(rating, 0)
        if move.needs_track and move.needs_at_least is not None:
            values[move.needs_track] = max(values[move.needs_track], move.needs_at_least)
        if move.needs_track and move.needs_at_most is not None:
            values[move.needs_track] = min(values[move.needs_track], move.needs_at_most)
    return values
