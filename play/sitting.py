"""Only `play.transfer.importing` still imports this."""

from typing import Any

from .writer import Writer

Sitting: Any = type("Sitting", (Writer,), {"load_open_plays": lambda self: None})
