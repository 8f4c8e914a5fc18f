"""Back a whole site up, and put it back, while its server runs."""

from .restoring import restore
from .saving import back_up

__all__ = ["back_up", "restore"]
