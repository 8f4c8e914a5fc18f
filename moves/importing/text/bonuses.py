"""Reads a bonus or a penalty for later rolls, such as “take +1 forward”."""

import re

from moves.importing.transcripts import Effect

from .people import OTHER
from .spelling import fold

_SIZE = r"(?:(?P<amount>[+-] ?[0-9])(?: bonus| penalty)?|(?P<edge>(?:dis)?advantage|adv|dis))"
LASTING = re.compile(
    r"(?:(?:take|gain|get|have|has|carry|carries|suffer|add|receive"
    rf"|(?P<give>give|grant)s? (?:them|{OTHER}))s? (?:an? )?|roll with )?{_SIZE} ?"
    r"(?:(?P<ongoing>ongoing|(?:to|on) all (?:your )?rolls)"
    r"|forward(?: (?:in)?to your next roll$)?"
    r"|(?:(?:in|on)?to|on|for) (?:your|their|the) (?:very )?next (?:roll|move)"
    r"|(?=(?:to|on) your next (?!damage|harm)\w))\b"
    r"(?! (?:to|on|for) (?:your )?(?:damage|harm|armou?r|an? ally))"
)
NEXT_ROLL = re.compile(
    rf"your next roll (?:gets|has|takes|is (?:made )?(?:at|with)) (?:an? )?{_SIZE}$"
)
_FLAVOUR = re.compile(
    r"(?:from(?! now)|as(?! long)|because|due to|thanks to|out of|owing to|too|anyway|in return"
    r"|for (?:your|the) (?:trouble|effort|pain|strain)s?|for (?:being|having))\b"
)


def lasting(match: re.Match[str], spelled: str) -> Effect:
    edge = match["edge"] or ""
    amount = (
        (-1 if edge.startswith("dis") else 1) if edge else int(match["amount"].replace(" ", ""))
    )
    terms = spelled[match.end() :].strip(" ,")
    terms = "" if _FLAVOUR.match(fold(terms)) else terms
    if match.groupdict().get("ongoing"):
        return Effect(kind="ongoing", amount=amount, edge=bool(edge), terms=terms)
    return Effect(kind="forward", amount=amount, edge=bool(edge), terms=terms)
