from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.management import call_command

from ..sockets import STOCK_LAYER, sockets

settings.configure(
    SECRET_KEY="only for the benchmark",  # noqa: S106
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF="benchmarks.references.plain.views",
    INSTALLED_APPS=["django.contrib.sessions", "benchmarks.references.plain"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": "plain.sqlite3",
            # Without these, rolls that arrive together fail with "database is locked".
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL",
            },
        }
    },
    CHANNEL_LAYERS=STOCK_LAYER,
)

application = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": sockets})

# This leaves a connection open, as the product does, which spares a checkpoint after each request.
call_command("migrate", run_syncdb=True, verbosity=0)
