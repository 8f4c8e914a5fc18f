"""The soak catches a fault of each kind, planted in a real server."""

import pytest

from .faults import FAULTS
from .running import Run
from .sites import OnSqlite

ANSWERS_LOST = [fault for fault in FAULTS if fault.name == "answer lost"] * 10


@pytest.mark.parametrize(
    ("planted", "check", "finding"),
    [
        ("lost_action", "actions", "Answered, and not stored"),
        ("doubled_action", "actions", "that nobody sent"),
        ("unsaved_sheet", "sheets", "and its log gives"),
        ("stale_screen", "screens", "and a fresh load"),
        ("leaked_secret", "secrets", "It was typed into"),
    ],
)
def test_it_catches_a_planted_fault(tmp_path, planted, check, finding):
    site = OnSqlite(tmp_path, DJANGO_SETTINGS_MODULE="tests.soak.planted", SOAK_PLANTED=planted)
    found = Run(site, seed=0, actions_between=5).soak(tables=4, faults=ANSWERS_LOST).found
    assert any(finding in each for each in found[check]), dict(found)
