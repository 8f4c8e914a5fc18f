"""Settings for the database, the channel layer and the cache, chosen by the environment."""

from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

YEAR = 365 * 24 * 60 * 60


def databases(env: environ.Env, data_dir: Path) -> dict[str, Any]:
    if not env.str("DATABASE_URL", ""):
        options = {
            # Writers queue for the lock at BEGIN. Asking for it halfway fails without waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            # A commit survives a power cut; on macOS that takes fullfsync too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
        name = data_dir / "tabletop.sqlite3"
        return {
            "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": name, "OPTIONS": options}
        }
    if not env.str("DATABASE_URL").startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(
            "DATABASE_URL must start with postgresql://. Leave it unset to use SQLite."
        )
    database = env.db_url("DATABASE_URL")
    database["CONN_HEALTH_CHECKS"] = True
    # Each request has a thread of its own; without a pool, each would open a connection too.
    database.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 16}
    return {"default": database}


def channel_layers(env: environ.Env) -> dict[str, Any]:
    # By default a socket left open for a day silently drops out of its groups.
    config = {"group_expiry": YEAR}
    return {"default": {"BACKEND": "tabletop.layers.InProcessChannelLayer", "CONFIG": config}}


def caches(env: environ.Env) -> dict[str, Any]:
    return {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
