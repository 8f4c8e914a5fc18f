"""A character's sheet, from a file's `rules` and what the format takes for granted."""

from collections import defaultdict

from django.utils.translation import gettext as _

from moves.engine import kinds, rules

from . import tracking
from .bench import Bench, key_for
from .customs import CUSTOMS
from .markup import capitalised, plain
from .models.sheet import ConditionMeterRule, Rules, StatRule

_UNKNOWN_METER = {"min": 0, "max": 5, "value": 5}


def add_sheet(bench: Bench) -> None:
    bench.shared |= _shared_in(bench.host)
    sheets = [package.rules for package in bench.packages]
    impacts = {
        key_for(key): impact
        for sheet in sheets
        for category in sheet.impacts.values()
        for key, impact in category.contents.items()
    }
    for key, impact in impacts.items():
        label, hint = capitalised(impact.label), _hint(impact)
        bench.offer("conditions", rules.Condition(key=key, label=label, hint=hint))
        if impact.shared:
            bench.shared.add(key)
    bench.offer("tracks", CUSTOMS.reserve.but(lowered_by=list(impacts)))
    for sheet in (*sheets, _implied(bench)):
        for key, stat in sheet.stats.items():
            part = rules.Stat(key=key_for(key), label=capitalised(stat.label), hint=_hint(stat))
            bench.offer("stats", part.but(least=0, most=CUSTOMS.stat_most))
        for key, meter in sheet.condition_meters.items():
            stops = [name for name, impact in impacts.items() if key in impact.prevents_recovery]
            bench.offer("tracks", _track(key_for(key), meter).but(stopped_by=stops))
            if meter.shared:
                bench.shared.add(key_for(key))
    bench.offer("tracks", CUSTOMS.experience)
    tracking.add_lists(bench)
    bench.offer("fields", rules.SheetField(key="notes", label=_("Notes"), kind="long"))


def _shared_in(game: rules.Game) -> set[str]:
    """An expansion doesn't say which of its ruleset's parts are shared. Their moves show it."""
    holders = defaultdict[str, set[str]](set)
    for step in (step for move in game.moves if not move.taken for step in move.every_step()):
        if isinstance(step, kinds.ChangeTrack):
            holders[step.track].add(step.who)
        elif isinstance(step, kinds.ChangeCondition):
            holders[step.condition].add(step.who)
    return {key for key, who in holders.items() if who == {"everyone"}}


def _hint(rule: StatRule) -> str:
    first, stop, _rest = plain(rule.description).partition(". ")
    return first + stop.strip()


def _track(key: str, meter: ConditionMeterRule) -> rules.Track:
    bounds = {"least": min(meter.min, 0), "most": max(meter.max, 1), "pips": 1}
    start = max(bounds["least"], min(meter.value, bounds["most"]))
    return rules.Track(key=key, label=capitalised(meter.label)).but(start=start, **bounds)


def _implied(bench: Bench) -> Rules:
    """All that the moves roll, so that an expansion plays even without its ruleset."""
    options = [
        option
        for package in bench.packages
        for _category, move in package.every_move()
        for way in move.trigger.conditions or ()
        for option in way.roll_options or ()
    ]
    stats = {each.stat: {"label": each.stat} for each in options if each.stat}
    meters = {key: {"label": key} | _UNKNOWN_METER for o in options if (key := o.condition_meter)}
    return Rules.model_validate({"stats": stats, "condition_meters": meters})
