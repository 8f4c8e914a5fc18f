import httpx
import pytest

from tests.browser.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), cold=True, empty=True) as running:
        yield running


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, timeout=30) as client:
        yield client
