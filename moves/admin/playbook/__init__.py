"""A playbook's own page."""

from .page import PlaybookAdmin

__all__ = ["PlaybookAdmin"]
