"""How large a table can travel. Exports and imports count alike, so what leaves can arrive."""

from django.utils.translation import gettext as _

from campaigns.limits import MB
from campaigns.refusals import LimitError

MOST_PACKED = 50 * MB
MOST_UNPACKED = 500 * MB
"""Each revision counts whole, as the database keeps it."""
MOST_RECORD = 30 * MB


def _require_within(limit: int, size: int, refusal: str) -> None:
    if size > limit:
        advice = _("A larger table moves with its site, in a backup.")
        raise LimitError(f"{refusal % (limit // MB)} {advice}")


def check_packed(size: int) -> None:
    _require_within(MOST_PACKED, size, _("The file is over the limit of %d MB."))


def check_unpacked(size: int) -> None:
    refusal = _("Unpacked, the table comes to more than %d MB, which is the limit.")
    _require_within(MOST_UNPACKED, size, refusal)


def check_record(size: int) -> None:
    refusal = _("One play, sheet or revision comes to more than %d MB, which is the limit.")
    _require_within(MOST_RECORD, size, refusal)


class Budget:
    """Counts one table's records, as JSON."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, size: int) -> None:
        self.spent += size
        check_record(size)
        check_unpacked(self.spent)
