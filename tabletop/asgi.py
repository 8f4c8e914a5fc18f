import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
django.setup(set_prefix=False)

# These import models, which need Django set up.
from channels.auth import AuthMiddlewareStack

from play.routing import websocket_urlpatterns
from tabletop.origins import SameOriginOnly
from tabletop.rates import SocketRate
from tabletop.static_files import collect_if_changed

# Here, so that it happens under any server, and before the middleware lists the files.
collect_if_changed()

application = ProtocolTypeRouter(
    {
        "http": get_asgi_application(),
        "websocket": SameOriginOnly(
            SocketRate(AuthMiddlewareStack(URLRouter(websocket_urlpatterns)))
        ),
    }
)
