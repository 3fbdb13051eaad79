from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponseBase

from common.refusals import Refusal
from common.text import say
from live.outages import RedisError
from lti.framing import render_framed
from lti.refusals import Crowded, Refused

Step = Callable[[HttpRequest], HttpResponseBase]


def shows_refusals(step: Step) -> Step:
    """The site's usual page for one could not be seen in the platform's frame."""

    @wraps(step)
    def showing(request: HttpRequest) -> HttpResponseBase:
        try:
            return step(request)
        except (Crowded, RedisError):
            context = {
                "problem": say("The site is busy. This page will try again by itself."),
                "again": (request.POST or request.GET).dict().items(),
                "method": "post" if request.POST else "get",
            }
            return render_framed(request, "lti/refused.html", context, status=Crowded.status)
        except Refusal as refusal:
            cause = refusal.cause if isinstance(refusal, Refused) else None
            shown = {"problem": refusal.text, "cause": cause}
            return render_framed(request, "lti/refused.html", shown, status=refusal.status)

    return showing
