"""Settings for the database, the channel layer and the cache, chosen by the environment."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from campaigns.limits import YEAR

REQUESTS_IN_FLIGHT = 12
# The rest are for the sockets' thread, and the one that started the server.
POOL_SIZE = REQUESTS_IN_FLIGHT + 2

# Redis holds nothing that is worth keeping a player waiting for.
REDIS_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 1, "max_connections": 1000}


def databases(env: environ.Env, data_dir: Path) -> dict[str, Any]:
    if not env.str("DATABASE_URL", ""):
        options = {
            # Writers queue for the lock at BEGIN. Asking for it halfway fails without waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            # A commit survives a power cut; on macOS that takes fullfsync too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
        sqlite = {
            "ENGINE": "tabletop.backends.sqlite",
            "NAME": data_dir / "tabletop.sqlite3",
            "OPTIONS": options,
            # A new connection reads the whole schema again.
            "CONN_MAX_AGE": None,
        }
        return {"default": sqlite}
    if not env.str("DATABASE_URL").startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgresql://. Leave it unset to use SQLite."
        )
    try:
        # Here, so that a laptop doesn't load psycopg for every command.
        from tabletop.backends.postgres import PooledConnection  # noqa: PLC0415
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL needs PostgreSQL's client library, libpq, which wasn't found. "
            "Install PostgreSQL and put its bin folder on PATH, "
            "or leave DATABASE_URL unset to use SQLite."
        ) from error

    database = env.db_url("DATABASE_URL")
    database["CONN_HEALTH_CHECKS"] = True
    options = database.setdefault("OPTIONS", {})
    options.setdefault("connect_timeout", 5)
    options["pool"] = {
        "connection_class": PooledConnection,
        "min_size": 2,
        "max_size": POOL_SIZE,
        # Shorter than a page's patience, so that players see the notice of an outage.
        "timeout": 5,
        # The pool doubles its pause between tries. Starting afresh keeps the pause short.
        "reconnect_timeout": 4,
    }
    return {"default": database}


def redis_url(env: environ.Env) -> str:
    url: str = env.str("REDIS_URL", "")
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured(
            "REDIS_URL must start with redis://, rediss:// or unix://. "
            "Leave it unset to serve from one process."
        )
    return url


def channel_layers(env: environ.Env) -> dict[str, Any]:
    if url := redis_url(env):
        host = {"address": url, "health_check_interval": 5, **REDIS_OPTIONS}
        # Pub/sub ignores the database's number, so two sites would hear each other's tables.
        parts = urlsplit(url)
        config = {"hosts": [host], "prefix": f"tabletop{parts.path}{parts.query}."}
        return {"default": {"BACKEND": "tabletop.backends.redis.ChannelLayer", "CONFIG": config}}
    # By default a socket left open for a day silently drops out of its groups.
    backend = "tabletop.backends.layers.InProcessChannelLayer"
    return {"default": {"BACKEND": backend, "CONFIG": {"group_expiry": YEAR}}}


def caches(env: environ.Env) -> dict[str, Any]:
    if url := redis_url(env):
        cache = {
            "BACKEND": "tabletop.backends.redis.Cache",
            "LOCATION": url,
            "KEY_PREFIX": "tabletop",
            "OPTIONS": {"pool_class": "tabletop.backends.redis.SharedPool", **REDIS_OPTIONS},
        }
        return {"default": cache}
    # The default of 300 entries would forget rate limits on a busy site.
    backend = "django.core.cache.backends.locmem.LocMemCache"
    return {"default": {"BACKEND": backend, "OPTIONS": {"MAX_ENTRIES": 50_000}}}
