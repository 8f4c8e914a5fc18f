"""Numbers on a sheet that its moves roll, as `2d6+@attributes.wealth.value` does."""

import re
from collections.abc import Iterable
from dataclasses import replace

from moves.importing.transcripts import ReadField, ReadTrack

from .item import Item
from .parsing import Fields
from .sheet_config import SheetConfig

_ATTRIBUTE = re.compile(r"@(?:system\.|data\.)?(?:attributes|attrTop|attrLeft)\.([\w-]+)\.value")
_COUNT = re.compile(r"[0-9]{0,3}")


def with_ratings(config: SheetConfig, items: Iterable[Item]) -> SheetConfig:
    """They become tracks, since a roll can add a track but not a field."""
    moves = (item.system for item in items if item.role == "move")
    formulas = (move.text("rollFormula") for move in moves if move.text("rollType") == "formula")
    rolled = {key for formula in formulas for key in _ATTRIBUTE.findall(formula)}

    def is_rating(field: ReadField) -> bool:
        # The system's `Track` runs both ways from 0, which a track here doesn't.
        is_plain = Fields(config.attributes.get(field.key)).text("type").lower() == "number"
        is_count = field.kind == "number" and bool(_COUNT.fullmatch(field.start))
        return field.key in rolled and field.holders == "pcs" and is_plain and is_count

    sheet = config.transcript
    tracks = [
        ReadTrack(
            key=each.key, label=each.label, start=int(each.start or 0), playbooks=each.playbooks
        )
        for each in filter(is_rating, sheet.fields)
    ]
    fields = [each for each in sheet.fields if not is_rating(each)]
    return replace(config, transcript=sheet.but(tracks=(*sheet.tracks, *tracks), fields=fields))
