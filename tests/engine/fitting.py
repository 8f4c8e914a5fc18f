"""Worlds in which the characters own moves, and have what those moves need."""

from dataclasses import replace

from moves.engine import Entry, Sheet, carrying, kinds, state

from .table import NPC, PCS, ready_world

TEAM = "Team"
FORTUNES = ("middling", "rich", "poor")
"""No one sheet can take every option: some spend what it has, and some need room for more."""
TEAM_FORTUNES = ("brimming", "struggling", "hoarding")
"""For what only a shared sheet's extremes allow, or only a want of tokens."""
PLENTY = 6


def prerequisites(game, moves):
    needed = [game.moves_by_key[key] for m in moves for key in (m.requires, m.replaces) if key]
    return [*needed, *prerequisites(game, needed)] if needed else []


def fitted_world(game, moves, fortune):
    """Every PC owns these moves, and the table has a shared sheet if the game has any."""
    world, moves = ready_world(game), [*moves, *prerequisites(game, moves)]
    sheets = dict(with_team(game, world, moves, fortune).sheets)
    team_fortune, fortune = fortune, _personal(fortune)
    for name in PCS:
        sheet = _owning(game, sheets[name], moves)
        sheets[name] = sheet.but(
            tracks=_tracks(game, sheet, moves, fortune),
            things=_things(game, sheet, fortune),
            fields=_fields(game, fortune),
            modifiers=() if team_fortune == "struggling" else sheet.modifiers,
            injuries=_injuries(game, sheet, fortune),
            progress=_progress(game, sheet, fortune),
            **_ties(game, sheet, fortune),
        )
    return replace(world, sheets=sheets)


def with_team(game, world, moves=(), fortune="middling"):
    """The same world, if the game has no shared playbook."""
    if not (teams := [playbook.key for playbook in game.playbooks if playbook.shared]):
        return world
    team = Sheet(id=TEAM, name=TEAM, npc=True, shared=True, playbook=teams[0])
    team = team.but(
        tracks=_tracks(game, team, moves, fortune),
        things=_things(game, team, _personal(fortune)),
        fields=_fields(game, _personal(fortune)),
    )
    return replace(world, sheets={**world.sheets, TEAM: team})


def _personal(fortune):
    return {"brimming": "middling", "struggling": "rich", "hoarding": "rich"}.get(fortune, fortune)


def _owning(game, sheet, moves):
    """With the playbooks' tracks and lists, and none of their other moves to get in the way."""
    named = [Entry(name=m.hook_entry, stat=game.stats[0].key) for m in moves if m.hook_entry]
    is_advance = moves[0].use in ("advance", "creation")
    return sheet.but(
        playbook=playbook_for(game, moves[0]) if is_advance else "",
        former_playbooks=[move.playbook for move in moves if move.playbook],
        moves=sorted({move.key for move in moves if move.can_be_owned}),
        entries={key: (*held, *dict.fromkeys(named)) for key, held in sheet.entries.items()},
    )


def playbook_for(game, move):
    return move.playbook or next((each.key for each in game.playbooks if not each.shared), "")


def _tracks(game, sheet, moves, fortune):
    values = {}
    for track in filter(sheet.has, game.tracks):
        most = sheet.most(track) or PLENTY
        # A track whose filling opens a move is never found full.
        highest = most - bool(track.when_full)
        values[track.key] = {
            "middling": (most + 1) // 2,
            "rich": highest,
            "poor": 0,
            "brimming": (most if track.when_full else most - 1) if track.most else 99,
            "struggling": most if track.when_full else 0,
            "hoarding": 0 if track.most else 99,
        }[fortune]
        if track.damage == "lowers":
            values[track.key] = most
    for move in reversed(moves):
        if move.needs_track in values:
            least = max(values[move.needs_track], move.needs_at_least or 0)
            most = 1 if move.needs_below_half else move.needs_at_most
            values[move.needs_track] = least if most is None else min(least, most)
    return values


def _things(game, sheet, fortune):
    """Nothing when poor. Otherwise all that they can hold, with one half or the other in use."""
    items = [item for item in game.items if carrying.can_hold(game, sheet, item)]
    for place, item in enumerate(items if fortune != "poor" else ()):
        thing = carrying.thing_from(game, sheet, item, f"{sheet.id}/{item.key}")
        in_use = place % 2 == FORTUNES.index(fortune) and sheet.has_free(item.slot)
        sheet = sheet.but(things=(*sheet.things, thing.but(in_use=in_use)))
    return state.in_order(sheet.things)


def _injuries(game, sheet, fortune):
    """When poor, the worst that there is."""
    slots = [field for field in game.fields if field.levels and fortune == "poor"]
    return [
        kinds.injuries.Injury(
            id=f"{sheet.id}/{field.key}", field=field.key, level=len(field.levels)
        )
        for field in slots
    ]


def _progress(game, sheet, fortune):
    """None when poor. Otherwise all are half full: one in each list, and when rich a second."""
    tracks = []
    for listing in filter(sheet.has, game.progress_lists if fortune != "poor" else ()):
        added = () if listing.closed else ("One", "Two")[: 1 + (fortune == "rich")]
        rank = next(iter(listing.ranks), "")
        for name in (*listing.always, *added):
            gauge = kinds.progress.Gauge.of(
                game, sheet.id, kinds.progress.standing(listing, name).but(rank=rank)
            )
            tracks.append(gauge.moved(gauge.size // 2))
    return kinds.progress.progress_in_order(tracks)


def _fields(game, fortune):
    place = FORTUNES.index(fortune)
    choices = {field.key: (*field.choices, "") for field in game.fields if field.choices}
    return {key: values[min(place, len(values) - 1)] for key, values in choices.items()}


def _ties(game, sheet, fortune):
    groups = {"bonds": {}, "ties": {}, "tie_words": {}}
    others = [name for name in (*PCS, NPC) if name != sheet.id and fortune != "poor"]
    for kind in game.every_tie:
        for other in others:
            if kind.form == "words":
                groups["tie_words"][state.tie_key(kind.key, other)] = "As I said"
            else:
                group, key = state.tie_counter(kind.key, other)
                groups[group][key] = kind.most if kind.form == "count" else 1
    return groups


def whole(game, sheet):
    """A sheet by its values, for which a stored default and a missing one are the same."""
    tracks = list(filter(sheet.has, game.tracks))
    return sheet.model_dump() | {
        "stats": {stat.key: sheet.stats.get(stat.key, 0) for stat in game.stats},
        "tracks": {track.key: sheet.value(track) for track in tracks},
        "maxima": {track.key: sheet.most(track) for track in tracks},
        "bonds": {key: bond for key, bond in sheet.bonds.items() if bond},
        "fields": {field.key: sheet.text(field) for field in game.fields},
        "entries": {key: entries for key, entries in sheet.entries.items() if entries},
        "modifiers": set(sheet.modifiers),
    }


def wholes(game, world):
    return {key: whole(game, sheet) for key, sheet in world.sheets.items()}, set(world.modifiers)
