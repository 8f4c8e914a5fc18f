"""Checks a scene's names against its game, so that a typo can never pass for a refusal."""

from collections.abc import Iterable
from dataclasses import dataclass

from moves.engine import Game, find, formulas, kinds, owning, rules, state
from moves.files import Route

from . import scenes, threatening
from .progress import progress_names, proofread_progress
from .scenes import Action, Expectation, Scene, SceneError, SheetValues, read, require_known

EXPECTED_ONLY = ("has", "lacks", "totals")
TIE_VALUES = {
    "count": (int, "a whole number"),
    "yes": (bool, "true or false"),
    "words": (str, "text"),
}


@dataclass(frozen=True)
class Cue:
    """One line of a script."""

    route: Route
    who: str
    content: Action | Expectation


def _keys(parts: Iterable[rules.Keyed]) -> list[str]:
    return [part.key for part in parts]


def _all_known(route: Route, what: str, names: Iterable[str], known: list[str]) -> None:
    for name in names:
        require_known((*route, name), what, name, known)


@dataclass(frozen=True)
class Proofreader:
    game: Game
    scene: Scene

    @property
    def cast(self) -> list[str]:
        return list(self.scene.cast)

    def cues(self) -> list[Cue]:
        for name, values in self.scene.cast.items():
            if name in (scenes.GM_NAME, scenes.EXPECT, state.UNNAMED, "") or name.startswith("@"):
                raise SceneError(("cast", name), f"a character can't be called “{name}”.")
            self._sheet(("cast", name), values or SheetValues())
            for key in values.holdings(self.game).given() if values else ():
                if key in EXPECTED_ONLY:
                    raise SceneError(("cast", name, key), f"“{key}” goes only in an “expect”.")
        return [self._cue(place, line) for place, line in enumerate(self.scene.script)]

    def _cue(self, place: int, line: dict[str, object]) -> Cue:
        if len(line) != 1:
            message = "a line is one “WHO: {…}” or one “expect: {…}”, with all else in the braces."
            raise SceneError(("script", place), message)
        [(who, data)] = line.items()
        route = ("script", place, who)
        require_known(route, "cast name", who, [*self.cast, scenes.GM_NAME, scenes.EXPECT])
        if who == scenes.EXPECT:
            return Cue(route, who, self._expectation(route, read(Expectation, data, route)))
        action = self._action(route, read(Action, data, route))
        if (
            who == scenes.GM_NAME
            and action.verbs[0] in scenes.SHEET_VERBS
            and not (action.sheet or action.give)
        ):
            raise SceneError(route, "the GM has no sheet, so this needs “sheet: NAME”.")
        return Cue(route, who, action)

    def _action(self, route: Route, action: Action) -> Action:
        game = self.game
        if len(action.verbs) != 1:
            raise SceneError(route, f"a line takes exactly one of: {', '.join(scenes.VERBS)}.")
        [verb], names = action.verbs, self._names()
        for key in action.given():
            if key not in (verb, "refused", *scenes.COMPANIONS.get(verb, ())):
                raise SceneError((*route, key), f"“{key}” doesn't go with “{verb}”.")
            if key in names:
                what, known = names[key]
                require_known((*route, key), what, getattr(action, key), known)
        if verb in ("give", "hand", "deal") and not action.to:
            raise SceneError(route, f"“{verb}” needs “to: NAME”.")
        if action.power and not game.variant_field:
            raise SceneError((*route, "power"), f"moves in {game.name} take no “power”.")
        move_key = action.move or action.help
        if action.source and not getattr(find(game.moves, move_key), "needs_field", ""):
            raise SceneError((*route, "source"), f"“{move_key}” takes no “source”.")
        if verb == "pick" and action.use and not {*action.pick} & {*game.moves_by_key}:
            raise SceneError((*route, "use"), "“use” goes with a move, or a defender's action.")
        if action.target and action.against:
            raise SceneError(route, "give “target” or “against”, not both.")
        hooks = [move for move in game.moves if move.use == "hook" and verb == "move"]
        _all_known((*route, "use"), "modifier", action.use, _keys([*game.modifiers, *hooks]))
        _all_known((*route, "pick"), "choice", action.pick, self._choices())
        _all_known((*route, "stats"), "stat", action.stats or (), _keys(game.stats))
        return action

    def _names(self) -> dict[str, tuple[str, list[str]]]:
        """By the key of a line: what it names, and all that it could."""
        game = self.game
        bare_rolls = [owning.STAT_ROLL + stat.key for stat in game.stats]
        return {
            "move": ("move", [*_keys(game.moves), *bare_rolls]),
            "target": ("cast name", [*self.cast, state.UNNAMED]),
            "playbook": ("playbook", ["", *_keys(game.playbooks)]),
            "stat": ("stat", _keys(game.stats)),
            "deal": ("consequence", threatening.forms_in(game)),
            "clock": ("clock", list(self.scene.clocks)),
            "field": ("field", _keys(game.fields)),
            **dict.fromkeys(("help", "give"), ("move", _keys(game.moves))),
            **dict.fromkeys(("against", "side", "sheet", "to"), ("cast name", self.cast)),
            **dict.fromkeys(scenes.THING_VERBS, ("item", _keys(game.items))),
        }

    def _choices(self) -> list[str]:
        """All that any prompt of this game could offer."""
        game = self.game
        options = [option for move in game.moves for option in move.every_option()]
        keys = _keys([*options, *game.conditions, *game.stats, *game.moves])
        keys += _keys([*game.items, *game.playbooks, *game.tracks])
        levels = ((field.key, n) for field in game.fields for n in range(1, len(field.levels) + 1))
        keys += (f"{kinds.WAIVE}{key}-{number}" for key, number in levels)
        keys += progress_names(game, self.scene)
        own = rules.fixed_picks()
        return list(dict.fromkeys([*keys, *self.cast, state.UNNAMED, *own]))

    def _expectation(self, route: Route, expected: Expectation) -> Expectation:
        if not expected.given():
            raise SceneError(route, "this “expect” checks nothing.")
        _all_known((*route, "waiting"), "cast name", expected.waiting, [*self.cast, scenes.GM_NAME])
        _all_known((*route, "table"), "modifier", expected.table, _keys(self.game.modifiers))
        _all_known((*route, "sheets"), "cast name", expected.sheets, self.cast)
        _all_known((*route, "clocks"), "clock", expected.clocks, list(self.scene.clocks))
        if expected.winner is not None:
            require_known((*route, "winner"), "cast name", expected.winner, self.cast)
        for name, values in expected.sheets.items():
            self._sheet((*route, "sheets", name), values)
        return expected

    def _sheet(self, route: Route, values: SheetValues) -> None:
        game = self.game
        vocabulary = {
            "stats": ("stat", _keys(game.stats)),
            "tracks": ("track", _keys(game.tracks)),
            "maxima": ("track with its own maximum", [t.key for t in game.tracks if t.own_most]),
            "bonds": ("cast name", self.cast),
            **dict.fromkeys(("conditions", "locked"), ("Condition", _keys(game.conditions))),
            "modifiers": ("modifier", _keys(game.modifiers)),
        }
        for key, (what, known) in vocabulary.items():
            _all_known((*route, key), what, getattr(values, key), known)
        if values.playbook:
            require_known((*route, "playbook"), "playbook", values.playbook, _keys(game.playbooks))
        if values.special and not game.special_label:
            raise SceneError((*route, "special"), f"{game.name} has no Special Conditions.")
        sheet_keys = [*SheetValues.model_fields, *scenes.Holdings.model_fields, *_keys(game.fields)]
        _all_known(route, "sheet key", values.fields, sheet_keys)
        for key, value in values.fields.items():
            if value and (field := find(game.fields, key)):
                self._field((*route, key), field, value)
        self._holdings(route, values.holdings(game, route))

    def _holdings(self, route: Route, held: scenes.Holdings) -> None:
        game = self.game
        ownable = [move.key for move in game.moves if move.can_be_owned]
        limited = [move.key for move in game.moves if move.uses or move.once_a_night]
        vocabulary = {
            **dict.fromkeys(("moves", "has", "lacks"), ("move", ownable)),
            **dict.fromkeys(("items", "things"), ("item", _keys(game.items))),
            "uses": ("move with limited uses", limited),
            "taken": ("advance", [move.key for move in game.moves if move.use == "advance"]),
            "ties": ("kind of tie", _keys(game.every_tie)),
        }
        for key, (what, known) in vocabulary.items():
            _all_known((*route, key), what, getattr(held, key), known)
        proofread_progress(game, route, held)
        for kind in game.every_tie:
            where, (shape, wording) = (*route, "ties", kind.key), TIE_VALUES[kind.form]
            _all_known(where, "cast name", held.ties.get(kind.key, ()), self.cast)
            if any(type(value) is not shape for value in held.ties.get(kind.key, {}).values()):
                raise SceneError(where, f"each “{kind.key}” should be {wording}.")

    def _field(self, route: Route, field: rules.SheetField, value: object) -> None:
        if field.kind == "entries":
            stats = list(value.values()) if isinstance(value, dict) else [value]
            if not all(isinstance(stat, str) for stat in stats):
                raise SceneError(route, f"“{field.key}” should be a stat, or {{name: stat}}.")
            _all_known(route, "stat", map(str, stats), _keys(self.game.stats))
        elif field.kind == "slots":
            threatening.check_injuries(route, field, value)
        elif field.kind == "things":
            raise SceneError(route, f"what is on “{field.key}” goes under “items” or “things”.")
        elif not isinstance(value, str):
            raise SceneError(route, f"“{field.key}” should be text.")
        elif field.kind == "choice":
            require_known(route, f"value of “{field.key}”", value, field.choices)
        elif field.kind == "damage" and not formulas.amount_in(value):
            raise SceneError(route, f"“{field.key}” should be dice, such as d8, not “{value}”.")
        elif field.kind in ("number", "armour") and not value.removeprefix("-").isdecimal():
            raise SceneError(route, f"“{field.key}” should be a whole number, not “{value}”.")
