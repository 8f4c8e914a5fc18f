from django import template

from ..pictures import encoding, limits

register = template.Library()


@register.simple_tag
def picture_limits(kind: str) -> dict[str, object]:
    """What a browser needs to know to shrink a picture, or to refuse it before it is sent."""
    side = limits.SIDES[kind or "scenery"]
    return {"side": side, "bytes": limits.MOST_BYTES, "refusal": encoding.too_many_bytes()}
