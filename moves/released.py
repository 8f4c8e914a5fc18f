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
from inspect import getmembers, isclass, isfunction, signature
from operator import attrgetter, or_
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, TypeVar, get_args

E = "moves.engine"
ROOMS = [f"{E}.{room}" for room in ("kinds", "rules", "state", "queries", "turns", "checks")]
INJURIES, PROGRESS, STAKES = (f"{E}.kinds.{name}" for name in ("injuries", "progress", "stakes"))
MECHANICS = [INJURIES, PROGRESS, STAKES, f"{E}.kinds.chipping_in", f"{E}.kinds.cancelling"]
GATHERED = {
    f"{E}.kinds": MECHANICS,
    **dict.fromkeys([f"{E}.state", f"{E}.state.sheets", f"{E}.state.plans"], MECHANICS),
    f"{E}.state.changes": [f"{E}.state"],
    **{f"{E}.{old}": [f"{E}.rules"] for old in ("checks", "checks.references")},
}
"""Modules that are still there, and where to look for a name that one has lost."""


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


def _tracks() -> Any:
    return resolve_name(f"{PROGRESS}:ProgressTracks")()


def _slot_lists(game: Any, sheet: Any) -> Any:
    shelves = resolve_name(f"{INJURIES}:Injuries")().shelves(game, None, sheet)
    return [(game.part("fields", shelf.key), shelf.rows) for shelf in shelves]


def _slot_faults(game: Any, field: Any, place: Any) -> Any:
    own = resolve_name(f"{INJURIES}:Injuries")().faults(game.but(fields=[field]))
    yield from (replace(fault, place=place) for fault in own)
    yield from resolve_name(f"{E}.checks.sheets:load_faults")(game, field, place)


def _hindering(game: Any, sheet: Any, move_key: str, waived: Any) -> Any:
    factor = partial(resolve_name(f"{E}.state:Factor"), effect="bonus")
    found = resolve_name(f"{INJURIES}:hindrances")(game, sheet, move_key, waived)
    return (factor(source=each.label, amount=each.amount) for each in found if each.amount)


def _of_things() -> Any:
    kinds = resolve_name(f"{E}.state:CHANGE_KINDS")
    return kinds["thing"] | kinds["pass"] | kinds["injury"]


def _naming() -> Any:
    state = import_module(f"{E}.state")
    models = (each for _name, each in getmembers(state, isclass) if hasattr(each, "model_fields"))
    return {
        model: tuple(n for n, f in model.model_fields.items() if f.annotation is state.Actor)
        for model in (*models, state.Proffers)
    }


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
    f"{E}.state.injuries": [INJURIES],
    f"{E}.turns.injuring": f"{INJURIES}.injuring",
    f"{E}.commands.nursing": f"{INJURIES}.nursing",
    "characters.injuries": [INJURIES],
    f"{E}.turns.progressing": f"{PROGRESS}.progressing",
    f"{E}.commands.progress": f"{PROGRESS}.by_hand",
    **{f"{E}.{old}.progress": [PROGRESS] for old in ("state", "checks")},
    **{f"{E}.kinds.progress_{old}": [PROGRESS] for old in ("beginning", "picking")},
    "characters.progress": [PROGRESS],
    **{f"{E}.{old}": MECHANICS for old in ("state.stakes", "queries.stakes", "kinds.staking")},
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
    f"{E}.queries:stakes": STAKES,
    **{f"{E}.state:{old}": f"{E}.state.{old}" for old in ("injuries", "progress", "stakes")},
    f"{E}.queries.limits:Holding": lambda: str,
    f"{E}.checks.sheets:slot_faults": _slot_faults,
    f"{E}.checks.progress:progress_faults": lambda game: _tracks().faults(game),
    **dict.fromkeys([f"{E}.state:injury_factors", f"{E}.state.plans:injury_factors"], _hindering),
    **dict.fromkeys([f"{E}.state:OfThings", f"{E}.state.changes:OfThings"], _of_things),
    "characters.injuries:injury_label": f"{INJURIES}:chip_of",
    "characters.injuries:slot_lists": _slot_lists,
    "characters.progress:progress_shelves": lambda game, world, sheet: _tracks().shelves(
        game, world, sheet
    ),
    "characters.progress:progress_at_a_glance": lambda game, sheet: _tracks().underway(game, sheet),
    "play.screens.cards:stakes_tags": "play.screens.cards:roll_tags",
    "play.transfer.renaming:NAMING": _naming,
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
    f"{PROGRESS}.gauges:SetProgress.progress_id": "held_id",
    "play.screens.rules:Reader.entry": "rule",
    "play.screens.layout:screens.sitting": "state",
    "play.screens.parts:Contents.sitting": "view",
    "play.screens.snapshots:Snapshot.sitting": "view",
    "play.views.base:Visit.sitting": "writer",
    **dict.fromkeys(["play.limits:keep_within.stage", "play.writer:Writer.stage"], "referee"),
    "play.preview.trials:Trial.stage": "referee",
    **{f"moves.rehearsal.expecting:{n}.stage": "referee" for n in ("differences", "waiting")},
    # A class has lost a method, or a property.
    "characters.layout:Section.shelves": property(
        lambda self: [shelf for each in self.showings for shelf in each.shelves]
    ),
    "characters.layout:Section.empty_shelves": property(
        lambda self: [shelf for shelf in self.shelves if not shelf.rows]
    ),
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
    if isinstance(homes, str):
        return _find(homes, name)
    # Those are loaded with the engine, which may be asking for a submodule as it loads.
    gathered = map(sys.modules.get, GATHERED.get(module, ()))
    for home in (*map(import_module, homes or ()), *gathered):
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

    modules = frozenset(key.partition(":")[0] for key in (*RELEASED, *GATHERED))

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
            if key.startswith(f"{name}:") and old and not isinstance(new, str):
                setattr(getattr(module, owner), old, new)
            elif key.startswith(f"{name}:") and old:
                _rename(module, owner, old, new)


sys.meta_path.insert(0, _Importer())
