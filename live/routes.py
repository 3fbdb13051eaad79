"""The JSON routes of a feed, who may call a route, and how a route refuses."""

import contextlib
from collections.abc import Callable
from typing import Any

import orjson
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI, Router
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser
from ninja.security import APIKeyCookie, HttpBearer
from ninja.security.base import AuthBase
from ninja.utils import check_csrf

from common.refusals import Invalid, NotFound, Refusal, Unauthenticated
from common.text import say
from live import ids, presence, wire  # noqa: F401  `ids` registers the path converter.
from live.access import Who, csrf_refusal, for_anyone, require, viewer_of
from live.feeds import FEEDS, Action, Feed, not_found
from live.viewers import Viewer, directory
from live.writer import writes


class Token(HttpBearer):
    def __init__(self, who: Who) -> None:
        super().__init__()
        self.who = who

    def authenticate(self, request: HttpRequest, token: str) -> Viewer:
        return _admit(request, directory().viewer_for_token(token), self.who)


class Cookie(APIKeyCookie):
    param_name = "sessionid"

    def __init__(self, who: Who) -> None:
        super().__init__(csrf=False)  # Checked below, so that a stranger gets 401 and not 403.
        self.who = who

    def authenticate(self, request: HttpRequest, key: str | None) -> Viewer:
        viewer = viewer_of(request)
        if viewer and request.headers.get("X-Viewer", viewer.id) != viewer.id:
            viewer = None  # A page left open by whoever had this device before.
        if viewer and check_csrf(request):
            raise csrf_refusal(request)
        return _admit(request, viewer, self.who)


def _admit(request: HttpRequest, viewer: Viewer | None, who: Who) -> Viewer:
    if viewer:
        presence.saw(viewer)
        parts = request.resolver_match.kwargs if request.resolver_match else {}
        if request.GET.get("as") == "projector":
            viewer = viewer.as_projector()
        directory().speak_to(viewer, parts.values())
        if viewer.class_id and parts.get("class_id", viewer.class_id) != viewer.class_id:
            raise not_found()
    return require(viewer, who)


def callers(who: Who) -> list[AuthBase]:
    """A route's `auth`: the rule that it states."""
    return [Token(who), Cookie(who)]


def caller(request: HttpRequest) -> Viewer:
    viewer: Viewer = vars(request)["auth"]
    return viewer


def answers(schema: Any) -> dict[Any, Any]:
    """A route's `response`, for the OpenAPI description."""
    return {200: schema, frozenset({400, 401, 403, 404, 409, 413, 429, 503}): wire.RefusalView}


def respond(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(orjson.dumps(data), "application/json", status=status)


def refuse(refusal: Refusal) -> HttpResponse:
    return respond(wire.refusal_view(refusal), refusal.status)


def feed_router(feed: Feed) -> Router:
    """`GET {kind}/{id}` and a POST for each action. Also opens the feed's socket."""
    FEEDS[feed.kind] = feed
    router = Router(tags=[feed.kind])

    @router.get(
        f"/{feed.kind}/{{id:id}}",
        response=answers(feed.schema),
        auth=callers(Who.SCREENS),
        operation_id=f"{feed.kind}-view",
        url_name=feed.kind,
    )
    def view(request: HttpRequest, id: str) -> HttpResponse:
        return respond(feed.view(caller(request), id))

    for action in feed.actions:
        _add_action(router, feed, action)
    return router


def _add_action(router: Router, feed: Feed, action: Action) -> None:
    def act(request: HttpRequest, id: str, body: wire.Body) -> HttpResponse:
        view = writes(feed.perform)(action, caller(request), id, body)
        return respond(view or feed.view(caller(request), id))

    act.__annotations__["body"] = action.body
    with contextlib.suppress(ValueError):  # Where every field is optional, so is the body.
        act.__defaults__ = (action.body(),)
    router.post(
        f"/{feed.kind}/{{id:id}}/{action.name}",
        response=answers(feed.schema),
        auth=callers(Who.SCREENS),  # `perform` applies the action's own rule.
        operation_id=f"{feed.kind}-{action.name}",
        url_name=f"{feed.kind}-{action.name}",
        summary=action.name.replace("-", " ").capitalize(),
        description=f"For {action.who.value}.",
    )(act)


class JsonParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        return wire.decode(request.body)


def answer_refusals(api: NinjaAPI) -> None:
    """Whatever goes wrong, the caller gets `{"error", "message"}`."""

    def handle(request: HttpRequest, error: Any) -> HttpResponse:
        return refuse(_as_refusal(error))

    kinds = (Refusal, HttpError, AuthenticationError, ValidationError, RequestDataTooBig)
    for kind in (*kinds, *wire.DATABASE_FAULTS):
        api.add_exception_handler(kind, handle)


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HttpError(__cause__=Refusal() as refusal):  # Ninja wraps what the parser raises.
            return refusal
        case AuthenticationError():
            return Unauthenticated(say("Sign in first."))
        case ValidationError(errors=[first, *_]):
            return wire.invalid_field(first["loc"][2:] or first["loc"][-1:], first["msg"])
        case RequestDataTooBig():
            return wire.too_large()
        case HttpError():
            return Invalid(say("That request cannot be read."))
    return wire.unavailable(error)


def refuse_wrong_methods(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, because Ninja answers these in plain text and has no hook for it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 405 and request.path.startswith("/api/"):
            text = say("This route takes %(method)s.", method=response["Allow"])
            response.content = orjson.dumps(wire.refusal_view(Invalid(text)))
            response["Content-Type"] = "application/json"
        return response

    return middleware


@for_anyone
@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    return refuse(NotFound(say("There is no such route, or no such id.")))
