"""All that was sent and heard in a run, and what has been found wrong."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count
from uuid import uuid4

MARKER = re.compile(r"mark\d+x", re.IGNORECASE)
# A table moves on under a screen, so a form may be refused, and a panel may have gone.
EXPECTED_STATUSES = {200, 204, 403, 404, 409, 503}


@dataclass
class Tap:
    phone: object
    path: str
    form: dict
    markers: list = field(default_factory=list)
    """Those that were typed into it. It may also offer others, such as an entry's name."""
    token: str = field(default_factory=lambda: uuid4().hex)
    moment: int = 0
    """When it was first sent."""
    counted: bool = False
    versions: set = field(default_factory=set)
    """Those at which the server said that it had stored it."""
    went_unanswered: bool = False

    def __str__(self):
        return f"{self.path} by {self.phone}, with the token {self.token}"


class Notes:
    def __init__(self):
        self.taps = []
        self.sightings = defaultdict(dict)
        """For each marker, the moment at which each phone was first sent it."""
        self.counts, self.faults = Counter(), Counter()
        self.found = defaultdict(list)
        self._told = set()
        self._moments, self._markers = count(1), count(1)

    def new_marker(self):
        return f"mark{next(self._markers)}x"

    def find(self, check, what, once=None):
        if (check, once or what) not in self._told:
            self._told.add((check, once or what))
            self.found[check].append(what)

    def sending(self, tap):
        tap.moment = next(self._moments)
        self.taps.append(tap)

    def sent_to(self, phone, text):
        for marker in set(MARKER.findall(text)):
            self.sightings[marker.lower()].setdefault(phone, next(self._moments))

    def answered(self, phone, method, path, reply):
        self.sent_to(phone, reply.html)
        if reply.status not in EXPECTED_STATUSES:
            self.find("errors", f"{method} {path} by {phone} answered {reply.status}.")
