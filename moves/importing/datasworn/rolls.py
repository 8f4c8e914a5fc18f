"""What a move is rolled with, from the conditions of its trigger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from . import tracking
from .bench import key_for
from .customs import CUSTOMS
from .draft import Draft, Steps
from .markup import plain
from .models.moves import SURE, Move, RollOption, TriggerCondition

LIST = "roll-with"
_ROLL = {"kind": "roll", "rating": "picked"}


@dataclass
class Way:
    """One thing that a move can be rolled with."""

    key: str
    label: str
    rating: dict[str, Any]
    meter: str = ""
    """The asset's track that it is made for."""
    needs: Steps = field(default_factory=list)


@dataclass
class Rolling:
    """What comes before the move's own opening steps, and what comes after them."""

    before: Steps = field(default_factory=list)
    after: Steps = field(default_factory=list)


def rolling_of(draft: Draft, move: Move, instead: Sequence[dict[str, Any]] = ()) -> Rolling:
    """`instead` are options that take the place of the roll."""
    conditions = [each for each in move.trigger.conditions or () if each.roll_options]
    if move.roll_type == "progress_roll":
        return Rolling(after=[*tracking.pick(draft), _ROLL | {"flat": True}])
    if move.roll_type == "special_track":
        return _against_special_tracks(draft, conditions)
    ways = [way for each in conditions if each.method not in SURE for way in _ways(draft, each)]
    if instead and not ways:
        ways = [_fixed(_("Roll"), 0)]
    is_for_an_asset = any(way.meter or not way.rating for way in ways)
    if len(ways) <= 1 and not instead and not is_for_an_asset:
        return Rolling(after=[{"kind": "roll", **(ways[0].rating if ways else {})}])
    if is_for_an_asset:
        return _for_an_asset(draft, ways, instead)
    options = [_option(draft, way) for way in ways]
    return Rolling([draft.choice(LIST, [*instead, *options], text=_("How?"))], [_ROLL])


def _option(draft: Draft, way: Way) -> dict[str, Any]:
    if "stat" in way.rating:
        return draft.option(way.label, [], way.key) | way.rating
    return draft.option(way.label, [{"kind": "rate", **way.rating}], way.key)


def _for_an_asset(draft: Draft, ways: Sequence[Way], instead: Sequence[dict[str, Any]]) -> Rolling:
    """Its meter is read only at the roll, since the move may lower it first."""
    options = [draft.option(way.label, way.needs, way.key) for way in ways]
    pick = draft.choice(LIST, [*options, *instead], text=_("Which?"))
    picks = [f"{LIST}/{option['key']}" for option in draft.lists[LIST][: len(ways)]]
    rates: Steps = []
    for picked, way in zip(picks, ways, strict=True):
        if way.meter:
            draft.meters[picked] = way.meter
        if way.rating:
            rates.append({"kind": "rate", "if_picked": picked, **way.rating})
        else:
            values = [_fixed(str(value), value) for value in range(CUSTOMS.most_harm + 1)]
            asked = draft.choice("value", [_option(draft, each) for each in values])
            rates.append(
                asked | {"if_picked": picked, "text": _("What is its %s?") % draft.control}
            )
    return Rolling([pick], [*rates, _ROLL])


def _fixed(label: str, value: int) -> Way:
    return Way(label, label, {"rating": "fixed", "amount": value})


def _ways(draft: Draft, condition: TriggerCondition) -> Iterator[Way]:
    options, words = condition.roll_options or (), plain(condition.text)
    if condition.method == "all" and len(options) > 1:
        draft.leave(_("Roll once for each"))
    singles = [way for option in options for way in _singles(draft, option)]
    if condition.method in ("highest", "lowest") and len(options) > 1:
        singles = list(_combined(condition.method, singles))
    for way in singles:
        label = f"{words}: {way.label}" if words and len(singles) > 1 else words or way.label
        yield Way(way.key, label, way.rating, way.meter, way.needs)


def _combined(method: str, singles: Sequence[Way]) -> Iterator[Way]:
    def rating(*ways: Way) -> dict[str, Any]:
        keys = [way.rating.get("stat") or way.rating.get("track") for way in ways if way.rating]
        return {"rating": method, "of": keys} if len(keys) > 1 else ways[0].rating

    own = [way for way in singles if way.rating and not way.meter]
    if len(own) == len(singles):
        yield Way("-".join(w.key for w in own), " / ".join(w.label for w in own), rating(*own))
        return
    for way in (each for each in singles if each not in own):
        yield Way(way.key, way.label, rating(*own, way), way.meter, way.needs)


def _singles(draft: Draft, option: RollOption) -> Iterator[Way]:
    bench = draft.bench
    if option.stat:
        key = key_for(option.stat)
        yield Way(key, getattr(bench.part("stats", key), "label", key), {"stat": key})
    elif option.condition_meter:
        key = key_for(option.condition_meter)
        label = getattr(bench.part("tracks", key), "label", key)
        yield Way(key, label, {"rating": "track", "track": key})
    elif option.value is not None:
        yield _fixed(option.label or str(option.value), option.value)
    else:
        yield from _of_assets(draft, option)


def _of_assets(draft: Draft, option: RollOption) -> Iterator[Way]:
    """An option that names no assets means the move's own, or the one that it is attached to."""
    bench, draft.control = draft.bench, option.control or option.option or option.using
    own = draft.source.id.partition("/abilities/")[0] if draft.source else ""
    if not option.assets and (
        key := bench.key_of("tracks", f"{own}/{draft.control}", may_guess=False)
    ):
        draft.meters[""] = key
        yield Way(key, bench.part("tracks", key).label, {"rating": "track", "track": key})
        return
    for assets in option.assets or ("*",) * option.using.startswith("attached"):
        for key in bench.keys_like("tracks", f"{assets}/{draft.control}", may_guess=False):
            needs: Steps = [{"kind": "need", "track": key, "hides": True}]
            rating = {"rating": "track", "track": key}
            yield Way(key, bench.part("tracks", key).label, rating, key, needs)
    yield Way("other", _("One that isn't on the sheet"), {})


def _against_special_tracks(draft: Draft, conditions: Sequence[TriggerCondition]) -> Rolling:
    named = (option.using for each in conditions for option in each.roll_options or ())
    tracks = [which for name in named if (which := tracking.special(draft, name))]
    picks = [{"kind": "progress-pick", "score": True, **which} for which in tracks]
    roll = _ROLL | {"flat": True}
    if len(tracks) == 1:
        draft.special = tracks[0]
        return Rolling(after=[*picks, roll])
    if not tracks:
        return Rolling(after=[roll | {"rating": "number"}])
    options = [draft.option(str(pick["named"]), [pick]) for pick in picks]
    is_for_all = any(each.method == "all" for each in conditions)
    text = _("Roll once for each") if is_for_all else _("Which?")
    return Rolling([draft.choice(LIST, options, text=text)], [roll])
