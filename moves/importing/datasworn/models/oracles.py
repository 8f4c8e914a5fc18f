"""A file's `oracles`, `truths` and `npcs`."""

from .base import Named


class OracleCollection(Named):
    pass


class Truth(Named):
    pass


class NpcCollection(Named):
    pass
