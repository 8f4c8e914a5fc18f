"""The recap's job is in `play.recaps`."""

from .recaps.telling import Spotlight, recap

__all__ = ["Spotlight", "recap"]
