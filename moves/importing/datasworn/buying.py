"""The steps by which a character gains an asset, or a further ability of one."""

from typing import Any

from django.utils.translation import gettext as _


def new_assets(amount: int = 1, question: str = "") -> list[dict[str, Any]]:
    text = question or _("Which asset?")
    return [{"kind": "learn", "source": "fresh", "amount": amount, "text": text}]


def upgrade() -> list[dict[str, Any]]:
    return [{"kind": "learn", "source": "further", "text": _("Which ability?")}]
