"""The rows say all that the rules can say, and no more."""

from typing import Literal, get_args, get_origin

import pytest
from django.db.models import Model
from django.forms import modelform_factory

from moves import models
from moves.admin.game import GameAdmin
from moves.admin.move import MoveAdmin
from moves.builtin import builtin_keys, read_builtin
from moves.compiling import compile_game
from moves.engine import rules
from moves.mirror import PARTS, cell_names
from moves.parameters import every_parameter, parameters_of
from moves.reference import step_reference
from moves.storing import store_game

PAIRS = [
    (rules.Game, models.Game),
    (rules.Entry, models.Preset),
    (rules.Outcome, models.Outcome),
    (rules.Option, models.Option),
    *PARTS.values(),
]


def literals(field):
    return set(get_args(field.annotation)) if get_origin(field.annotation) is Literal else set()


@pytest.mark.parametrize(("rule", "model"), PAIRS)
def test_every_rules_field_has_a_row_field_with_its_choices(rule, model):
    for name in cell_names(rule):
        cell = model._meta.get_field(name)
        assert literals(rule.model_fields[name]) <= set(dict(cell.choices or ())), name


@pytest.mark.parametrize(("rule", "model"), PAIRS)
def test_a_new_row_has_the_defaults_of_the_rules(rule, model):
    for name in cell_names(rule):
        field = rule.model_fields[name]
        if not field.is_required():
            usual = field.get_default(call_default_factory=True)
            assert getattr(model(), name) == ([] if usual == () else usual), name


@pytest.mark.parametrize("kind", rules.STEP_KINDS)
def test_every_field_of_a_step_is_a_parameter_as_in_other_kinds(kind):
    """The editor has one field for each name, whatever the kind."""
    shared, own = {each.name: each for each in every_parameter()}, parameters_of(kind)
    assert {"kind", *(each.name for each in own)} == set(rules.STEP_KINDS[kind].model_fields)
    for each in own:
        assert (each.param, each.holds) == (shared[each.name].param, shared[each.name].holds)
        assert set(each.choices) <= set(shared[each.name].labels)


def test_no_parameter_takes_a_name_of_the_row():
    taken = {*dir(Model), *(field.name for field in models.Step._meta.fields), "objects"}
    assert not taken & {each.name for each in every_parameter()}


@pytest.mark.parametrize("kind", rules.STEP_KINDS)
def test_the_reference_has_every_field_of_a_step(kind):
    common, *sections = step_reference().split("\n## ")
    [own] = (each for each in sections if each.partition("\n")[0].endswith(f"`{kind}`"))
    step = rules.STEP_KINDS[kind]
    assert step.__doc__.splitlines()[0] in own
    for name, field in step.model_fields.items():
        assert all(f"`{word}`" in common + own for word in (name, *literals(field))), name


@pytest.mark.parametrize("kind", rules.STEP_KINDS.values())
def test_no_step_default_hides_a_value_that_looks_blank(kind):
    """An empty cell means the default, so a default must not stand in the way of "" or False."""
    for name, field in kind.model_fields.items():
        if not field.is_required() and not literals(field) and field.annotation is not int:
            assert not field.default, name


@pytest.mark.parametrize(("page", "model"), [(GameAdmin, models.Game), (MoveAdmin, models.Move)])
def test_every_editable_field_is_on_its_page(page, model):
    lines = [line for _title, fieldset in page.fieldsets for line in fieldset["fields"]]
    shown = {name for line in lines for name in ([line] if isinstance(line, str) else line)}
    assert set(modelform_factory(model, fields="__all__").base_fields) <= shown


@pytest.mark.parametrize("key", builtin_keys())
def test_built_in_games_round_trip(db, key):
    game = read_builtin(key)
    compiled = compile_game(store_game(game))
    # PostgreSQL reorders a mapping's keys. A stat line is shown in the order of the game's stats.
    unordered = {"playbooks": {"__all__": {"stat_lines"}}}
    assert compiled.playbooks == game.playbooks
    assert compiled.model_dump_json(exclude=unordered) == game.model_dump_json(exclude=unordered)


