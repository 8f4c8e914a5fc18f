"""The test tools on which other tests' verdicts rest."""

import os
import subprocess
import sys

import pytest

from tests.browser.server import CHECKOUT, Server
from tests.setup.loaded_dice import roll_die


@pytest.mark.parametrize(("ci", "summary"), [("true", "1 failed"), ("", "1 skipped")])
def test_a_skip_fails_in_ci_alone(tmp_path, ci, summary):
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('why')")
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-c", CHECKOUT / "pyproject.toml", tmp_path],
        env=os.environ | {"CI": ci},
        capture_output=True,
        text=True,
        check=False,
    )
    assert summary in result.stdout
    assert result.returncode == bool(ci)


def test_loaded_dice_come_up_in_order_and_then_roll_freely(tmp_path, settings):
    site = Server(tmp_path)
    site.data_dir.mkdir()
    settings.DATA_DIR = site.data_dir
    site.load_dice(6, 4, 2)
    assert [roll_die(sides) for sides in (6, 6, 6, 1)] == [6, 4, 2, 1]
