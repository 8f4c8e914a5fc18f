"""What a move's writer may not have meant. None of it stops a save."""

from collections.abc import Iterator

from .. import kinds
from ..rules import Fault, Game, Move, Place, Problems, Step, find, outcome_run, usual_miss
from ..wording import _
from .idle import idle_faults
from .telling import with_names

_LASTING = (kinds.ChangeTrack, kinds.Grant, kinds.ChangeStat, kinds.ChangeTie, kinds.Remind)


def advice(game: Game, move: Move) -> list[Fault]:
    """The game must have passed `check`."""
    place = Place("moves", move.key)
    doubts = [
        place.at(run, at).fault(message, field)
        for run, steps in move.runs()
        for at, step in enumerate(steps)
        for field, message in _doubts(game, move, step)
    ]
    return with_names([*idle_faults(game, move), *_doubles(game, move, place), *doubts], game)


def _doubles(game: Game, move: Move, place: Place) -> Iterator[Fault]:
    misses = (each for each in move.outcomes if each.key == "miss" and each.usual_miss)
    usual = {outcome_run(each.key, each.when) for each in misses}
    hits = {outcome_run(each.key, each.when) for each in move.outcomes if each.key != "miss"}
    for run, steps in move.runs():
        for at, step in enumerate(steps):
            here = place.at(run, at)
            if run in usual and (message := _repeats_the_miss(game, step)):
                yield here.fault(message)
            elif isinstance(step, _LASTING) and step in steps[:at]:
                yield here.fault(_("The same effect is just above, so it will happen twice."))
            elif isinstance(step, _LASTING) and run in hits and step in move.hit:
                yield here.fault(_("Every hit does this already, so it will happen twice."))


def _repeats_the_miss(game: Game, step: Step) -> str:
    track = find(game.tracks, game.miss_track)
    is_own = isinstance(step, kinds.ChangeTrack) and step.who in ("self", "actor")
    if track and is_own and (marks := dict(step))["track"] == track.key:
        message = _("Every miss in this game marks 1 %(track)s already, so this one marks %(n)d.")
        is_plain = marks["change"] == "by" and marks["amount"] > 0 and not marks["dice"]
        return message % {"track": track.label, "n": marks["amount"] + 1} if is_plain else ""
    is_usual = step in usual_miss(game)
    return _("Every miss in this game does this already, so it happens twice.") if is_usual else ""


def _doubts(game: Game, move: Move, step: Step) -> Problems:
    who = getattr(step, "who", "")
    if isinstance(step, kinds.Roll) and step.rating == "stat" and not step.stat and game.stats:
        yield "stat", _("This roll adds no stat. If it should, choose one.")
    if isinstance(step, kinds.Damage):
        if not any(track.damage for track in game.tracks):
            yield "", _("No track of this game takes damage, so only the card will show it.")
    elif who == "target" and not _can_have_a_target(game, move):
        yield "who", _("The move names no target, so no sheet changes. Add “Name a target” first.")
    if isinstance(step, kinds.ChangeTrack) and who in ("self", "actor") and move.use != "gm":
        track = find(game.tracks, step.track)
        if track and track.holders == "npcs" and not _can_have_a_target(game, move):
            yield "track", _("Only NPCs have %s, so no player's sheet changes.") % track.label
    is_capped_by_gm = isinstance(step, kinds.Choose) and step.up_to_number
    if is_capped_by_gm and not _has_or_inherits(game, move, kinds.Judge):
        yield (
            "up_to_number",
            _("The GM gives no number in this move, so only the fewest is picked."),
        )


def _can_have_a_target(game: Game, move: Move) -> bool:
    return move.use == "help" or _has_or_inherits(game, move, kinds.PickCharacter)


def _has_or_inherits(game: Game, move: Move, kind: type[Step]) -> bool:
    """A hook has what its host has, and a move that another ends in has what that one had."""
    steps = (step for each in (move, *game.hooks_onto(move)) for step in each.every_step())
    if move.use == "hook" or any(isinstance(step, kind) for step in steps):
        return True
    endings = (step for other in game.moves for step in other.every_step())
    return any(isinstance(step, kinds.Stop) and step.move == move.key for step in endings)
