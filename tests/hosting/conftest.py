from contextlib import ExitStack

import pytest

from tests.hosting.visitor import Visitor
from tests.services import Postgres, Redis


@pytest.fixture(scope="module")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as running:
        yield running


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def shared(postgres, redis):
    """The environment of every machine that serves one site."""
    return {
        "DATABASE_URL": postgres.url,
        "REDIS_URL": redis.url,
        "TABLETOP_SECRET_KEY": "a key that every machine of this test site has in common, 0123456",
    }


@pytest.fixture
def visit():
    with ExitStack() as stack:
        yield lambda *args, **options: Visitor(stack, *args, **options)
