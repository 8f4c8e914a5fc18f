import os

import environ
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

if url := os.environ.get("DATABASE_URL"):
    # Without Django's own pool, each request would pay for a new connection.
    pool = {"pool": {"min_size": 2, "max_size": 16}}
    settings.DATABASES = {"default": environ.Env.db_url_config(url) | {"OPTIONS": pool}}
if url := os.environ.get("REDIS_URL"):
    # The layer waits five seconds at a time for a message, so the socket must wait longer.
    config = {"hosts": [{"address": url, "socket_timeout": 30}]}
    settings.CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": config}
    }

application = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": sockets})

# This leaves a connection open, as the product does, which spares a checkpoint after each request.
call_command("migrate", run_syncdb=True, verbosity=0)
