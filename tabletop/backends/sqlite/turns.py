from threading import Event, Lock


class Turns:
    """A lock that goes to whoever asked first. Python's own may go back to its last holder."""

    def __init__(self) -> None:
        self._changing = Lock()
        # Each has its own, or all would wake and compete for the interpreter whenever one left.
        self._line: dict[object, Event | None] = {}

    def __len__(self) -> int:
        return len(self._line)

    def take(self, who: object, seconds: float) -> bool:
        """False if the turn hasn't come in time. Either way, `who` is in line until it leaves."""
        with self._changing:
            called = self._line[who] = Event() if self._line else None
        return called is None or called.wait(seconds)

    def leave(self, who: object) -> None:
        with self._changing:
            del self._line[who]
            if first := next(iter(self._line.values()), None):
                first.set()
