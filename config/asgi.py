import os

from channels.routing import ProtocolTypeRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

# These need Django to be set up. Loading the routes opens each feed's socket.
import config.urls  # noqa: E402, F401
from config import uploads  # noqa: E402
from live.consumers import FeedConsumer  # noqa: E402
from live.floods import limit_requests  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            limit_requests(uploads.cut_off(pages)),
            root=settings.STATIC_FOLDER,
            prefix=settings.STATIC_URL,
            autorefresh=settings.DEBUG,
            # The prefix changes whenever a file does.
            immutable_file_test=lambda path, url: not settings.DEBUG,
        ),
        "websocket": CookieMiddleware(FeedConsumer.as_asgi()),
    }
)
