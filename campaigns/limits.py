"""How much a site takes. Each limit is far above real use; docs/security.md states them."""

from typing import NamedTuple

MB = 1_000_000
MINUTE = 60
YEAR = 365 * 24 * 60 * MINUTE

MOST_BODY_BYTES = 3 * MB
MOST_UPLOAD_BYTES = 60 * MB
MOST_SOCKET_MESSAGE_BYTES = 1 * MB

MOST_WORDS = 2_000
MOST_NOTES = 20_000
MOST_MERGED_NOTES = 2 * MOST_NOTES
MOST_ENTRIES = 30
MOST_SHEET_CHARACTERS = 1_000_000

MOST_TABLES = 100
MOST_SEATS = 50
MOST_CHARACTERS = 200
MOST_CHARACTERS_WITH_RETIRED = 5_000
MOST_CLOCKS = 100
MOST_WAITING_PLAYS = 100
MOST_REMINDING_PLAYS = 100
MOST_SOCKETS_OF_A_SEAT = 20
MOST_SOCKETS_OF_A_TABLE = 200

MOST_VISITORS = 20
MOST_VISITOR_WRITES = 300
VISITOR_HOURS = 3


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int


# A full table whose sockets are blocked makes two requests a second for each seat.
REQUESTS = Rate("requests", 9_000, MINUTE)
WRONG_LINKS = Rate("links", 300, 10 * MINUTE)
WRONG_PASSWORDS = Rate("passwords", 100, 15 * MINUTE)
WRONG_PASSWORDS_FOR_A_NAME = Rate("passwords-for-a-name", 20, 15 * MINUTE)
SIGN_UPS = Rate("sign-ups", 20, 60 * MINUTE)
VISITOR_SAMPLES = Rate("visitor-samples", 6, 60 * MINUTE)
