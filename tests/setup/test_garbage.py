import gc
import sys
import weakref

import pytest

from tabletop.serving import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def knot():
    """Garbage that only a collection frees, while Python begins none."""
    gc.disable()
    yield weakref.ref(Knot())
    gc.enable()


def test_growth_brings_a_full_collection(knot, monkeypatch):
    monkeypatch.setattr(garbage, "MOST_GROWTH", 1.05)
    collector = garbage.Collector()
    collector.collect_if_due()
    assert knot()
    _held = [object() for _block in range(sys.getallocatedblocks() // 10)]
    collector.collect_if_due()
    assert not knot()


def test_so_does_time(knot, monkeypatch):
    collector = garbage.Collector()
    later = garbage.monotonic() + garbage.LEAST_SECONDS_BETWEEN + 1
    monkeypatch.setattr(garbage, "monotonic", lambda: later)
    collector.collect_if_due()
    assert not knot()


def test_growth_that_comes_with_more_sockets_than_ever_brings_none(knot, monkeypatch):
    monkeypatch.setattr(garbage, "MOST_GROWTH", 1.05)
    sockets, held, tenth = [], [], sys.getallocatedblocks() // 10
    collector = garbage.Collector(sockets.__len__)

    def open_sockets():
        sockets[:] = range(tenth // 100)
        held.extend(object() for _block in range(tenth))
        collector.collect_if_due()

    open_sockets()
    assert knot()
    sockets.clear()
    collector.collect_if_due()
    open_sockets()
    assert not knot()
