import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from config.urls import socket_patterns  # noqa: E402  Needs Django to be set up.

application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            pages,
            root=settings.STATIC_FOLDER,
            prefix=settings.STATIC_URL,
            autorefresh=settings.DEBUG,
            # The prefix changes whenever a file does.
            immutable_file_test=lambda path, url: not settings.DEBUG,
        ),
        "websocket": CookieMiddleware(URLRouter(socket_patterns)),
    }
)
