"""Turns a scene's cast into sheets. A character's name is also their id."""

from django.utils.translation import gettext as _

from moves.engine import Entry, Game, Sheet, World, rules, state

from .scenes import FieldValue, Scene, SceneError, SheetValues


def world_of(game: Game, scene: Scene) -> World:
    cast = scene.cast.items()
    return World({name: _sheet(game, name, values or SheetValues()) for name, values in cast})


def _sheet(game: Game, name: str, values: SheetValues) -> Sheet:
    kinds = {kind.key: kind for kind in game.modifiers}
    fields = [(each, values.fields[each.key]) for each in game.fields if each.key in values.fields]
    marks: dict[str, state.Mark] = dict.fromkeys(values.conditions, "marked")
    marks |= dict.fromkeys(values.locked, "locked")
    raised = {
        track.key: values.tracks[track.key]
        for track in game.tracks
        if track.own_most and track.most and values.tracks.get(track.key, 0) > track.most
    }
    sheet = Sheet(
        id=name,
        name=name,
        npc=values.npc,
        playbook=values.playbook,
        stats=values.stats,
        tracks=values.tracks,
        maxima=raised | values.maxima,
        bonds=values.bonds,
        conditions=marks,
        special=tuple(values.special),
        fields={each.key: str(value or "") for each, value in fields if each.kind != "entries"},
        entries={each.key: _entries(each, v) for each, v in fields if each.kind == "entries"},
        modifiers=tuple(
            state.modifier_from(kinds[key], f"{name}/{place}", "")
            for place, key in enumerate(values.modifiers)
        ),
    )
    _check_fit(game, sheet, values)
    return sheet


def _entries(field: rules.SheetField, value: FieldValue) -> tuple[Entry, ...]:
    if isinstance(value, dict):
        costs = {preset.name: preset.cost for preset in field.presets}
        named = value.items()
        return tuple(Entry(name=name, stat=stat, cost=costs.get(name, "")) for name, stat in named)
    if not value:
        return ()
    presets = (preset for preset in field.presets if preset.stat == value)
    return (next(presets, Entry(name=field.label, stat=value, cost=field.cost_label)),)


def _check_fit(game: Game, sheet: Sheet, values: SheetValues) -> None:
    """The engine would quietly ignore these, and the scene would test something else."""
    route = ("cast", sheet.name)
    lack = _("an NPC has no “%(key)s”.") if sheet.npc else _("a %(character)s has no “%(key)s”.")
    for parts, given in ((game.tracks, values.tracks), (game.fields, values.fields)):
        for part in parts:
            if part.key in given and not sheet.has(part):
                where = (*route, "tracks" if given is values.tracks else part.key)
                raise SceneError(where, lack % {"character": game.character_word, "key": part.key})
    for track in game.tracks:
        if track.key in values.tracks and sheet.value(track) != values.tracks[track.key]:
            details = {"key": track.key, "most": sheet.most(track)}
            raise SceneError((*route, "tracks"), _("“%(key)s” can be %(most)s at most.") % details)
    if any(bond > game.bond_most for bond in values.bonds.values()):
        raise SceneError((*route, "bonds"), _("a bond can be %d at most.") % game.bond_most)
    if both := sorted({*values.conditions} & {*values.locked}):
        raise SceneError((*route, "locked"), _("“%s” can't be both marked and locked.") % both[0])