def unusual(rule, **given):
    """The rule, with no field at its default."""
    values = {}
    for name in set(cell_names(rule)) - given.keys():
        field = rule.model_fields[name]
        if choices := literals(field):
            values[name] = min(choices - {field.default})
        elif field.annotation is bool:
            values[name] = not field.default
        elif field.annotation in (int, int | None):
            bounds = [each.le for each in field.metadata if hasattr(each, "le")]
            fitting = (n for n in (5, 3, -5) if n != field.default and n <= min(bounds, default=n))
            values[name] = -5 if (rule, name) == (rules.Track, "least") else next(fitting)
        elif field.annotation == dict[str, int]:
            values[name] = {"ц": 2, "a": -1}
        elif field.annotation == tuple[dict[str, int], ...]:
            values[name] = ({"ц": 2, "a": -1}, {})
        elif field.annotation == tuple[rules.Level, ...]:
            values[name] = (rules.Level(label="ц | d", slots=2, effect=-1, needs_help=True),)
        elif get_origin(field.annotation) is tuple:
            values[name] = (3, -1) if field.annotation == tuple[int, ...] else ("a, b", "ц | d")
        else:
            values[name] = "3d8" if name == "dice" else f"{name}-ü"
    return rule(**values | given)


def test_every_field_of_every_rule_round_trips(db):
    steps = tuple(unusual(kind) for kind in rules.STEP_KINDS.values())
    move = unusual(
        rules.Move,
        start=steps,
        above=steps[:2],
        hit=steps[2:4],
        outcomes=(
            unusual(rules.Outcome, key="mixed", when="plain", steps=steps[4:6]),
            unusual(rules.Outcome, key="mixed", when="variant", steps=steps[6:8]),
        ),
        lists={name: (unusual(rules.Option, steps=steps[8:10]),) for name in ("z", "a")},
    )
    parts = {name: (unusual(rule),) for name, (rule, _model) in PARTS.items()}
    parts["fields"] = (unusual(rules.SheetField, presets=(unusual(rules.Entry),)),)
    parts["moves"] = (move,)
    game = unusual(rules.Game, samples=(rules.Sample(name="Ada", stats={"a": 1}),), **parts)
    assert compile_game(store_game(game)) == game


def test_a_blank_cell_means_the_default_of_the_steps_kind(dungeon):
    move = dungeon.moves.create(key="new", name="New")
    for kind in ("damage", "condition"):
        move.steps.create(kind=kind)
    damage, condition = compile_game(dungeon).moves_by_key["new"].start
    assert (damage.who, condition.who, condition.amount) == ("target", "self", 1)


def test_a_step_takes_and_shows_its_parameters_as_attributes(dungeon):
    move = dungeon.moves.create(key="new", name="New")
    row = models.Step.objects.create(owner=move, kind="track", track="hp", amount=2)
    assert (row.amount, row.who, row.least, row.must_fit, row.only) == (2, "", None, False, [])
    row.amount = 0
    row.only.append("kept")
    row.save()
    row = move.steps.get()
    assert (str(row), row.track, row.amount, row.only) == ("Change a track", "hp", 0, ["kept"])
    assert compile_game(dungeon).moves_by_key["new"].start[0].amount == 0
    assert (move.steps.get(track="hp", amount__lt=1), [*move.steps.exclude(track="xp")]) == (
        row,
        [row],
    )
    assert not move.steps.filter(track="xp")
    assert not move.steps.exclude(amount=0)
    row.amount = None
    row.save()
    assert compile_game(dungeon).moves_by_key["new"].start[0].amount == 1
    with pytest.raises(TypeError, match="amuont"):
        models.Step(kind="track", amuont=2)
