"""A move written in sentences: what they mean, and what its writer has corrected by hand.

Nothing here touches the database.
"""

from .catalogue import Offer, catalogue, standard_modifiers
from .corrections import Correction, correct
from .manuscripts import Manuscript, Reading, Words
from .placing import ClashError, placed, verdict_on

__all__ = [
    "ClashError",
    "Correction",
    "Manuscript",
    "Offer",
    "Reading",
    "Words",
    "catalogue",
    "correct",
    "placed",
    "standard_modifiers",
    "verdict_on",
]
