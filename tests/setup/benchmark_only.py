"""The benchmark runs. It starts a dozen servers, so this runs only as `make test-bench`."""

import json
import subprocess
import sys

from benchmarks.__main__ import AT_LEAST, AT_MOST
from tests.browser.server import CHECKOUT


def test_it_prints_and_writes_every_target(tmp_path):
    output = tmp_path / "results.json"
    command = [sys.executable, "-m", "benchmarks", "--tiny", "--output", output]
    printed = subprocess.check_output(command, cwd=CHECKOUT, text=True, timeout=600)
    figures = json.loads(output.read_text())
    assert {*AT_MOST, *AT_LEAST, "phone_tap_to_card_ms"} <= figures.keys()
    assert {line.split()[0] for line in printed.splitlines()} == figures.keys() - {"scale"}
    assert figures["stale_screens"] == 0
