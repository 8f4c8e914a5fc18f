"""What was read of each move, in short, as `tabletop import` prints it."""

from typing import TypedDict

from moves.engine import kinds, rules

from .transcripts import ReadMove, ReadOutcome, Transcript


class MoveSummary(TypedDict):
    name: str
    stat: str | None
    outcomes: dict[str, str]
    choices: dict[str, tuple[str, int, int]]
    """By range: who picks, how many at most, and from how many."""
    warnings: list[str]


def summarise(source: Transcript | rules.Game) -> list[MoveSummary]:
    if isinstance(source, Transcript):
        return [_of_transcript(move) for move in source.moves]
    return [_of_rules(source, move) for move in source.moves]


def _of_transcript(move: ReadMove) -> MoveSummary:
    stats = {"stat": move.stat.lower(), "conditions": "conditions"}
    return MoveSummary(
        name=move.name,
        stat=stats.get(move.rolls) or None,
        outcomes={outcome.range: outcome.quality for outcome in move.outcomes},
        choices={
            outcome.range: (choice.who, choice.most, len(choice.options))
            for outcome in move.outcomes
            if (choice := outcome.choice)
        },
        warnings=list(move.warnings),
    )


def _of_rules(game: rules.Game, move: rules.Move) -> MoveSummary:
    roll = move.roll
    stats = {"stat": roll.stat.lower(), "conditions": "conditions"} if roll else {}
    given = rules.outcomes_of(move)
    bands = rules.bands_of(game, move)
    outcomes = {_range(band): given[band.key] for band in bands if band.key in given}
    choices = {}
    for span, outcome in outcomes.items():
        steps = outcome.steps + (() if outcome.key == "miss" else move.hit)
        if step := next((step for step in steps if isinstance(step, kinds.Choose)), None):
            offered = step.only or move.lists.get(step.options, ())
            choices[span] = ("gm" if step.who == "gm" else "player", step.most, len(offered))
    return MoveSummary(
        name=move.name,
        stat=(stats.get(roll.rating) or None) if roll else None,
        outcomes={span: outcome.key for span, outcome in outcomes.items()},
        choices=choices,
        warnings=[],
    )


def _range(band: rules.Band) -> str:
    if band.top_faces:
        return f"{band.top_faces} top faces"
    if band.low is None and band.high is None:
        return "any"
    return ReadOutcome(low=band.low, high=band.high, quality=band.key).range
