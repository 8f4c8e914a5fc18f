"""A whole sheet: what is on it, and under which heading."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from moves.engine import (
    Actor,
    Entry,
    Game,
    Play,
    Sheet,
    Situation,
    World,
    needs,
    rules,
    threatening,
)

from . import display
from .faces import COLOURS, EMBLEMS, Face
from .features import Showing, showings
from .own_moves import own_moves
from .things import ThingList, thing_lists, totals
from .ties import tie_lists

SUMMED = ("damage", "armour")
"""The kinds of field that only begin a total."""
TILE_WIDTHS = {"short": 4, "middling": 8}
"""By the most letters that a stat's tile of that width holds."""


@dataclass
class Section:
    heading: str
    gauges: list[display.Gauge] = field(default_factory=list)
    showings: list[Showing] = field(default_factory=list)
    thing_lists: list[ThingList] = field(default_factory=list)
    lists: list[tuple[rules.SheetField, list[tuple[Entry, str]]]] = field(default_factory=list)
    fields: list[tuple[rules.SheetField, str]] = field(default_factory=list)

    @property
    def written(self) -> list[tuple[rules.SheetField, str]]:
        """Less those that the sheet's head shows."""
        return [(each, text) for each, text in self.fields if text and not each.at_a_glance]

    @property
    def is_blank(self) -> bool:
        written = self.written or any(entries for _field, entries in self.lists)
        return not (
            written or self.gauges or self.showings or any(each.held for each in self.thing_lists)
        )


def playbook_face(game: Game, key: str) -> Face:
    """By its place in the game, so that neighbours differ."""
    place = next((n for n, each in enumerate(game.playbooks) if each.key == key), 0)
    return Face(COLOURS[place % len(COLOURS)], EMBLEMS[place % len(EMBLEMS)])


def _earned(situation: Situation, sheet: Sheet) -> list[rules.Move]:
    """The moves that a track has just put within reach, such as the one that spends it."""
    moves = situation.game.moves if situation.is_pc(sheet.id) else ()
    offered = (move for move in moves if move.use == "offered" and move.needs_track)
    return [move for move in offered if not needs.unmet_need(situation, move, sheet.id)]


def laid_out(game: Game, world: World, sheet: Sheet, faces: Mapping[Actor, Face]) -> dict[str, Any]:
    whole, situation = display.whole(game, sheet, world.sheets), Situation(game, Play(), world)
    sections = {"": Section("")}
    summed: list[tuple[rules.SheetField, str]] = []

    def section_of(part: rules.Track | rules.SheetField | Showing) -> Section:
        return sections.setdefault(part.section, Section(part.section))

    for gauge in whole["gauges"]:
        if gauge.track.key != game.level_track:
            section_of(gauge.track).gauges.append(gauge)
    shown = list(showings(game, world, sheet))
    for showing in (each for each in shown if not each.feature.leads):
        section_of(showing).showings.append(showing)
    for things in (carried := thing_lists(situation, sheet)):
        section_of(things.field).thing_lists.append(things)
    for each, entries in whole["lists"]:
        section_of(each).lists.append((each, entries))
    for each, text in whole["fields"]:
        is_summed = each.kind in SUMMED and not sheet.npc
        (summed if is_summed else section_of(each).fields).append((each, text))

    moves = own_moves(situation, sheet)
    records = {owned.record[1] for owned in moves}
    marks = [each for each in whole["conditions"] if each["mark"] != "clear"]
    marked = [each["condition"] for each in marks]
    longest = max((len(word) for stat in game.stats for word in stat.label.split()), default=0)
    return {
        **whole,
        "main": sections.pop(""),
        "sections": list(sections.values()),
        "level_label": rules.label_of(game.tracks, game.level_track),
        "earned": _earned(situation, sheet),
        "marked": marks,
        "unmarked": [each for each in whole["conditions"] if each not in marks],
        "summed_fields": summed,
        "totals": totals(situation, sheet),
        "hindered": {each.dis_on for each in marked} | {c.stat for c in marked if c.amount < 0},
        "tile_width": next((name for name, most in TILE_WIDTHS.items() if longest <= most), ""),
        "piles": [pile for pile in whole["piles"] if pile.modifier.key not in records],
        "showings": shown,
        "leading": [each for each in shown if each.feature.leads],
        "can_be_threatened": situation.is_pc(sheet.id) and threatening.is_in_use(game),
        "own_moves": moves,
        "thing_lists": carried,
        "tie_lists": tie_lists(game, world, sheet, faces),
    }
