"""A file's `assets`."""

from .base import Named


class AssetCollection(Named):
    pass
