"""Shows a command's progress on standard error."""

import re
import shutil
import time

from django.core.management.base import OutputWrapper

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_BAR = 20


def printable(line: str) -> str:
    """Imported words mustn't steer the terminal."""
    return _CONTROL.sub(" ", line)


class Meter:
    """A terminal gets one line, redrawn. A log gets a plain line now and then, if work is long."""

    seconds_between_draws = 0.1
    seconds_between_lines = 3.0

    def __init__(self, out: OutputWrapper) -> None:
        self._out = out
        self._is_terminal = out.isatty()
        self._shown_at = 0.0 if self._is_terminal else time.monotonic()
        self._width = 0

    def __call__(self, doing: str, done: int, total: int) -> None:
        pause = self.seconds_between_draws if self._is_terminal else self.seconds_between_lines
        is_due = time.monotonic() - self._shown_at >= pause
        # Work that has no count is told only once, so a terminal mustn't miss it.
        if not (is_due or (self._is_terminal and not total)):
            return
        self._shown_at = time.monotonic()
        line = printable(f"{doing}: {done} of {total}" if total else f"{doing}...")
        if not self._is_terminal:
            self._out.write(line, style_func=str)
            return
        bar = f"[{'#' * (_BAR * min(done, total) // total):{_BAR}}] " if total else ""
        self._draw((bar + line)[: shutil.get_terminal_size().columns - 1])

    def _draw(self, line: str) -> None:
        self._out.write(f"\r{line:{self._width}}\r", style_func=str, ending="")
        self._out.flush()
        self._width = len(line)

    def __enter__(self) -> "Meter":
        return self

    def __exit__(self, *_error: object) -> None:
        if self._width:
            self._draw("")
