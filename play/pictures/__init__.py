"""Portraits and scenery that people upload. Other rows name a picture by its key."""

from .encoding import Kind, Prepared, prepared
from .storing import discard, require_owner, store

__all__ = ["Kind", "Prepared", "discard", "prepared", "require_owner", "store"]
