"""A game night told afterwards. It is made from public plays and public lines alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from moves.engine import Game, Play, Quality, contests, quality_word, rules, state

from .models import Play as PlayRow
from .screens import cards
from .visibility import public_plays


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

    def count(self, roll: state.Rolled, *, has_outcome: bool = True) -> None:
        """The dice as they first fell: help and rulings aren't luck."""
        plan = roll.first_plan
        throw = plan.throw
        faces = next(each for each in (*roll.earlier, roll.faces) if len(each) == len(throw.dice))
        reading = throw.read(faces)
        self.faces += faces
        self.expected_sum += sum(Fraction(sides + 1, 2) for sides in throw.dice)
        if not has_outcome:
            return
        self.results[rules.quality_of(plan.bands, reading.total, reading.top_faces)] += 1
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
            for key in rules.QUALITIES
            if key in self.expected
        ]


def _result(game: Game, play: Play, index: int) -> dict[str, Any] | None:
    if (roll := cards.shown_roll(play, index)) is None:
        return None
    act, own_outcome = play.acts[index], not contests.is_side(play, index)
    return {
        "name": act.actor_name,
        "total": roll.reading.total,
        "quality": roll.quality if own_outcome else "",
        "word": quality_word(roll.quality) if own_outcome else "",
        "text": cards.outcome_text(game, act, roll) if own_outcome else "",
    }


def _beats(game: Game, play: Play) -> Iterator[dict[str, Any]]:
    """Acts, lines and results, each where it came. A result comes when its dice are kept."""
    timeline: list[tuple[int, int | None, dict[str, Any]]] = []
    for place, event in cards.events(play):
        if isinstance(event, int):
            act = play.acts[event]
            beat = {"act": act, "move": cards.move_name(game, act), "tags": cards.tags(game, act)}
            timeline += [(place, event, beat)] if cards.is_told(game, act) else []
        elif not event.struck:
            timeline.append((place + 1, event.act, {"line": event}))
    for index, act in enumerate(play.acts):
        if act.roll and (result := _result(game, play, index)):
            kept = act.roll.kept.lines if act.roll.kept else len(play.lines)
            timeline.append((kept, index, {"result": result}))
    speaking = None
    for _place, about, beat in sorted(timeline, key=lambda each: each[0]):
        if about is None:
            yield beat
        elif not play.acts[about].void:
            resumes = about != speaking and "act" not in beat
            yield {**beat, "resumes": play.acts[about].actor_name if resumes else ""}
            speaking = about


def recap(rows: Iterable[PlayRow], party: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """`party` is each character's key and name, so that one who did nothing is seen too."""
    spotlights = {key: Spotlight(name) for key, name in party}
    story = []
    for game, play in public_plays(rows):
        if play.ended == "undone" or play.shows:
            continue
        acts = [(index, act) for index, act in enumerate(play.acts) if not act.void]
        for index, act in acts:
            if act.actor.isdecimal() and act.parent is None and cards.is_told(game, act):
                spotlights.setdefault(act.actor, Spotlight(act.actor_name)).moves += 1
            if (roll := cards.shown_roll(play, index)) and act.actor in spotlights:
                spotlights[act.actor].count(roll, has_outcome=not contests.is_side(play, index))
        beats, verdict = list(_beats(game, play)), cards.verdict(game, play)
        story.append({"title": play.title, "beats": beats, "verdict": verdict})
    moves = sum(each.moves for each in spotlights.values())
    for each in spotlights.values():
        each.share = each.moves / moves if moves else 0
    return {"story": story, "spotlights": sorted(spotlights.values(), key=lambda s: -s.moves)}
