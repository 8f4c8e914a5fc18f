"""The class of the PostgreSQL pool's connections."""

from typing import Any

import psycopg


class PooledConnection(psycopg.Connection[Any]):
    """One that fails the pool's check has all the others checked at once.

    After PostgreSQL restarts, the pool would find them dead one by one, and double its pause each
    time, until the request that waits for it times out.
    """

    def execute(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().execute(*args, **kwargs)
        except psycopg.OperationalError:
            if self.broken and (pool := getattr(self, "_pool", None)):
                pool.check()
            raise
