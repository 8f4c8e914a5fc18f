"""Settings for a server in which `/endless/` computes for ever, like the longest of imports."""

from tests.setup.server_settings import *  # noqa: F403
from tests.setup.server_settings import DATA_DIR, MIDDLEWARE

MIDDLEWARE = [f"{__name__}.endless", *MIDDLEWARE]


def endless(get_response):
    def respond(request):
        if request.path == "/endless/":
            (DATA_DIR / "computing").touch()
            while True:
                pass
        return get_response(request)

    return respond
