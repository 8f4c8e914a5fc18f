from collections import deque
from threading import Condition


class Turns:
    """A lock that goes to whoever asked first. Python's own may go back to its last holder."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._line = deque[object]()

    def __len__(self) -> int:
        return len(self._line)

    def take(self, who: object, seconds: float) -> bool:
        """False if the turn hasn't come in time. Either way, `who` is in line until it leaves."""
        with self._changed:
            self._line.append(who)
            return self._changed.wait_for(lambda: self._line[0] is who, seconds)

    def leave(self, who: object) -> None:
        with self._changed:
            self._line.remove(who)
            self._changed.notify_all()
