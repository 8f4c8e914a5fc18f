"""Progress tracks in a scene: cast, picked by name, and expected."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from moves.engine import Game, Sheet, find, kinds
from moves.files import Route

from .scenes import Holdings, ProgressValues, Scene, SceneError, require_known


def proofread_progress(game: Game, route: Route, held: Holdings) -> None:
    for key, tracks in held.progress.items():
        where = (*route, "progress", key)
        require_known(where, "list of progress tracks", key, [e.key for e in game.progress_lists])
        listing = game.part("progress_lists", key)
        for name, values in tracks.items():
            if listing.closed:
                require_known((*where, name), "progress track", name, listing.always)
            if values and values.rank:
                require_known((*where, name, "rank"), "rank", values.rank, listing.ranks)


def progress_names(game: Game, scene: Scene) -> Iterator[str]:
    """All that a script could pick."""
    if not game.progress_lists:
        return
    yield from (rank.key for rank in game.ranks)
    yield from (name for listing in game.progress_lists for name in listing.always)
    for values in filter(None, scene.cast.values()):
        yield from (name for tracks in values.holdings(game).progress.values() for name in tracks)
    cues = (cue for line in scene.script for cue in line.values() if isinstance(cue, dict))
    yield from (str(cue["say"]).strip() for cue in cues if "say" in cue)


def with_progress(game: Game, sheet: Sheet, held: Holdings) -> Sheet:
    tracks = [
        _cast(game, sheet, key, name, values)
        for key, named in held.progress.items()
        for name, values in named.items()
        if values
    ]
    return sheet.but(progress=kinds.progress.progress_in_order(tracks))


def _cast(
    game: Game, sheet: Sheet, key: str, name: str, values: ProgressValues
) -> kinds.progress.Progress:
    listing, route = game.part("progress_lists", key), ("cast", sheet.name, "progress", key)
    if not sheet.has(listing):
        raise SceneError(route, _("this sheet has no list “%s”.") % key)
    progress = kinds.progress.standing(listing, name).but(rank=values.rank, shared=values.shared)
    gauge = kinds.progress.Gauge(sheet.id, progress, listing, find(game.ranks, values.rank))
    if (progress := gauge.moved(values.ticks)).ticks != values.ticks:
        details = {"key": name, "least": progress.ticks}
        raise SceneError((*route, name), _("“%(key)s” stops at %(least)d.") % details)
    return progress


def progress_found(
    game: Game, sheet: Sheet, held: Holdings
) -> Iterator[tuple[str, object, object]]:
    kept = {
        (g.listing.key, g.progress.name): g.progress for g in kinds.progress.gauges_on(game, sheet)
    }
    for key, named in held.progress.items():
        for name, values in named.items():
            progress = kept.get((key, name))
            yield f"“{name}”", values is not None, progress is not None
            for part in values.given() if values and progress else ():
                yield f"{part} of “{name}”", getattr(values, part), getattr(progress, part)
