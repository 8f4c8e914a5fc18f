"""Goes through a move's effects, wherever in it they are."""

from collections.abc import Callable, Iterable

from moves.importing.transcripts import Effect, ReadChoice, ReadMove, ReadOption, ReadOutcome


def effects_of(move: ReadMove) -> list[Effect]:
    outcomes = (*move.outcomes, *(move.changes.outcomes if move.changes else ()))
    choices = filter(
        None, (move.choice, *(c for each in outcomes for c in (each.choice, each.second)))
    )
    options = [*move.spends, *(move.changes.options if move.changes else ())]
    options += (option for choice in choices for option in choice.every_option)
    places: list[ReadMove | ReadOutcome | ReadOption] = [move, *outcomes, *options]
    return [effect for each in places for effect in each.effects]


def with_effects(move: ReadMove, change: Callable[[Effect], Effect | None]) -> ReadMove:
    """An effect for which `change` gives nothing is taken out."""
    changed = {effect: change(effect) for effect in effects_of(move)}
    if all(old == new for old, new in changed.items()):
        return move

    def effects(given: Iterable[Effect]) -> list[Effect]:
        return [new for old in given if (new := changed[old])]

    def options(given: Iterable[ReadOption]) -> list[ReadOption]:
        return [option.but(effects=effects(option.effects)) for option in given]

    def choice(given: ReadChoice | None) -> ReadChoice | None:
        return given and given.with_options(lambda each: each.but(effects=effects(each.effects)))

    def outcomes(given: Iterable[ReadOutcome]) -> list[ReadOutcome]:
        return [
            o.but(effects=effects(o.effects), choice=choice(o.choice), second=choice(o.second))
            for o in given
        ]

    hook = move.changes
    return move.but(
        effects=effects(move.effects),
        choice=choice(move.choice),
        spends=options(move.spends),
        outcomes=outcomes(move.outcomes),
        changes=hook and hook.but(options=options(hook.options), outcomes=outcomes(hook.outcomes)),
    )
