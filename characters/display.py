"""A sheet, worded for templates."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from moves.engine import (
    Actor,
    Game,
    Modifier,
    Sheet,
    find,
    is_pool,
    kinds,
    owning,
    queries,
    rules,
    state,
)

from .creation import rating_label

GAMES_KEPT = 32
MOST_PIPS = 12
MOST_SEGMENTS = 24
LISTS = ("entries", "things", "slots")
"""The kinds of field that hold no text."""


@dataclass(frozen=True)
class Gauge:
    track: rules.Track
    value: int
    most: int | None
    sets_most: bool = False
    reset: int | None = None
    """Of a track that can be burned."""

    @property
    def pips(self) -> list[bool]:
        """Empty when a number reads better."""
        count = self.track.pips and (self.most or self.track.pips)
        fits = not self.track.least and self.value <= count <= MOST_PIPS
        return [place < self.value for place in range(count)] if fits else []

    @property
    def segments(self) -> list[bool]:
        """Of a bar, which goes beside the number and so may be overfull."""
        is_a_scale = self.track.least and self.track.burns_to is None
        count = 0 if is_a_scale else self.most or self.track.pips
        return [place < self.value for place in range(count)] if count <= MOST_SEGMENTS else []

    @property
    def is_spent(self) -> bool:
        return self.track.damage == "lowers" and self.value == 0

    @property
    def text(self) -> str:
        if self.most == 1 and not self.track.least and self.track.pips:
            return _("Yes") if self.value else _("No")
        value = str(self.value).replace("-", "−")
        return value if self.most is None else f"{value}/{self.most}"


@dataclass(frozen=True)
class Pile:
    """Modifiers of one kind, shown as one."""

    modifier: Modifier
    count: int
    effect: str
    terms: str

    @property
    def is_penalty(self) -> bool:
        return self.modifier.effect == "dis" or self.modifier.amount < 0


def piles(game: Game, modifiers: Iterable[Modifier]) -> list[Pile]:
    kinds: dict[tuple[str, str], list[Modifier]] = {}
    for modifier in modifiers:
        kinds.setdefault((modifier.key, modifier.until), []).append(modifier)
    found = []
    for first, *others in kinds.values():
        effect = state.unsaid_effect(first, pool=is_pool(game.dice))
        found.append(Pile(first, 1 + len(others), effect, state.terms_of(game, first)))
    return found


def _gauges(game: Game, sheet: Sheet) -> list[Gauge]:
    own = (track for track in game.tracks if sheet.has(track))
    return [
        Gauge(t, sheet.value(t), sheet.most(t), sheet.sets_most(t), _reset(sheet, t)) for t in own
    ]


def _reset(sheet: Sheet, track: rules.Track) -> int | None:
    return None if track.burns_to is None else sheet.reset(track)


def _as_health(gauge: Gauge) -> Gauge:
    """Harm that counts up to a maximum, as what is left: an unhurt foe's bar is full."""
    if gauge.track.damage != "raises" or gauge.most is None:
        return gauge
    track = gauge.track.but(label=_("HP"), damage="lowers")
    return Gauge(track, max(gauge.most - gauge.value, 0), gauge.most)


@lru_cache(maxsize=GAMES_KEPT)
def _stances(game: Game) -> frozenset[str]:
    """The fields that rolls fill in. They tell how things stand, and not who someone is."""
    steps = (step for move in game.moves if move.roll for step in move.every_step())
    return frozenset(step.field for step in steps if isinstance(step, kinds.Fill))


def condition_terms(game: Game) -> Mapping[str, str]:
    return _condition_terms(game, get_language())


@lru_cache(maxsize=GAMES_KEPT)
def _condition_terms(game: Game, _language: str | None) -> dict[str, str]:
    return {each.key: state.condition_terms(game, each) for each in game.conditions}


def glance(game: Game, sheet: Sheet) -> dict[str, Any]:
    """What the party list and the phone's header show."""
    gauges = [gauge for gauge in _gauges(game, sheet) if gauge.track.at_a_glance]
    is_foe = sheet.npc and not sheet.shared
    shown = (field for field in game.fields if field.at_a_glance and sheet.has(field))
    written = [(field, text) for field in shown if (text := sheet.text(field))]
    stances, terms = _stances(game) if written else frozenset(), condition_terms(game)
    return {
        "sheet": sheet,
        "stats": [
            {"stat": stat, "value": value, "text": rating_label(game, value)}
            for stat in (() if sheet.npc else game.stats)
            for value in [sheet.stat(game, stat.key)]
        ],
        "gauges": [_as_health(gauge) for gauge in gauges] if is_foe else gauges,
        "conditions": [
            {
                "condition": each,
                "mark": sheet.mark(each.key),
                "terms": terms[each.key],
            }
            for each in game.conditions
            if sheet.has(each)
        ],
        "chips": [chip for each in queries.FEATURES for chip in each.chips(game, sheet)],
        "meters": [meter for each in queries.FEATURES for meter in each.meters(game, sheet)],
        "piles": piles(game, sheet.modifiers),
        "playbook": find(game.playbooks, sheet.playbook),
        "level": owning.level_of(game, sheet),
        "tags": [text for field, text in written if field.key not in stances],
        "stances": [(field.label, text) for field, text in written if field.key in stances],
    }


def whole(game: Game, sheet: Sheet, others: Mapping[Actor, Sheet]) -> dict[str, Any]:
    fields = [field for field in game.fields if sheet.has(field)]
    bonded = game.bond_most and not sheet.npc
    return {
        **glance(game, sheet),
        "gauges": _gauges(game, sheet),
        "fields": [(field, sheet.text(field)) for field in fields if field.kind not in LISTS],
        "lists": [
            (field, [(e, game.stat_label(e.stat)) for e in sheet.entries.get(field.key, ())])
            for field in fields
            if field.kind == "entries"
        ],
        "bonds": [
            (other, sheet.bonds.get(other.id, 0))
            for other in others.values()
            if bonded and not other.npc and other.id != sheet.id
        ],
    }
