"""Every module path and public name that a release offered, and where it lives now.

Programs written against a release go on working through this table. The project's own code never
uses it: importing any of its packages installs it, and that is all.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial, reduce, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from inspect import getmembers, isfunction, signature
from operator import attrgetter, or_
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, TypeVar, get_args

E = "moves.engine"
ROOMS = [f"{E}.{room}" for room in ("kinds", "rules", "state", "queries", "turns", "checks")]


def _moved(old: str, new: str, names: str, joint: str = ".") -> dict[str, str]:
    return {f"{old}{joint}{name}": f"{new}{joint}{name}" for name in names.split()}


def _steps(module: str, names: str) -> dict[str, Any]:
    """Functions that each carried out one kind of step."""
    old = (f"{E}.{module}:{name}" for name in names.split())
    return dict.fromkeys(old, lambda turn, step, task: step.run(turn, task))


def _kinds() -> Any:
    return resolve_name(f"{E}.rules:STEP_KINDS")


def _call(in_play: str, *arguments: Any) -> Any:
    return resolve_name(f"play.{in_play}")(*arguments)


def _seen(contents: Any, seat: Any) -> Any:
    return _call("visibility:visible_to", contents.view, seat)


def _heard(play: Any, characters: Any, gm: bool = False) -> Any:
    return _call("visibility:heard_by", resolve_name(f"{E}:Hand")("", gm, characters), play)


def _bundles(contents: Any, seat: Any) -> Any:
    view = _seen(contents, seat)
    return _call("screens.log:bundles_of", type(contents)(view), view.plays)


def _log_card(contents: Any, situation: Any, number: int, hand: Any) -> Any:
    play = _heard(situation.play, hand.characters, hand.gm)
    seat = resolve_name("campaigns.models:Seat")
    contents = type(contents)(replace(_seen(contents, seat(role=seat.Role.GM)), own=hand))
    return _call("screens.log:card_of", contents, replace(situation, play=play), number)


def _card(situation: Any, confidants: Any, number: int, by: Any, created: Any) -> Any:
    heard = replace(situation, play=_heard(situation.play, confidants))
    return _call("screens.cards:card_of", heard, number, by, created)


def _load_page(sitting: Any, seat: Any, before: Any = None, size: int = 15) -> Any:
    seen = sitting.table.plays.seen_by(seat)
    rows, older = _call("screens.snapshots:page_of", seen, before, size)
    sitting.load(rows)
    return older


def _take_pulse(seats: Any) -> Any:
    presence, seat = import_module("campaigns.presence"), resolve_name("campaigns.models:Seat")
    tables = {*seat.objects.filter(pk__in=seats.values()).values_list("table", flat=True)}
    unrecorded = {} if presence.renew(seats) else {k: v for k, v in seats.items() if k < 0}
    return presence.pulses_at(tables, unrecorded)


def _notes(warnings: list[str]) -> Any:
    return resolve_name("moves.importing.text.notes:Notes")(warnings=warnings)


def _read_options(texts: Any, warnings: list[str]) -> Any:
    option, notes = resolve_name("moves.importing.transcripts:ReadOption"), _notes(warnings)
    return tuple(option(text=text, effects=notes.effects(text, buys=True)) for text in texts)


@cache
def _part_reader() -> Any:
    reader = resolve_name("moves.importing.text.parts:PartReader")

    def start(self: Any, flow: str, warnings: list[str] | None = None) -> None:
        reader.__init__(self, flow, _notes([] if warnings is None else warnings))

    members = {
        "__init__": start,
        "warnings": property(attrgetter("notes.warnings")),
        "warn_of_unused_lists": lambda self: self.lists.own_up(),
    }
    return type("PartReader", (reader,), members)


RELEASED: dict[str, Any] = {
    # A module is now another, or is spread over a list of them.
    **_moved(E, f"{E}.dice", "formulas"),
    **_moved(E, f"{E}.rules", "faults outcomes"),
    **_moved(E, f"{E}.state", "changes plans sheets"),
    **_moved(E, f"{E}.queries", "contests helping needs opening readback situation"),
    **_moved(E, f"{E}.turns", "ledger turn"),
    **_moved(E, f"{E}.commands", "answering directing editing forecast interpreter revising"),
    **_moved(E, f"{E}.commands", "starting tabletalk"),
    **_moved(E, f"{E}.checks", "paths references storable"),
    **{f"{E}.{old}": ROOMS for old in ("asking", "damage", "effects", "hook_checks", "steps")},
    **{f"{E}.{old}": [*ROOMS, f"{E}.queries.contests"] for old in ("menus", "prices")},
    f"{E}.rolling": [*ROOMS, f"{E}.queries.helping"],
    f"{E}.stage": f"{E}.commands.referee",
    **_moved("tabletop", "tabletop.addresses", "banner interfaces network"),
    **_moved("tabletop", "tabletop.backends", "layers postgres"),
    **_moved("tabletop", "tabletop.middleware", "line outages policy"),
    **_moved("tabletop", "tabletop.serving", "handler open_files server static_files"),
    **_moved("tabletop", "tabletop.serving", "wire_limits workers"),
    **dict.fromkeys(["tabletop.origins", "tabletop.rates"], "tabletop.middleware.admission"),
    "tabletop.drafting": "tabletop.data_folder",
    "tabletop.redis_backends": "tabletop.backends.redis",
    "moves.importing.readings": "moves.importing.transcripts",
    **{f"moves.importing.text.{n}": "moves.importing.text.opening" for n in ("rolls", "triggers")},
    "moves.importing.assembling.ranges": "moves.importing.assembling.move",
    "moves.importing.text.wrapping": "moves.importing.text.blocks",
    "moves.importing.text.flattened": "moves.importing.text.lines",
    "moves.importing.text.bands": "moves.importing.text.ranges",
    "campaigns.prepared": [],
    "play.sitting": [],
    "play.bounds": "play.limits",
    "play.door": "play.actions",
    "play.recap": "play.recaps.telling",
    # A name is now another, or a function, or is made by a function that takes nothing.
    **_steps("asking", "write choose pick_character judge name_special remind offer stop"),
    **_steps("effects", "note bonus condition track stat bond grant spend entry_cost expire"),
    **_steps("helping", "approve swap_die reroll") | _steps("rolling", "roll keep"),
    **_steps("contests", "defend") | _steps("damage", "damage"),
    **_moved(f"{E}.base", f"{E}.wording", "gettext signed translate_with", ":"),
    **_moved(f"{E}.state", f"{E}.kinds", "Keep Defend", ":"),
    f"{E}.answering:MOST_NUMBER": f"{E}.state:MOST_NUMBER",
    f"{E}.contests:conclude": f"{E}.kinds:conclude",
    f"{E}.helping:withdraw": f"{E}.turns:withdraw_help",
    f"{E}.interpreter:HANDLERS": lambda: dict.fromkeys(
        [*_kinds(), "keep", "defend"], resolve_name(f"{E}.rolling:roll")
    ),
    f"{E}.ledger:counter_label": lambda turn, group, key: turn.counter_label(group, key),
    f"{E}.ledger:moves_called_for": lambda game, was, now: [
        key for key, _ in resolve_name(f"{E}.ledger:called_for")(game, was, now)
    ],
    f"{E}.needs:count_for_tonight": f"{E}.turns:record_use",
    f"{E}.needs:give_back_for_tonight": f"{E}.turns:give_back_use",
    f"{E}.outcomes:usual_thresholds": lambda dice: resolve_name(f"{E}:dice_named")(dice).thresholds,
    f"{E}.paths:MOST_DEPTH": f"{E}.kinds:MOST_DEPTH",
    f"{E}.paths:Ways": f"{E}.queries:Ways",
    f"{E}.prices:options_of": lambda situation, step, act: step.options_in(situation, act),
    f"{E}.prices:changeable_stats": lambda situation, step, sheet: [
        *step.changeable(situation, sheet)
    ],
    f"{E}.prices:track_change": lambda step, act, track, sheet: step.distance(act, track, sheet),
    f"{E}.rules:DICE_PATTERN": lambda: r"([1-6]|N)d([2-9]|1[0-9]|20)",
    f"{E}.rules:option_hook": f"{E}.rules:option_run",
    f"{E}.rules:outcome_hook": f"{E}.rules:outcome_run",
    f"{E}.stage:Stage": f"{E}:Referee",
    f"{E}.state:Mutable": f"{E}.base:Model",
    f"{E}.steps:AnyStep": lambda: reduce(or_, _kinds().values()),
    f"{E}.steps:BaseStep": f"{E}:Step",
    f"{E}.steps:Step": lambda: get_args(resolve_name(f"{E}.rules:Run"))[0],
    "campaigns.prepared:M": lambda: TypeVar("M"),
    "campaigns.prepared:prepared": lambda build: lambda *values: list(build(*values)),
    "play.screens.cards:as_seen_by": lambda play, confidants: _call(
        "screens.cards:shown_of", _heard(play, confidants)
    ),
    "play.screens.cards:card": _card,
    "play.screens.layout:parts": lambda contents, seat: _call(
        "screens.layout:parts_of", _seen(contents, seat)
    ),
    "play.screens.log:bundles": _bundles,
    "play.screens.log:card": _log_card,
    "play.screens.snapshots:load_page": _load_page,
    "campaigns.presence:take_pulse": _take_pulse,
    "play.heartbeat:SOCKETS_AT_A_STRETCH": lambda: 20,
    "play.heartbeat:SECONDS_BETWEEN_STRETCHES": lambda: 0.002,
    **_moved("tabletop.server", "tabletop.serving.garbage", "OBJECTS_BETWEEN_COLLECTIONS", ":"),
    "play.sitting:Sitting": "play.writer:Writer",
    "campaigns.models:Entry": "campaigns.models:Receipt",
    "play.forms:ReadingForm": "play.forms:PagingForm",
    "play.views.base:reading": "play.views.base:read_only",
    "tabletop.backups.rows:one_moment": "campaigns.moments:one_moment",
    "characters.display:terms_of": f"{E}.state:terms_of",
    "moves.models.parts:Playbook": "moves.models:Playbook",
    "moves.importing.readings:Reading": "moves.importing.transcripts:Transcript",
    "moves.importing.text.choices:read_options": _read_options,
    "moves.importing.text.outcomes:PartReader": _part_reader,
    "moves.admin.fields:TICKED_MOVES": lambda: ("moves", "hooks_onto"),
    "moves.mirror:MOVE_HOOKS": f"{E}.rules:MOVE_RUNS",
    "moves.mirror:STEP_KINDS": _kinds,
    "moves.models.step:KINDS": lambda: {key: kind.title for key, kind in _kinds().items()},
    **_moved("moves.models.step", f"{E}.rules", "PEOPLE WHEN RATINGS", ":"),
    **_moved("moves.models.step", f"{E}.kinds", "AMONG EFFECTS ACTIONS CHANGES", ":"),
    # A class or a function, named by where it is now, has a renamed attribute or argument.
    f"{E}.rules.moves:Move.hooks": "runs",
    f"{E}.rules.faults:Place.hook": "run",
    "moves.importing.assembling.game:assemble.reading": "transcript",
    "moves.importing.assembling.parts:Parts.reading": "transcript",
    "moves.importing.foundry.sheet_config:SheetConfig.reading": "transcript",
    **{f"campaigns.models:{n}.entries": "receipts" for n in ("Seat", "Table")},
    "play.screens.rules:Reader.entry": "rule",
    "play.screens.layout:screens.sitting": "state",
    "play.screens.parts:Contents.sitting": "view",
    "play.screens.snapshots:Snapshot.sitting": "view",
    "play.views.base:Visit.sitting": "writer",
    **dict.fromkeys(["play.limits:keep_within.stage", "play.writer:Writer.stage"], "referee"),
    "play.preview.trials:Trial.stage": "referee",
    **{f"moves.rehearsal.expecting:{n}.stage": "referee" for n in ("differences", "waiting")},
    # A class has lost a method.
    "play.writer:Writer.can_see": lambda self, seat, play: _call(
        "visibility:knows_of", self.hand(seat), play
    ),
    "play.writer:Writer.load_open_plays": lambda self: self.load(
        self.table.plays.filter(is_open=True)
    ),
    "play.writer:Writer.set_values": lambda self, key, **values: setattr(
        self.referee, "world", self.world.with_values(key, **values)
    ),
}


def _find(module: str, name: str) -> Any:
    if isinstance(target := RELEASED.get(f"{module}:{name}"), str):
        return resolve_name(target)
    if target:
        return target if signature(target).parameters else target()
    homes = RELEASED.get(module)
    for home in map(import_module, homes if isinstance(homes, list) else ()):
        if not name.startswith("_") and hasattr(home, name):
            return getattr(home, name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _taking(old: str, new: str, function: Any) -> Any:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{new if name == old else name: v for name, v in kwargs.items()})

    return call


def _rename(module: ModuleType, owner: str, old: str, new: str) -> None:
    """In a function, an argument. In a class, an attribute and any argument of that name."""
    found = getattr(module, owner)
    if isfunction(found):
        setattr(module, owner, _taking(old, new, found))
        return
    for name, method in getmembers(found, isfunction):
        if new in signature(method).parameters or (name == "__init__" and hasattr(found, "_meta")):
            setattr(found, name, _taking(old, new, method))
    setattr(found, old, property(attrgetter(new), lambda self, value: setattr(self, new, value)))


class _Importer(MetaPathFinder, Loader):
    """Makes the modules that are gone, and adds to those that have lost a name."""

    modules = frozenset(key.partition(":")[0] for key in RELEASED)

    def find_spec(self, fullname: str, path: Any, target: Any = None) -> Any:
        if fullname in RELEASED:
            return ModuleSpec(fullname, self)
        spec: Any = PathFinder.find_spec(fullname, path) if fullname in self.modules else None
        if spec:
            spec.loader.exec_module = partial(self.exec_module, load=spec.loader.exec_module)
        return spec

    def exec_module(self, module: ModuleType, load: Callable[[Any], object] = id) -> None:
        load(module)
        name = module.__name__
        if isinstance(home := RELEASED.get(name), str):
            # The same object, so that patching one patches the other.
            sys.modules[name] = module = import_module(home)
        vars(module)["__getattr__"] = partial(_find, name)
        for key, new in RELEASED.items():
            owner, _dot, old = key.removeprefix(f"{name}:").partition(".")
            if key.startswith(f"{name}:") and old and callable(new):
                setattr(getattr(module, owner), old, new)
            elif key.startswith(f"{name}:") and old:
                _rename(module, owner, old, new)


sys.meta_path.insert(0, _Importer())
