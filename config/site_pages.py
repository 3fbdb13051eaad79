"""What the site serves to machines: its health, and the scripts' translations."""

import time
from functools import lru_cache

from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

from live import receipts
from live.access import for_anyone

WELL, UNWELL = "ok", "The database takes no writes."


@for_anyone
def health(request: HttpRequest) -> HttpResponse:
    if not _takes_writes(second=int(time.monotonic())):
        return HttpResponse(UNWELL, "text/plain", status=503)
    return HttpResponse(WELL, "text/plain")


@lru_cache(maxsize=1)  # Anyone may ask, and each try waits for the disk.
def _takes_writes(*, second: int) -> bool:
    try:
        receipts.try_writing()
    except DatabaseError:
        return False
    return True


@for_anyone
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def catalog(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["config"])(request)
