from django.conf import settings
from django.urls import include, path, re_path

from config import site_pages
from config.api import api
from live.routes import unknown_route

urlpatterns = [
    path("healthz", site_pages.health),
    path(f"text/{settings.STATIC_VERSION}/<slug:language>.js", site_pages.catalog, name="catalog"),
    path("api/v1/", api.urls),
    re_path("^api/", unknown_route),
    path("", include("config.laptop.urls")),
    path("", include("classroom.urls")),
    path("", include("designer.urls")),
    path("", include("pattern_games.urls")),
    path("", include("lti.urls")),
]

handler400 = "classroom.errors.bad_request"
handler404 = "classroom.errors.not_found"
handler500 = "classroom.errors.server_error"
