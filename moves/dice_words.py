"""A pool of dice as a GM writes it. Files and rules write `Nd6`."""

import re

from django.utils.translation import gettext as _


def dice_in_words(text: str) -> str:
    return re.sub(r"\bN(d\d+)\b", lambda pool: _("pool of %s") % pool[1], text)


def dice_from_words(typed: str) -> str:
    """Anything that isn't a pool is left for the checks to judge."""
    die = re.search(r"d\d+", typed, re.IGNORECASE)
    is_pool = die and any(word in typed.casefold() for word in ("pool", _("pool of %s") % die[0]))
    return f"N{die[0].lower()}" if die and is_pool else typed
