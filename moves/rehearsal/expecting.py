"""Compares an `expect` line with the state of the referee."""

from collections.abc import Iterable, Iterator

from moves.engine import GM, Game, Modifier, Play, Referee, Sheet, contests, find, rules, state

from .scenes import GM_NAME, Expectation, FieldValue, SheetValues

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
    for name, values in expected.sheets.items():
        for what, wanted, found in _on_sheet(game, referee.world.sheets[name], values):
            yield f"{name}'s {what}", wanted, found


def _facts(game: Game, play: Play) -> dict[str, object]:
    rolls = [act.roll for act in play.acts if act.roll and act.roll.faces]
    standing = contests.standing(game, play)
    return {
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


def _field_value(sheet: Sheet, field: rules.SheetField, *, as_stat: bool) -> FieldValue:
    if field.kind != "entries":
        return sheet.text(field) or None
    entries = sheet.entries.get(field.key, ())
    if as_stat and len(entries) == 1:
        return entries[0].stat
    return {entry.name: entry.stat for entry in entries} or None
