"""The JSON interface under /api/v1/."""

from ninja import NinjaAPI

import classroom.urls
import designer.urls
import pattern_games.urls
from live.routes import JsonParser, answer_refusals

api = NinjaAPI(title="Pattern Room", version="1", docs_url=None, parser=JsonParser())
answer_refusals(api)
for router in (*classroom.urls.routers, *designer.urls.routers, *pattern_games.urls.routers):
    api.add_router("", router)
