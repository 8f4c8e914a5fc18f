"""A file's assets, as moves that a character can take.

An asset is a trait. What its first abilities do comes with it, and each other ability is a move
that requires it.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import rules

from . import buying
from .ability_hooks import HookMaker
from .asset_fields import Fitting
from .bench import Bench
from .markup import markdown, plain
from .models.assets import Ability, Asset
from .moves import build_move

STARTING_ASSETS = 3
ADDS = (1, 2)
"""Ticks on every action roll, for the bonuses that only words give."""
_CARDS_OWN = {"key", "group", "taken", "requires", "how_to"}


def add_assets(bench: Bench) -> None:
    """It runs once the sheet and the tables are made, and every move has its key."""
    assets = _assets(bench)
    # Everything gets its key and its meters first, since abilities name other assets' parts.
    roll_types = dict(_roll_types(bench, assets))
    fittings = [Fitting(bench, asset, _key(bench, asset)) for asset in assets]
    for fitting in fittings:
        for holder in (fitting.asset, *(each for each in fitting.asset.abilities if each.enabled)):
            fitting.fit(holder)
        if fitting.asset.count_as_impact:
            fitting.burden()
    for fitting in fittings:
        _add_asset(fitting, HookMaker(bench, fitting.asset, assets, roll_types, fitting.disablers))
    if assets and bench.packages[0].type == "ruleset":
        bench.creation += _first_assets(fittings)
        _add_adds(bench, [key for key, kind in roll_types.items() if key and kind == "action_roll"])


def equipped(bench: Bench, samples: Iterable[rules.Sample]) -> tuple[rules.Sample, ...]:
    """Each with assets of their own, from those that ask no question and have no requirement."""
    assets = _assets(bench)
    free = [bench.key_of("moves", each.id) for each in assets if each.attachments]
    usable = (each for each in assets if not (each.requirement or each.attachments))
    cards = (bench.part("moves", bench.key_of("moves", each.id)) for each in usable)
    plain_ones = [card.key for card in cards if not card.start]
    ready = list(samples)
    return tuple(
        sample.but(
            moves=(*sample.moves, *free, *plain_ones[place :: len(ready)][-STARTING_ASSETS:])
        )
        for place, sample in enumerate(ready)
    )


def _assets(bench: Bench) -> list[Asset]:
    collections = (each for package in bench.packages for each in package.assets.values())
    return [asset for each in collections for asset in each.contents.values()]


def _add_adds(bench: Bench, hosts: list[str]) -> None:
    for amount in ADDS if hosts else ():
        name = _("Add +%d") % amount
        hook = rules.Move(key=bench.key("moves", f"adds/{amount}", name), name=name, use="hook")
        bonus = {"kind": "bonus", "amount": amount, "text": _("Adds")}
        trigger = _("When a move or an asset gives you an add that has no tick of its own")
        bench.add("moves", hook.but(trigger=trigger, hooks_onto=hosts, start=[bonus]))


def _roll_types(bench: Bench, assets: list[Asset]) -> Iterator[tuple[str, str]]:
    for move in (each for each in bench.host.moves if each.roll):
        yield move.key, "progress_roll" if move.dice else "action_roll"
    for package in bench.packages:
        for _category, source in package.every_move():
            yield bench.key_of("moves", source.id), source.roll_type
    for ability in (each for asset in assets for each in asset.abilities):
        for source in ability.moves.values():
            yield bench.key("moves", source.id, source.name), source.roll_type


def _key(bench: Bench, asset: Asset) -> str:
    """A move keeps the key that its name gives, so an asset of the same name makes way."""
    names = (move.name for ability in asset.abilities for move in ability.moves.values())
    return bench.key(
        "moves", asset.id, f"{asset.name} asset" if asset.name in names else asset.name
    )


def _first_assets(fittings: list[Fitting]) -> Iterator[dict[str, Any]]:
    """An asset that others attach to is free, besides those that are picked."""
    for fitting in (each for each in fittings if each.asset.attachments):
        yield {"kind": "learn", "moves": [fitting.owner]}
    yield from buying.new_assets(STARTING_ASSETS, _("Which assets do you begin with?"))


def _add_asset(fitting: Fitting, maker: HookMaker) -> None:
    bench, asset = fitting.bench, fitting.asset
    first = [each for each in asset.abilities if each.enabled]
    names = {each.id: _name(asset, each) for each in asset.abilities}
    later = {
        e.id: bench.key("moves", e.id, _stem(asset, e)) for e in asset.abilities if not e.enabled
    }
    opening = [{"kind": "learn", "moves": list(later.values()), "text": _("Which ability?")}]
    growth = [step for each in first for step in _growth(bench, asset, each)]
    words = "\n\n".join(filter(None, (asset.requirement, *(each.text for each in first))))
    card = _card(fitting.owner, asset.name, asset, words).but(
        start=[*fitting.questions, *growth, *(opening if later and not first else [])],
        lists=fitting.lists,
    )
    bench.add("moves", card)
    for ability in asset.abilities:
        workings = list(maker.hooks(ability, names[ability.id]))
        owner = later.get(ability.id, card.key)
        if not ability.enabled:
            _add_upgrade(Fitting(bench, asset, owner), ability, card.key, workings)
        for place, hook in enumerate(workings, start=1):
            key = bench.key("moves", f"{ability.id}/hooks/{place}", f"{owner} effect")
            bench.add("moves", hook.but(key=key, **_part_of(owner, asset)))
        for source in ability.moves.values():
            move = build_move(bench, source, bench.key_of("moves", source.id))
            bench.add("moves", move.but(**_part_of(owner, asset)))


def _add_upgrade(fitting: Fitting, ability: Ability, needs: str, hooks: list[rules.Move]) -> None:
    """One that is no more than a hook becomes that hook, which it takes from `hooks`."""
    bench, asset = fitting.bench, fitting.asset
    fitting.fit(ability)
    start = [*fitting.questions, *_growth(bench, asset, ability)]
    card = _card(fitting.owner, _name(asset, ability), asset, ability.text)
    card = card.but(requires=needs, start=start, lists=fitting.lists)
    if not start and [hook.trigger for hook in hooks] == [card.trigger]:
        card = hooks.pop().but(**card.model_dump(include=_CARDS_OWN))
    bench.add("moves", card)


def _card(key: str, name: str, asset: Asset, words: str) -> rules.Move:
    """A menu shows the trigger, so that has the opening words, and a list beneath goes apart."""
    paragraphs = words.split("\n\n")
    shown = 2 if words.startswith(f"{asset.requirement}\n\n") else 1
    return rules.Move(
        key=key,
        name=name,
        use="trait",
        taken=True,
        group=asset.category,
        trigger=plain(" ".join(paragraphs[:shown])),
        how_to=markdown("\n\n".join(paragraphs[shown:])),
    )


def _name(asset: Asset, ability: Ability) -> str:
    if ability.name:
        return f"{asset.name}: {ability.name}"
    values = {"asset": asset.name, "place": asset.abilities.index(ability) + 1}
    return asset.name if ability.enabled else _("%(asset)s, ability %(place)d") % values


def _stem(asset: Asset, ability: Ability) -> str:
    """What its key is made from."""
    return f"{asset.name} {ability.name or asset.abilities.index(ability) + 1}"


def _part_of(owner: str, asset: Asset) -> dict[str, Any]:
    return {"taken": True, "comes_with": [owner], "group": asset.category}


def _growth(bench: Bench, asset: Asset, ability: Ability) -> Iterator[dict[str, Any]]:
    for name, raised in ability.enhance_asset.controls.items():
        track = bench.part("tracks", bench.key_of("tracks", f"{asset.id}/{name}"))
        if track and track.own_most and raised.max and raised.max != track.most:
            by = raised.max - track.most
            yield {"kind": "track", "track": track.key, "change": "maximum", "amount": by}
