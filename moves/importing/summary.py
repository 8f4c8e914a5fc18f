"""What was read of a game, in short, as `tabletop import` prints it."""

from collections.abc import Callable, Iterable
from typing import TypedDict

from moves.engine import kinds, rules

from .assembling import Assembled, MoveReport
from .assembling.move import picks_first
from .effect_words import effect_words, step_words
from .text.vocabulary import bare
from .transcripts import ReadChoice, ReadMove, ReadOutcome, Transcript


class MoveSummary(TypedDict):
    name: str
    stat: str | None
    outcomes: dict[str, str]
    choices: dict[str, tuple[str, int, int]]
    """By range, or `start`: who picks, how many at most, and from how many."""
    warnings: list[str]
    playbook: str | None
    effects: dict[str, list[str]]
    """By range, `start` or `options`."""


class PlaybookSummary(TypedDict):
    name: str
    moves: list[str]


class Report(TypedDict):
    moves: list[MoveSummary]
    stats: list[str]
    tracks: list[str]
    conditions: list[str]
    playbooks: list[PlaybookSummary]
    skipped: list[dict[str, str]]


def report(source: Transcript | rules.Game, assembled: Assembled) -> Report:
    game = assembled.game
    if isinstance(source, Transcript):
        moves = [_of_transcript(each.read) for each in assembled.moves if each.is_in_game]
        skipped = [each.model_dump() for each in source.skipped]
        if source.packages:
            moves = [_of_data(game, each) for each in assembled.moves if each.is_in_game]
    else:
        moves, skipped = summarise(source), []
    owned: dict[str | None, list[str]] = {}
    for move in moves:
        owned.setdefault(move["playbook"], []).append(move["name"])
    if isinstance(source, Transcript):
        names = {each.read.handle: each.read.name for each in assembled.moves if each.is_in_game}
        labels = {bare(playbook.label): playbook.label for playbook in game.playbooks}
        for playbook in source.playbooks:
            own = owned.setdefault(labels.get(bare(playbook.name), playbook.name), [])
            shared = (names.get(handle) for handle in (*playbook.moves, *playbook.learns))
            own += [name for name in dict.fromkeys(shared) if name and name not in own]
    return Report(
        moves=moves,
        stats=[stat.label for stat in game.stats],
        tracks=[track.label for track in game.tracks if track.holders != "npcs"],
        conditions=[condition.label for condition in game.conditions],
        playbooks=[{"name": p.label, "moves": owned.get(p.label, [])} for p in game.playbooks],
        skipped=skipped,
    )


def summarise(source: Transcript | rules.Game) -> list[MoveSummary]:
    """Only the moves, and as they were read before their game's parts were known."""
    if isinstance(source, Transcript):
        return [_of_transcript(move) for move in source.moves]
    return [_of_rules(source, move, _range) for move in source.moves]


def _by_place(places: Iterable[tuple[str, Iterable[str]]]) -> dict[str, list[str]]:
    listed = ((place, list(filter(None, words))) for place, words in places)
    return {place: words for place, words in listed if words}


def _of_transcript(move: ReadMove) -> MoveSummary:
    stats = {"stat": move.stat.lower(), "conditions": "conditions"}
    picks: dict[str, ReadChoice | None] = {"start": move.choice if picks_first(move) else None}
    picks |= {outcome.range: outcome.choice for outcome in move.outcomes}
    lists = [each.options for each in (move.choice, *picks.values()) if each]
    options = {option.text: option for each in (*lists, move.spends) for option in each}
    places = [
        ("start", move.effects),
        *((outcome.range, outcome.effects) for outcome in move.outcomes),
        ("options", tuple(effect for option in options.values() for effect in option.effects)),
    ]
    return MoveSummary(
        name=move.name,
        stat=None if move.changes and not move.outcomes else stats.get(move.rolls) or None,
        outcomes={outcome.range: outcome.quality for outcome in move.outcomes},
        choices={at: (c.who, c.most, len(c.options)) for at, c in picks.items() if c},
        warnings=list(move.warnings),
        playbook=move.playbook or None,
        effects=_by_place((at, map(effect_words, each)) for at, each in places),
    )


def _of_data(game: rules.Game, report: MoveReport) -> MoveSummary:
    """A move that came as data was never read as words."""
    move = game.moves_by_key[report.key]
    throw = rules.throw_of(game, move, 0, 0)
    summary = _of_rules(game, move, lambda band: str(band.label(throw)))
    return summary | {"stat": report.read.stat.lower() or None}


def _of_rules(
    game: rules.Game, move: rules.Move, span_of: Callable[[rules.Band], str]
) -> MoveSummary:
    roll = move.roll
    stats = {"stat": roll.stat.lower(), "conditions": "conditions"} if roll else {}
    given = rules.outcomes_of(move)
    bands = rules.bands_of(game, move)
    outcomes = {span_of(band): given[band.key] for band in bands if band.key in given}
    runs = {"start": move.start}
    runs |= {at: o.steps + (() if o.key == "miss" else move.hit) for at, o in outcomes.items()}
    choices = {}
    for at, steps in runs.items():
        step = next((s for s in steps if isinstance(s, kinds.Choose) and not s.unasked), None)
        if step and (roll or at != "start"):
            offered = step.only or move.lists.get(step.options, ())
            choices[at] = ("gm" if step.who == "gm" else "player", step.most, len(offered))
    runs["options"] = tuple(step for option in move.every_option() for step in option.steps)
    return MoveSummary(
        name=move.name,
        stat=(stats.get(roll.rating) or None) if roll else None,
        outcomes={span: outcome.key for span, outcome in outcomes.items()},
        choices=choices,
        warnings=[],
        playbook=rules.label_of(game.playbooks, move.playbook) or None,
        effects=_by_place((at, [step_words(game, s) for s in each]) for at, each in runs.items()),
    )


def _range(band: rules.Band) -> str:
    if band.top_faces:
        return f"{band.top_faces} top faces"
    if band.low is None and band.high is None:
        return "any"
    return ReadOutcome(low=band.low, high=band.high, quality=band.key).range
