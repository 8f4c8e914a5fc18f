import argparse
import asyncio
import json
import sys
from dataclasses import asdict
from pathlib import Path
from time import monotonic

import pytest

from tabletop.serving.open_files import allow_many_open_files

from .bench import Figures, Scale, bench
from .trials import TRIALS

SECONDS_FOR_A_TRIAL = 600
TINY = Scale(
    tables=3,
    most_tables=4,
    long_log=40,
    big_game=170,
    open_plays=4,
    notebook=10,
    note_lines=10,
    pasted_moves=3,
    moved_plays=10,
    rounds=1,
    seconds=0.1,
    cold_starts=False,
)
AT_MOST = {
    "latency_one_vs_plain": 0.9,
    "latency_vs_plain": 0.65,
    "postgres_vs_plain": 1.0,
    "big_game_vs_small": 1.15,
    "busy_vs_quiet": 1.2,
    "p99_2000_vs_200": 3,
    "reconnect_seconds": 8.7,
    "latency_200_vs_1": 1.3,
    "long_log_vs_new": 1.2,
    "kb_per_socket": 60,
    "neighbour_worst_seconds": 1,
    "stale_screens": 0,
}
AT_LEAST = {"rate_vs_plain": 1.4}


def verdict(key: str, figure: float) -> str:
    if key in AT_MOST:
        return f"{'met' if figure <= AT_MOST[key] else 'MISSED'}: {AT_MOST[key]} or less"
    if key in AT_LEAST:
        return f"{'met' if figure >= AT_LEAST[key] else 'MISSED'}: {AT_LEAST[key]} or more"
    return ""


def as_table(figures: Figures) -> str:
    targets_last = sorted(figures, key=lambda key: key in AT_MOST | AT_LEAST)
    rows = (f"{key:<36}{figures[key]:>10.2f}  {verdict(key, figures[key])}" for key in targets_last)
    return "".join(f"{row.rstrip()}\n" for row in rows)


async def run(name: str, scale: Scale) -> Figures:
    async with asyncio.timeout(SECONDS_FOR_A_TRIAL), bench(scale) as ready:
        return await TRIALS[name](ready)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("--only", action="append", choices=TRIALS, help="run this trial")
    parser.add_argument("--tiny", action="store_true", help="only show that the benchmark runs")
    parser.add_argument("--output", type=Path, default=Path(__file__).with_name("results.json"))
    options = parser.parse_args()
    scale = TINY if options.tiny else Scale()
    allow_many_open_files()
    figures: Figures = {"stale_screens": 0}
    for name in options.only or TRIALS:
        sys.stderr.write(f"Running {name}…\n")
        began = monotonic()
        try:
            found = asyncio.run(run(name, scale))
        except pytest.skip.Exception as missing:
            sys.stderr.write(f"Skipped: {missing}\n")
            continue
        sys.stderr.write(f"It took {monotonic() - began:.0f} s.\n")
        found["stale_screens"] += figures["stale_screens"]
        figures |= {key: round(figure, 3) for key, figure in found.items()}
        options.output.write_text(json.dumps(figures | {"scale": asdict(scale)}, indent=2) + "\n")
    sys.stdout.write(as_table(figures))


if __name__ == "__main__":
    main()
