"""The benchmark runs, and its one check can fail. No time is judged here."""

import json
import subprocess
import sys

from benchmarks.__main__ import AT_LEAST, AT_MOST, TINY
from benchmarks.trials import bench
from tests.browser.server import CHECKOUT


def test_it_prints_and_writes_every_target(tmp_path):
    output = tmp_path / "results.json"
    command = [sys.executable, "-m", "benchmarks", "--tiny", "--only", "one_process"]
    command += ["--only", "long_log", "--only", "restart", "--only", "neighbours"]
    command += ["--output", output]
    printed = subprocess.check_output(command, cwd=CHECKOUT, text=True, timeout=600)
    figures = json.loads(output.read_text())
    assert {*AT_MOST, *AT_LEAST, "reconnect_seconds"} <= figures.keys()
    assert {line.split()[0] for line in printed.splitlines()} == figures.keys() - {"scale"}
    assert figures["stale_screens"] == 0


async def test_a_screen_that_lags_or_differs_counts_as_stale():
    async with bench(TINY) as ready:
        crowd = await ready.product(1)
        await crowd.one_at_a_time(TINY.seconds)
        assert await crowd.stale_screens() == 0
        lagging, differing, *_others = crowd.pages
        lagging.version -= 1
        differing.parts[next(key for key in differing.parts if key.startswith("card-"))] += "!"
        assert await crowd.stale_screens() == 2
