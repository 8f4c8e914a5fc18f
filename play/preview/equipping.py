"""The things, ties and progress tracks that a sample character needs for a move."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from moves.engine import Actor, Game, Move, Sheet, carrying, kinds, rules, state
from moves.keys import free_key


def things_for(game: Game, sheet: Sheet, moves: Sequence[Move]) -> list[state.Thing]:
    things = {thing.key: thing for thing in sheet.things}
    for step in (step for move in moves for step in move.every_step()):
        if isinstance(step, kinds.HandleThing) and step.handling != "gain":
            # One more than is picked, so that the question is asked.
            for item in [*_fitting(game, step)][: step.amount + 1]:
                thing = carrying.thing_from(game, sheet, item, f"sample-{sheet.id}-{item.key}")
                things.setdefault(item.key, thing.but(in_use=step.handling != "ready"))
    return state.in_order(things.values())


def _fitting(game: Game, step: kinds.HandleThing) -> Iterator[rules.Item]:
    """Players write things of their own, so a tag need not be in the catalogue."""
    if step.item and step.handling != "improve":
        yield from (item for item in game.items if item.key == step.item)
        return
    yield from (item for item in game.items if step.tag in ("", item.field, *item.tags))
    if lists := [field.key for field in game.fields if field.kind == "things"]:
        field = step.tag if step.tag in lists else lists[0]
        key = free_key(step.tag, {item.key for item in game.items})
        yield rules.Item(key=key, label=_("Sample"), field=field, tags=(step.tag or field,))


def progress_for(
    game: Game, sheet: Sheet, moves: Sequence[Move], rating: int
) -> list[kinds.progress.Progress]:
    """A track in each list that a step works on. One that is rolled has `rating` boxes full."""
    steps = [
        s for move in moves for s in move.every_step() if isinstance(s, kinds.progress.OnProgress)
    ]
    kept = {progress.id: progress for progress in kinds.progress.PROGRESS[sheet]}
    gauges = list(kinds.progress.gauges_on(game, sheet))
    for listing in filter(sheet.has, game.progress_lists):
        rank = next((rank.key for rank in kinds.progress.ranks_of(game, listing)), "")
        sample = kinds.progress.Progress(
            id=f"sample-{sheet.id}-{listing.key}", list=listing.key, name=_("Sample"), rank=rank
        )
        gauge = None if listing.closed else kinds.progress.Gauge.of(game, sheet.id, sample)
        if gauge and any(step.fits(gauge) and not any(map(step.fits, gauges)) for step in steps):
            kept[sample.id] = sample
            gauges.append(gauge)
    scoring = [
        step for step in steps if isinstance(step, kinds.progress.PickProgress) and step.score
    ]
    for gauge in gauges:
        if any(step.fits(gauge) for step in scoring):
            kept[gauge.progress.id] = gauge.moved(rating * gauge.listing.ticks - gauge.ticks)
    return kinds.progress.progress_in_order(kept.values())


def ties_for(game: Game, moves: Sequence[Move], toward: Actor, rating: int) -> dict[str, object]:
    """The sheet's values for each tie that is needed, spent, lost or rolled."""
    strengths: dict[str, int] = {}
    for step in (step for move in moves for step in move.every_step()):
        if isinstance(step, kinds.ChangeTie) and (step.deed != "change" or step.amount < 0):
            strengths[step.tie] = max(strengths.get(step.tie, 0), abs(step.amount))
        elif isinstance(step, kinds.Roll) and step.rating == "tie":
            strengths[step.tie] = max(strengths.get(step.tie, 0), rating)
    groups: dict[str, dict[str, object]] = {"bonds": {}, "ties": {}, "tie_words": {}}
    for kind in (kind for kind in game.every_tie if strengths.get(kind.key)):
        if kind.form == "words":
            groups["tie_words"][state.tie_key(kind.key, toward)] = _("Sample")
        else:
            group, key = state.tie_counter(kind.key, toward)
            groups[group][key] = min(strengths[kind.key], kind.most if kind.form == "count" else 1)
    return dict(groups)
