"""A game night told afterwards. It is made from public plays and public lines alone."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.http import Http404

from characters.faces import Face
from moves.engine import Play, Quality, contests, quality_word, rules, state

from ..models import Play as PlayRow
from ..screens import cards
from ..table_state import TableState
from ..translated_views import translated_plays
from ..visibility import EVERYONE, TableView, public_plays, visible_to
from .changes import Changes
from .story import Cast, Person, Scene, add_play, from_text, headed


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
    face: Face = field(default_factory=Face)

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
        self.results[rules.quality_of(plan.bands, reading.measure, reading.top_faces)] += 1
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


def _places_of(play: Play) -> list[str]:
    """A scene that is no place has a blank key."""
    staged = (each for each in play.changes if isinstance(each, state.Stage) and each.gained)
    return [next((each.page for each in staged), "")] if play.scene else []


def recap(
    rows: Iterable[PlayRow],
    party: Iterable[tuple[str, str]],
    cast: Cast | None = None,
    view: TableView | None = None,
) -> dict[str, Any]:
    """`party` is each character's key and name, so that one who did nothing is seen too.

    With their table's `view`, the plays are told in the reader's language.
    """
    spotlights = {key: Spotlight(name) for key, name in party}
    cast = {key: Person(each.name, Face()) for key, each in spotlights.items()} | dict(cast or {})
    scenes, changes = [Scene()], Changes({key: cast[key] for key in spotlights})
    places: list[str] = []
    plays = public_plays(rows)
    for game, play in translated_plays(view, plays) if view else plays:
        if play.ended == "undone" or play.shows or (play.speech and play.ended):
            continue
        acts = [(index, act) for index, act in enumerate(play.acts) if not act.void]
        # A group's dice are one of its members' over again.
        groups = {act.part_of for _index, act in acts}
        for index, act in acts:
            if act.actor.isdecimal() and act.parent is None and cards.is_told(game, act):
                spotlights.setdefault(act.actor, Spotlight(act.actor_name)).moves += 1
            roll = None if index in groups else cards.shown_roll(play, index)
            if roll and act.actor in spotlights:
                spotlights[act.actor].count(roll, has_outcome=not contests.is_side(play, index))
        add_play(scenes, game, play, cast)
        changes.add_play(game, play)
        places += _places_of(play)
    moves = sum(each.moves for each in spotlights.values())
    for key, each in spotlights.items():
        each.share = each.moves / moves if moves else 0
        each.face = cast[key].face if key in cast else Face()
    return {
        "scenes": headed(scenes),
        "places": places,
        "story": [vars(passage) for scene in scenes for passage in scene.passages],
        "grew": changes.summaries(growth=True),
        "changed": changes.summaries(growth=False),
        "clocks": changes.clocks,
        "spotlights": sorted(spotlights.values(), key=lambda each: -each.moves),
    }


def _picture(view: TableView, night: int, places: list[str]) -> str:
    """Of the night's first place that has one. A night that went nowhere is where the last was."""
    if not places:
        earlier = view.log.filter(night__lt=night, state__has_key="scene").exclude(state__scene="")
        places = [key for _game, play in public_plays(earlier[:1]) for key in _places_of(play)]
    pictures = dict(view.pages.filter(key__in=places).values_list("key", "picture"))
    return next(filter(None, map(pictures.get, places)), "")


def night_of(table: TableState, night: int) -> dict[str, Any]:
    """As everyone may see it, whoever asks. `retold` is the GM's own text, if there is any."""
    view = visible_to(table, EVERYONE)
    if not 1 <= night <= view.table.night:
        raise Http404
    present = ((each, view.faces[key]) for key, each in view.characters.items())
    cast: Cast = {each.key: Person(each.name, face) for each, face in (*view.departed(), *present)}
    party = [(sheet.id, sheet.name) for sheet in view.world.pcs]
    told = recap(view.log.filter(night=night).order_by("number").iterator(), party, cast, view)
    retold = view.table.recaps.filter(night=night).values_list("text", flat=True).first() or ""
    scenes = from_text(retold, cast) if retold else told["scenes"]
    picture = _picture(view, night, told["places"])
    return told | {"night": night, "retold": retold, "scenes": scenes, "picture": picture}
