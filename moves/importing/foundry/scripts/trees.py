"""Parses JavaScript. Run as a program, it tries the text on its standard input.

On some broken text, tree-sitter takes quadratic time or overflows its stack, and neither can be
caught. So a long script is first tried in a process of its own, which imports nothing of ours.
"""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import tree_sitter_javascript
from tree_sitter import Language, Parser, Tree

MOST_SECONDS = 20
_HARMLESS_BYTES = 10_000
_TRIAL_STACK = 512 * 1024
"""No larger than that of any thread which parses the script afterwards."""


def tree_of(source: bytes) -> Tree | None:
    """`None` if the trial fails."""
    if len(source) > _HARMLESS_BYTES:
        trial = [sys.executable, "-P", __file__]
        try:
            subprocess.run(  # noqa: S603 - the program is this file
                trial, input=source, capture_output=True, timeout=MOST_SECONDS, check=True
            )
        except (subprocess.SubprocessError, OSError):
            return None
    return _parsed(source)


def _parsed(source: bytes) -> Tree:
    return Parser(Language(tree_sitter_javascript.language())).parse(source)


if __name__ == "__main__":
    threading.stack_size(_TRIAL_STACK)
    with ThreadPoolExecutor() as pool:
        pool.submit(lambda: bool(_parsed(sys.stdin.buffer.read()))).result()
