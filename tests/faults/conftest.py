from contextlib import ExitStack, contextmanager

import pytest

from tests.browser.server import Server
from tests.services import Postgres, Redis

from .client import Person


@pytest.fixture(scope="package")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as running:
        yield running


@pytest.fixture(scope="package")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@contextmanager
def serving(tmp_path_factory, **environment):
    with Server(tmp_path_factory.mktemp("server"), **environment) as running:
        yield running


@pytest.fixture(scope="package")
def on_sqlite(tmp_path_factory):
    with serving(tmp_path_factory) as running:
        yield running


@pytest.fixture(scope="package")
def on_postgres(tmp_path_factory, postgres, redis):
    with serving(tmp_path_factory, DATABASE_URL=postgres.url, REDIS_URL=redis.url) as running:
        yield running


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def person():
    with ExitStack() as stack:
        yield lambda server, link, **form: stack.enter_context(Person(server, link, **form))


@pytest.fixture
def sit(person):
    """A new sample table's GM, then each named character."""

    def at(server, *names):
        links = server.demo()
        seats = {seat["character"]: seat["link"] for seat in links["seats"]}
        return [person(server, link) for link in (links["gm"], *map(seats.get, names))]

    return at
