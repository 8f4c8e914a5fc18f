import gc
import os

import pytest
from django.core.cache import cache

import tests.once  # noqa: F401  # Before the workers start, so that they share its folder.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a heartbeat or a timeout."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    """As the server does: all that is loaded by now lives for good."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def _forget_rates():
    """Every test comes from one address, so one's wrong passwords would throttle the next."""
    cache.clear()
