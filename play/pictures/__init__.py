"""Portraits and scenery that people upload. Other rows name a picture by its key."""

from .encoding import Kind, Prepared, prepared
from .storing import discard, store

__all__ = ["Kind", "Prepared", "discard", "prepared", "store"]
