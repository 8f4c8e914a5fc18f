"""What keeps a workshop form's work from being lost, overwritten or saved twice."""

from .clashes import Clash
from .once import counts_once

__all__ = ["Clash", "counts_once"]
