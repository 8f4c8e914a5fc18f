"""What a release offered to programs is still there."""

import ast
import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from moves.released import RELEASED

CHECKOUT = Path(__file__).parents[2]
OFFERED = [
    line.split()
    for path in sorted((Path(__file__).parent / "names").iterdir())
    for line in path.read_text().splitlines()[1:]
]


def as_now(found, argument):
    """An argument with a new name is taken under its old one too, as a test below shows."""
    return RELEASED.get(
        f"{found.__module__}:{found.__qualname__.split('.')[0]}.{argument}", argument
    )


def is_required(parameter):
    return parameter.default is parameter.empty


def member(owner, name):
    """A field with no default is only an annotation, and a form keeps its fields apart."""
    declared = (
        each for kind in getattr(owner, "__mro__", ()) for each in inspect.get_annotations(kind)
    )
    return None if name in (*declared, *getattr(owner, "base_fields", ())) else getattr(owner, name)


@pytest.mark.parametrize(
    ("module", "names"), [(m, n) for m, *n in OFFERED], ids=[m for m, *_ in OFFERED]
)
def test_every_name_is_there_and_takes_its_arguments(module, names):
    imported = import_module(module)
    for name in names:
        path, is_function, parameters = name.removesuffix(")").partition("(")
        found = imported
        for piece in path.split("."):
            found = member(found, piece)
        if is_function and inspect.isfunction(found):
            old = parameters.split(",") if parameters else []
            every = inspect.signature(found).parameters.values()
            now = [each for each in every if "VAR" not in each.kind.name]
            assert [each.name for each in now][: len(old)] == [
                as_now(found, each) for each in old
            ], name
            assert not [each for each in [*now][len(old) :] if is_required(each)], name


def test_renamed_attributes_are_taken_and_shown():
    place = import_module("moves.engine.faults").Place("moves", "key", hook="start")
    assert (place.hook, place.at(hook="hit").run) == ("start", "hit")
    waiting = import_module("moves.rehearsal.expecting").waiting
    assert waiting(stage=import_module("moves.engine.stage").Stage(None, None, None)) == []
    move = import_module("moves.engine.rules").Move(key="any", name="")
    assert list(move.hooks()) == list(move.runs())


def test_an_old_path_works_as_a_programs_first_import():
    code = (
        "from moves.engine.stage import Stage; import moves.engine.steps as s; s.Roll(kind='roll')"
    )
    subprocess.run([sys.executable, "-c", code], cwd=CHECKOUT, check=True)


def test_the_project_itself_uses_no_old_path_or_name():
    used = set()
    for package in ("tabletop", "play", "characters", "campaigns", "moves", "benchmarks"):
        for path in (CHECKOUT / package).rglob("*.py"):
            here = path.relative_to(CHECKOUT).parts
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom):
                    base = [*(here[: -node.level] if node.level else ()), node.module]
                    module = ".".join(filter(None, base))
                    used |= {module, *(f"{module}:{each.name}" for each in node.names)}
    assert used & RELEASED.keys() == set()
