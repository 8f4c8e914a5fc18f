"""Rows to rules."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, TypeVar, cast

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from pydantic import ValidationError

from . import models
from .engine import Fault, FaultyRulesError, Frozen, Place, rules
from .mirror import PARTS, cell_names, relation_of, rows_of

Rule = TypeVar("Rule", bound=Frozen)


def compile_game(game: models.Game) -> rules.Game:
    """Read a game's rows. Raises `FaultyRulesError` with every cell that rules can't hold."""
    return _Compiler().game(game, _moves_of(game))


class Edit:
    """What a transaction has made of a game's rows, to compile once that is rolled back.

    It is quick to take, since it reads only the moves with these keys. The rest are as saved.
    """

    def __init__(self, game: models.Game, moves: Collection[str]) -> None:
        parts = [
            "presets",
            "translations",
            *(relation_of(name) for name in PARTS if name != "moves"),
        ]
        self.game = models.Game.objects.prefetch_related(*parts).get(pk=game.pk)
        self.order = list(game.moves.values_list("key", flat=True))
        self._edited = list(_moves_of(game).filter(key__in=moves))

    def compile(self) -> rules.Game:
        moves = {move.key: move for move in (*_moves_of(self.game), *self._edited)}
        return _Compiler().game(self.game, [moves[key] for key in self.order if key in moves])

    def is_overtaken(self) -> bool:
        """Whether someone has published since, so that the saved moves may not fit this edit."""
        saved = models.Game.objects.filter(pk=self.game.pk).values_list("current", flat=True)
        return any(current != self.game.current_id for current in saved)


def _moves_of(game: models.Game) -> QuerySet[models.Move]:
    return game.moves.prefetch_related("outcomes", "options", "steps")


class _Compiler:
    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def game(self, row: models.Game, moves: Iterable[models.Move]) -> rules.Game:
        parts = {"fields": self.sheet_fields(row), "moves": [self.move(each) for each in moves]}
        for name, (rule, _model) in PARTS.items():
            if name not in parts:
                rows = rows_of(row, name).all()
                parts[name] = [self.read(rule, p, Place(name, rules.part_key(p))) for p in rows]
        translations = {each.language: each.texts for each in row.translations.all()}
        compiled = self.read(rules.Game, row, Place(), **parts, translations=translations)
        if self.faults:
            raise FaultyRulesError(self.faults)
        return compiled

    def sheet_fields(self, game: models.Game) -> list[Frozen]:
        presets = defaultdict[str, list[rules.Entry]](list)
        for preset in game.presets.all():
            place = Place("fields", preset.field)
            presets[preset.field].append(self.read(rules.Entry, preset, place))
        fields: list[Frozen] = []
        for row in game.fields.all():
            own = presets.pop(row.key, ())
            fields.append(self.read(rules.SheetField, row, Place("fields", row.key), presets=own))
        for key in presets:
            message = _("There are suggestions for this sheet field, but no such field.")
            self.faults.append(Place("fields", key).fault(message))
        return fields

    def move(self, row: models.Move) -> rules.Move:
        place = Place("moves", row.key)
        steps = defaultdict[str, list[Frozen]](list)
        for step in row.steps.all():
            run = steps[step.hook]
            run.append(self.step(step, place.at(step.hook, len(run))))

        def with_steps(rule: type[Rule], row: Model, run: str) -> Rule:
            return self.read(rule, row, place.at(run), steps=steps.pop(run, ()))

        outcomes = [
            with_steps(rules.Outcome, each, rules.outcome_run(each.key, each.when))
            for each in row.outcomes.all()
        ]
        lists = defaultdict[str, list[rules.Option]](list)
        for option in row.options.all():
            name = rules.option_run(option.list_key, option.key)
            lists[option.list_key].append(with_steps(rules.Option, option, name))
        runs = {name: steps.pop(name, ()) for name in rules.MOVE_RUNS}
        for name in steps:
            message = _("This effect belongs under “%s”, which the move doesn't have.") % name
            self.faults.append(place.at(name, 0).fault(message, "hook"))
        return self.read(rules.Move, row, place, outcomes=outcomes, lists=lists, **runs)

    def step(self, row: models.Step, place: Place) -> Frozen:
        kind = rules.STEP_KINDS[row.kind]
        cells = {name: row.parameters.get(name) for name in kind.model_fields} | {"kind": row.kind}
        return self.validated(kind, {n: v for n, v in cells.items() if v not in (None, "")}, place)

    def read(self, rule: type[Rule], row: Model, place: Place, **children: Any) -> Rule:
        cells = {name: getattr(row, name) for name in cell_names(rule)}
        # Faulty children have been reported, and would only fail their parent again.
        return self.validated(rule, cells if self.faults else cells | children, place)

    def validated(self, rule: type[Rule], cells: dict[str, Any], place: Place) -> Rule:
        try:
            return rule.model_validate(cells)
        except ValidationError as invalid:
            for error in invalid.errors():
                message = rules.explain(error) or _("“%s” can't be used here.") % (error["input"],)
                self.faults.append(place.fault(message, str(error["loc"][0])))
            return cast("Rule", rule.model_construct())
