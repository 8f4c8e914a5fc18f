"""Reads values out of a package's JavaScript, from its syntax. Nothing is ever run."""

from .files import Scripts
from .reader import Reader
from .values import TooInvolvedError, plain

__all__ = ["Reader", "Scripts", "TooInvolvedError", "plain"]
