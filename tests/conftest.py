import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def _forget_rates():
    """Every test comes from one address, so one's wrong passwords would throttle the next."""
    cache.clear()
