from django.urls import include, path

from classroom import api
from classroom.feed import CLASSES
from classroom.records.urls import router as records_router
from live.routes import feed_router

routers = [api.router, feed_router(CLASSES), records_router]

AREAS = (
    *("accounts", "joining", "lessons", "sample"),
    *("students", "teams", "class_settings", "records", "guide"),
)
urlpatterns = [path("", include(f"classroom.{area}.urls")) for area in AREAS]
