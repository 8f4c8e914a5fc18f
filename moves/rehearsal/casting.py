"""Turns a scene's cast into sheets. A character's name is also their id."""

from django.utils.translation import gettext as _

from moves.engine import Entry, Game, Sheet, World, find, rules, state

from .equipping import equipped
from .scenes import FieldValue, Scene, SceneError, SheetValues
from .threatening import injuries_of

_LISTS = ("entries", "slots")


def world_of(game: Game, scene: Scene) -> World:
    cast = scene.cast.items()
    clocks = {
        name: state.Dial(name=name, size=size, filled=0, secret=False)
        for name, size in scene.clocks.items()
    }
    sheets = {name: _sheet(game, name, values or SheetValues()) for name, values in cast}
    return World(sheets, clocks=clocks)


def _sheet(game: Game, name: str, values: SheetValues) -> Sheet:
    kinds = {kind.key: kind for kind in game.modifiers}
    fields = [(each, values.fields[each.key]) for each in game.fields if each.key in values.fields]
    marks: dict[str, state.Mark] = dict.fromkeys(values.conditions, "marked")
    marks |= dict.fromkeys(values.locked, "locked")
    held = values.holdings(game)
    playbook = find(game.playbooks, values.playbook) or rules.Playbook(key="none", label="")
    usual = {t.key: playbook.maxima.get(t.key, t.most) for t in game.tracks if t.own_most}
    raised = {key: n for key, n in values.tracks.items() if n > (usual.get(key) or n)}
    texts = {f.key: playbook.damage for f in game.fields if f.kind == "damage" and playbook.damage}
    texts |= {each.key: str(value or "") for each, value in fields if each.kind not in _LISTS}
    sheet = Sheet(
        id=name,
        name=name,
        npc=values.npc or playbook.shared or held.shared,
        shared=playbook.shared or held.shared,
        playbook=values.playbook,
        stats=values.stats,
        tracks=values.tracks,
        maxima=playbook.maxima | raised | values.maxima,
        bonds=values.bonds,
        conditions=marks,
        special=tuple(values.special),
        fields=texts,
        entries={each.key: _entries(each, v) for each, v in fields if each.kind == "entries"},
        modifiers=tuple(
            state.modifier_from(kinds[key], f"{name}/{place}", "")
            for place, key in enumerate(values.modifiers)
        ),
    )
    sheet = equipped(game, sheet.but(injuries=injuries_of(game, name, values)), held)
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
    given: list[tuple[rules.Track | rules.Condition | rules.SheetField, str]] = [
        *((part, "tracks") for part in game.tracks if part.key in values.tracks),
        *((part, "conditions") for part in game.conditions if part.key in sheet.conditions),
        *((part, part.key) for part in game.fields if part.key in values.fields),
    ]
    for part, where in given:
        if not sheet.has(part):
            message = lack % {"character": game.character_word, "key": part.key}
            raise SceneError((*route, where), message)
    for stat in game.stats:
        if stat.counts and values.stats.get(stat.key, n := sheet.stat(game, stat.key)) != n:
            names = {"key": stat.key, "from": ", ".join(stat.counts)}
            raise SceneError((*route, "stats"), _("“%(key)s” is worked out from %(from)s.") % names)
    for track in game.tracks:
        if track.key in values.tracks and sheet.value(track) != values.tracks[track.key]:
            details = {"key": track.key, "most": sheet.most(track)}
            raise SceneError((*route, "tracks"), _("“%(key)s” can be %(most)s at most.") % details)
        if values.tracks.get(track.key, 0) < track.least:
            details = {"key": track.key, "least": track.least}
            raise SceneError((*route, "tracks"), _("“%(key)s” stops at %(least)d.") % details)
    most = getattr(find(game.every_tie, rules.BOND), "most", 0)
    if any(bond > most for bond in values.bonds.values()):
        raise SceneError((*route, "bonds"), _("a bond can be %d at most.") % most)
    if both := sorted({*values.conditions} & {*values.locked}):
        raise SceneError((*route, "locked"), _("“%s” can't be both marked and locked.") % both[0])
