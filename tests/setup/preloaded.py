"""The imports that no setting affects. They are most of the time that `tabletop` takes to start."""

import gc
import sys
from importlib import import_module

from django.conf import settings

MODULES = """
    autobahn.twisted.websocket channels.db daphne.http_protocol
    django.contrib.admin django.contrib.staticfiles.storage
    django.core.handlers.asgi django.core.management django.db.migrations.executor
    django.template.defaulttags django.test django_stubs_ext environ markdown_it markdownify
    moves.engine nh3 psycopg psycopg_pool rapidfuzz redis.asyncio segno servestatic
    twisted.internet.asyncioreactor twisted.internet.endpoints yaml
"""

sys.dont_write_bytecode = False
for name in MODULES.split():
    try:
        import_module(name)
    except ImportError as error:
        # The fork server would ignore this one, and leave every process to be slow.
        raise RuntimeError(f"Can't preload {name}.") from error
assert not settings.configured, "Each process must read settings of its own."
assert "twisted.internet.reactor" not in sys.modules, "Each process needs a reactor of its own."
gc.freeze()
