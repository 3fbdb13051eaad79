"""The part of the content security policy that depends on the request."""

from collections.abc import Callable

from csp.constants import SELF
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponseBase

Respond = Callable[[HttpRequest], HttpResponseBase]


def allow_own_sockets(get_response: Respond) -> Respond:
    """Safari before 15.4 does not count the site's own sockets as `'self'`."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        host = request.get_host()
        allowed = {"connect-src": [SELF, f"ws://{host}", f"wss://{host}"]}
        return csp_update(allowed)(get_response)(request)

    return respond
