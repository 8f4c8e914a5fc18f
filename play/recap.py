"""A game night told afterwards. It is made from public plays and public lines alone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from moves.engine import contests
from moves.engine.outcomes import QUALITIES, quality_of, quality_word
from moves.engine.rules import Game, Quality
from moves.engine.state import Act, Line, Play, Rolled

from .models import Play as PlayRow
from .screens import cards


@dataclass
class Spotlight:
    """One character's night."""

    name: str
    moves: int = 0
    share: float = 0
    faces: list[int] = field(default_factory=list)
    expected_sum: Fraction = Fraction(0)
    results: Counter[Quality] = field(default_factory=Counter)
    expected: dict[Quality, Fraction] = field(default_factory=dict)

    def count(self, roll: Rolled) -> None:
        """The dice as they first fell: help and rulings aren't luck."""
        plan = roll.first_plan
        throw = plan.throw
        faces = next(each for each in (*roll.earlier, roll.faces) if len(each) == throw.count)
        reading = throw.read(faces)
        self.faces += faces
        self.expected_sum += Fraction(throw.sides + 1, 2) * len(faces)
        self.results[quality_of(plan.bands, reading.total, reading.top_faces)] += 1
        for quality, chance in plan.odds.items():
            self.expected[quality] = self.expected.get(quality, Fraction(0)) + chance

    @property
    def percent(self) -> int:
        return round(100 * self.share)

    @property
    def average(self) -> float:
        return sum(self.faces) / len(self.faces)

    @property
    def expected_average(self) -> float:
        return float(self.expected_sum / len(self.faces))

    @property
    def spread(self) -> list[tuple[Quality, str, int, float]]:
        return [
            (key, quality_word(key), self.results[key], float(self.expected[key]))
            for key in QUALITIES
            if key in self.expected
        ]


def _told(lines: Iterable[Line], act: int | None) -> list[Line]:
    return [line for line in lines if line.act == act and not line.struck]


def _beat(game: Game, play: Play, index: int, act: Act) -> dict[str, Any]:
    roll = cards.shown_roll(play, index)
    own_outcome = roll and not contests.is_side(play, index)
    return {
        "act": act,
        "move": cards.move_name(game, act),
        "total": roll.reading.total if roll else None,
        "quality": roll.quality if roll and own_outcome else "",
        "word": quality_word(roll.quality) if roll and own_outcome else "",
        "text": cards.outcome_text(game, act, roll) if roll and own_outcome else "",
        "lines": _told(play.lines, index),
    }


def recap(rows: Iterable[PlayRow], party: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """`party` is each character's key and name, so that one who did nothing is seen too."""
    spotlights = {key: Spotlight(name) for key, name in party}
    story = []
    for row in rows:
        game, stored = row.read()
        if stored.secret_with or stored.ended == "undone" or stored.shows:
            continue
        play = cards.as_seen_by(stored, ())
        acts = [(index, act) for index, act in enumerate(play.acts) if not act.void]
        for index, act in acts:
            if act.actor.isdecimal() and act.parent is None:
                spotlights.setdefault(act.actor, Spotlight(act.actor_name)).moves += 1
            if (roll := cards.shown_roll(play, index)) and act.actor in spotlights:
                spotlights[act.actor].count(roll)
        story.append(
            {
                "title": play.title,
                "beats": [_beat(game, play, index, act) for index, act in acts],
                "verdict": cards.verdict(game, play),
                "notes": _told(play.lines, None),
            }
        )
    moves = sum(each.moves for each in spotlights.values())
    for each in spotlights.values():
        each.share = each.moves / moves if moves else 0
    return {"story": story, "spotlights": sorted(spotlights.values(), key=lambda s: -s.moves)}
