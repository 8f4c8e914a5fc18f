"""Inputs in the shapes that real downloads have, each with its right reading."""

import json
from pathlib import Path

import pytest

from moves.engine import checks
from moves.importing.assembling import assemble
from moves.importing.sources import read_download
from moves.importing.summary import report

WILD = Path(__file__).parent / "pastes" / "wild"
EXPECTED = json.loads((WILD / "expected.json").read_text(encoding="utf-8"))
del EXPECTED["how"]
IN_ANY_ORDER = ("moves", "stats", "tracks", "conditions", "playbooks", "effects")


def as_expected(found, expected, *, in_any_order=False):
    """What was found, in the very form of what is expected wherever the two agree."""
    if isinstance(found, str):
        words = expected if isinstance(expected, list) else [expected]
        return expected if found.casefold() in [str(word).casefold() for word in words] else found
    if isinstance(found, dict) and isinstance(expected, dict):
        keys = expected if "name" in found or "moves" in found else found
        loose = {key: in_any_order or key in IN_ANY_ORDER for key in keys}
        return {k: as_expected(found.get(k), expected.get(k), in_any_order=loose[k]) for k in keys}
    if not (isinstance(found, list) and isinstance(expected, list)):
        return found
    if not in_any_order:
        return [*map(as_expected, found, expected), *found[len(expected) :]]
    left, ordered = list(found), []
    for wanted in expected:
        name = wanted["name"] if isinstance(wanted, dict) else wanted
        named = (each for each in left if as_expected(name_of(each), name) == name)
        if (match := next(named, None)) is not None:
            left.remove(match)
            ordered.append(as_expected(match, wanted))
    return ordered + left


def name_of(found):
    return found["name"] if isinstance(found, dict) else found


@pytest.mark.parametrize("name", EXPECTED)
def test_it_reads_as_expected(name):
    source = read_download([WILD / name])
    assembled = assemble(source, name)
    printed = json.loads(json.dumps(report(source, assembled)))
    assert as_expected(printed, EXPECTED[name]) == EXPECTED[name]
    assert checks.check(assembled.game) == []


def test_a_wrong_reading_is_told_from_a_right_one():
    expected = {"moves": [{"name": "Climb", "stat": ["a", "b"], "effects": {"6-": ["x", "y"]}}]}
    move = {"name": "CLIMB", "stat": "b", "effects": {"6-": ["y", "x"]}, "warnings": []}
    assert as_expected({"moves": [move]}, expected) == expected
    for wrong in (
        [move, move],
        [],
        [move | {"stat": None}],
        [move | {"effects": {}}],
        [move | {"effects": {"6-": ["x", "y", "y"]}}],
        [move | {"effects": {"6-": ["x", "y"], "10+": ["x"]}}],
    ):
        assert as_expected({"moves": wrong}, expected) != expected
