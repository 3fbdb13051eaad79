import os

import django
from channels.routing import ProtocolTypeRouter
from channels.sessions import CookieMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These need Django to be set up. Loading the routes opens each feed's socket.
import config.urls  # noqa: E402, F401
from config import uploads  # noqa: E402
from config.handler import Handler  # noqa: E402
from config.static_files import serve_static  # noqa: E402
from live.consumers import FeedConsumer  # noqa: E402
from live.floods import limit_requests  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": serve_static(limit_requests(uploads.cut_off(Handler()))),
        "websocket": CookieMiddleware(FeedConsumer.as_asgi()),
    }
)
