import pytest

from campaigns import limits, throttle
from tests.play.conftest import (  # noqa: F401
    _forget_revisions,
    cast,
    dice,
    game,
    game_key,
)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time stands still until a test moves `clock[0]`."""
    now = [0]
    monkeypatch.setattr(throttle, "time", lambda: now[0])
    return now


@pytest.fixture
def lower(monkeypatch):
    def lower_one(name, most):
        limit = getattr(limits, name)
        is_rate = isinstance(limit, limits.Rate)
        monkeypatch.setattr(limits, name, limit._replace(most=most) if is_rate else most)

    return lower_one
