"""python -m tests.soak [--faults N] [--tables N] [--seed N] [--only SETUP] [--minutes N]"""

# ruff: noqa: T201

import argparse
import secrets
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from multiprocessing import get_context
from pathlib import Path
from time import monotonic

from .running import soak_setup
from .sites import SITES

MOST_FINDINGS_SHOWN = 10


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--faults", type=int, default=1000, help="shared between the setups")
    parser.add_argument("--tables", type=int, default=8, help="on each setup")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--only", choices=SITES, help="one setup, in place of both at once")
    parser.add_argument("--minutes", type=float, default=inf, help="then stop early, and check")
    options = parser.parse_args()
    if options.faults < 0 or options.tables < 1:
        parser.error("It needs at least one table, and no fewer faults than none.")
    return options


def _print_counts(setups, counters):
    print(f"\n{'':26}", *(f"{name:>9}" for name in (*setups, "all")))
    for name in sorted(set().union(*counters)):
        row = [counter[name] for counter in counters]
        print(f"{name:26}", *(f"{number:9,}" for number in (*row, sum(row))))


def main():
    options, began = _options(), monotonic()
    setups = [options.only] if options.only else list(SITES)
    shares = [len(range(place, options.faults, len(setups))) for place in range(len(setups))]
    folder = Path(tempfile.mkdtemp(prefix="tabletop-soak-"))
    print(f"Seed {options.seed}. The servers' logs are in {folder}.", flush=True)
    with ProcessPoolExecutor(len(setups), get_context("spawn")) as pool:
        results = pool.map(partial(soak_setup, options, folder), setups, shares)
        faults, counts, found = zip(*results, strict=True)
    _print_counts(setups, faults)
    _print_counts(setups, counts)
    for setup, checks in zip(setups, found, strict=True):
        for check, findings in checks.items():
            print(f"\n{setup}, {check}: {len(findings)} found")
            print(*findings[:MOST_FINDINGS_SHOWN], sep="\n")
    total = sum(len(findings) for checks in found for findings in checks.values())
    struck = sum(each.total() for each in faults)
    seconds = monotonic() - began
    print(f"\n{struck:,} of {options.faults:,} faults in {seconds:.0f} seconds: {total} found.")
    if not total:
        shutil.rmtree(folder)
    return 1 if total else 0


if __name__ == "__main__":
    sys.exit(main())
