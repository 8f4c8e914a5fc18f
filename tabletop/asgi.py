import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
django.setup(set_prefix=False)

# These import models, which need Django set up.
from channels.auth import AuthMiddlewareStack

from play.routing import websocket_urlpatterns
from tabletop.middleware.admission import SameOriginOnly, SocketRate
from tabletop.middleware.line import Line
from tabletop.middleware.socket_posts import SocketPosts
from tabletop.serving.handler import PooledHandler
from tabletop.serving.static_files import with_static_files

line = Line()
requests = line.before_requests(PooledHandler())
sockets = line.before_sockets(SocketRate(AuthMiddlewareStack(URLRouter(websocket_urlpatterns))))
application = ProtocolTypeRouter(
    {
        "http": with_static_files(requests),
        "websocket": SameOriginOnly(SocketPosts(sockets, requests)),
    }
)
