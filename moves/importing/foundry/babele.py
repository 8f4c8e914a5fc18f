"""Lays a Babele translation over a package's documents."""

from typing import Any

from .package import Package


def translated(package: Package, translations: dict[str, dict[str, Any]]) -> Package:
    """`translations` holds each file's content by its name, `<package>.<pack>.json`."""
    return package
