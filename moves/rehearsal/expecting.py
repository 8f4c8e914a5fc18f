"""Compares an `expect` line with the state of the referee."""

from collections.abc import Iterable, Iterator

from moves.engine import (
    GM,
    Game,
    Modifier,
    Play,
    Referee,
    Sheet,
    Situation,
    World,
    carrying,
    contests,
    find,
    kinds,
    needs,
    owning,
    rules,
    state,
)

from .progress import progress_found
from .scenes import GM_NAME, Expectation, Holdings, SheetValues
from .threatening import levels_by_name

Comparison = tuple[str, object, object]
"""What is compared, the value expected, and the value found."""


def differences(game: Game, referee: Referee, expected: Expectation) -> list[str]:
    return [
        f"expected {what} {shown(wanted)}, got {shown(found)}"
        for what, wanted, found in _comparisons(game, referee, expected)
        if wanted != found
    ]


def shown(value: object) -> str:
    """A value as a scene would write it."""
    if isinstance(value, list):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {shown(each)}' for key, each in value.items())}}}"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def waiting(referee: Referee) -> list[str]:
    decisions = (prompt for _game, play in referee.plays.values() for prompt in play.decisions)
    return sorted({GM_NAME if prompt.who == GM else prompt.who for prompt in decisions})


def _comparisons(game: Game, referee: Referee, expected: Expectation) -> Iterator[Comparison]:
    latest = referee.plays[max(referee.plays)].play if referee.plays else Play()
    facts = _facts(game, latest)
    for key in expected.given():
        if key in facts:
            yield key, getattr(expected, key), facts[key]
        elif key == "waiting":
            yield key, sorted(set(expected.waiting)), waiting(referee)
        elif key == "table":
            yield key, sorted(expected.table), _declared(game, referee.world.modifiers)
    for name, filled in expected.clocks.items():
        yield f"the clock {name}", filled, referee.world.clocks[name].filled
    for name, values in expected.sheets.items():
        situation, sheet = Situation(game, Play(), referee.world), referee.world.sheets[name]
        held = _held(situation, sheet, values.holdings(game))
        for what, wanted, found in (*_on_sheet(game, sheet, values), *held):
            yield f"{name}'s {what}", wanted, found


def _facts(game: Game, play: Play) -> dict[str, object]:
    rolls = [act.roll for act in play.acts if act.roll and act.roll.faces]
    standing = contests.standing(game, play)
    at = Situation(game, play, World())
    levels = {s: kinds.stakes.level(at, 0, s) if play.acts else None for s in kinds.stakes.SCALES}
    return {
        **{str(scale): level.key if level else None for scale, level in levels.items()},
        "dice": list(rolls[0].faces) if rolls else [],
        "total": rolls[0].reading.total if rolls else None,
        "outcome": rolls[0].quality if rolls and not play.compared else None,
        "winner": standing.winner.actor if standing and standing.winner else None,
        "margin": standing.margin if standing else None,
    }


def _declared(game: Game, modifiers: Iterable[Modifier]) -> list[str]:
    """The engine keeps notes of its own among the modifiers, which a scene has no key for."""
    return sorted(modifier.key for modifier in modifiers if find(game.modifiers, modifier.key))


def _on_sheet(game: Game, sheet: Sheet, values: SheetValues) -> Iterator[Comparison]:
    wording = {"maxima": "maximum {}", "bonds": "bond toward {}"}
    for group in ("stats", "tracks", "maxima", "bonds"):
        for key, wanted in getattr(values, group).items():
            found = state.counter(game, sheet, group, key)
            yield wording.get(group, "{}").format(key), wanted, found[0] if found else None
    lists = {
        "conditions": sheet.conditions_that_are(game, "marked"),
        "locked": sheet.conditions_that_are(game, "locked"),
        "special": list(sheet.special),
        "modifiers": _declared(game, sheet.modifiers),
    }
    for key in values.given():
        if key in lists:
            yield key, sorted(getattr(values, key)), sorted(lists[key])
        elif key in ("npc", "playbook"):
            yield key, getattr(values, key), getattr(sheet, key)
    for field in game.fields:
        if field.key in values.fields:
            value = values.fields[field.key] or None
            yield field.key, value, _field_value(sheet, field, as_stat=isinstance(value, str))


def _held(situation: Situation, sheet: Sheet, held: Holdings) -> Iterator[Comparison]:
    game = situation.game
    owned = owning.owned(game, situation.world, sheet)
    own = (m.key for m in game.moves if (m.playbook or m.taken) and owning.owns(game, sheet, m))
    wholes: dict[str, tuple[object, object]] = {
        "moves": (sorted(held.moves), sorted(own)),
        "items": (sorted(held.items), sorted(thing.key for thing in sheet.things)),
        "taken": (held.taken, [taken.key for taken in sheet.advances]),
        "shared": (held.shared, sheet.shared),
        "retired": (held.retired, sheet.retired),
    }
    yield from ((key, *wholes[key]) for key in held.given() if key in wholes)
    for key in (*held.has, *held.lacks):
        yield f"move {key}", key in held.has, key in owned
    for key, left in held.uses.items():
        yield f"uses of {key}", left, needs.uses_left(situation, game.moves_by_key[key], sheet.id)
    yield from _things(sheet, held)
    yield from _ties(game, sheet, held)
    yield from progress_found(game, sheet, held)
    totals = _totals(situation, sheet)
    for key in held.totals.given():
        yield f"total {key}", getattr(held.totals, key), totals[key]


def _things(sheet: Sheet, held: Holdings) -> Iterator[Comparison]:
    for key, values in held.things.items():
        thing = find(sheet.things, key)
        yield key, values is not None, thing is not None
        if values and thing:
            found = thing.model_dump(mode="json") | {"uses": thing.left}
            yield from ((f"{key}'s {n}", getattr(values, n), found[n]) for n in values.given())


def _ties(game: Game, sheet: Sheet, held: Holdings) -> Iterator[Comparison]:
    for kind in game.every_tie:
        for toward, wanted in held.ties.get(kind.key, {}).items():
            count = state.tie_strength(sheet, kind, toward)
            words = sheet.tie_words.get(state.tie_key(kind.key, toward), "")
            found = {"count": count, "yes": bool(count), "words": words}[kind.form]
            yield f"{kind.key} toward {toward}", wanted, found


def _totals(situation: Situation, sheet: Sheet) -> dict[str, object]:
    loads = [carrying.load_of(sheet, field) for field in filter(sheet.has, situation.game.fields)]
    return {
        "armour": carrying.armour_of(situation, sheet)[0],
        "damage": carrying.damage_of(situation, sheet)[0],
        "load": sum(weight for weight, _limit in loads),
        "load_limit": next((limit for _weight, limit in loads if limit is not None), None),
    }


def _field_value(sheet: Sheet, field: rules.SheetField, *, as_stat: bool) -> object:
    if field.kind == "slots":
        return levels_by_name(sheet, field) or None
    if field.kind != "entries":
        return sheet.text(field) or None
    entries = sheet.entries.get(field.key, ())
    if as_stat and len(entries) == 1:
        return entries[0].stat
    return {entry.name: entry.stat for entry in entries} or None
