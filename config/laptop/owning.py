"""Who may let devices in, stop the site or take a backup: its owner, sitting at the laptop."""

from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from classroom.accounts import managing
from classroom.models import Teacher
from common.refusals import Forbidden
from common.text import say
from config.serving.listening import THIS_COMPUTER
from config.serving.server import Server
from live.access import viewer_of
from live.viewers import Viewer

# A proxy or a tunnel on the laptop makes anyone's request seem to come from it.
PASSED_ON = ("Forwarded", "Via", "X-Real-Ip", "X-Forwarded-")


def is_from_the_laptop(request: HttpRequest) -> bool:
    return (
        settings.ON_A_LAPTOP
        and request.META.get("REMOTE_ADDR") == THIS_COMPUTER
        and request.get_host().partition(":")[0] in (THIS_COMPUTER, "localhost")
        and not any(name.startswith(PASSED_ON) for name in request.headers)
    )


def owns_laptop(request: HttpRequest) -> bool:
    if not (Server.running and is_from_the_laptop(request)):
        return False
    viewer = viewer_of(request)
    owners = Teacher.objects.filter(is_owner=True)
    return viewer is not None and viewer.is_teacher and owners.filter(id=viewer.id).exists()


def server_for(request: HttpRequest, viewer: Viewer) -> Server:
    managing.owner(viewer)
    if not (Server.running and is_from_the_laptop(request)):
        raise Forbidden(say("That can be done only on the computer that runs the site."))
    return Server.running


def page_context(request: HttpRequest) -> dict[str, Any]:
    return {"owns_laptop": cache(lambda: owns_laptop(request))}
