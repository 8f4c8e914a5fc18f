"""The old names in `transcripts`, for the modules that still import them."""

from .transcripts import ReadMove
from .transcripts import Transcript as Reading

__all__ = ["ReadMove", "Reading"]
