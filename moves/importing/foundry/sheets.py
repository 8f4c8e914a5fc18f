"""Finds where a package sets up its sheet."""

from .manifest import Manifest
from .sheet_config import SheetConfig


def sheet_of(manifest: Manifest, labels: dict[str, str]) -> SheetConfig:
    return SheetConfig()
