"""The imports that no setting affects. They are most of the time that `tabletop` takes to start."""

import gc
import sys
from importlib import import_module

from django.conf import settings

MODULES = """
    autobahn.twisted.websocket channels.db channels_redis.pubsub daphne.http_protocol
    django.contrib.admin django.contrib.staticfiles.storage
    django.core.handlers.asgi django.core.management django.db.migrations.executor
    django.template.defaulttags django.test django_stubs_ext environ markdown_it markdownify
    moves.engine nh3 psycopg psycopg_pool rapidfuzz redis.asyncio segno servestatic
    twisted.internet.asyncioreactor twisted.internet.endpoints yaml
"""

sys.dont_write_bytecode = False
for name in MODULES.split():
    import_module(name)
assert not settings.configured, "Each process must read settings of its own."
assert "twisted.internet.reactor" not in sys.modules, "Each process needs a reactor of its own."
gc.freeze()
