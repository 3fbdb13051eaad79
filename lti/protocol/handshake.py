"""A login and the launch that answers it. The library checks the token, and this tells it what
to check against: the one platform and the one nonce of that login."""

from dataclasses import dataclass
from typing import Any

import jwt
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from jwcrypto.common import JWException
from pydantic import ValidationError
from pylti1p3.contrib.django import DjangoMessageLaunch, DjangoOIDCLogin
from pylti1p3.contrib.django.cookie import DjangoCookieService
from pylti1p3.contrib.django.request import DjangoRequest
from pylti1p3.deployment import Deployment
from pylti1p3.exception import LtiException, LtiInvalidNonceException
from pylti1p3.registration import Registration
from pylti1p3.session import SessionService
from pylti1p3.tool_config import ToolConfAbstract

from classroom.identity import digest
from classroom.joining.budgets import Limit
from common.text import Text, say
from lti import permits, refusals
from lti.claims import Launch, one_line
from lti.models import Permit, Platform
from lti.protocol import connection, faults, tool
from lti.protocol.faults import Fault

LOGIN_SECONDS = 300  # As long as the library's cookie.
LONGEST_TOKEN = 64 * 1024
KEYS_KEPT_SECONDS = 3600
SECONDS_FOR_KEYS = 5
# Or forged launches could have the site ask for the keys without end.
KEYS_AGAIN = Limit("lti-keys", 10, 60)
# A platform whose clock is a second ahead would fail `iat`. The nonce shows that a token is new.
CHECKS: Any = {"verify_aud": False, "verify_iat": False, "require": ["exp"]}


@dataclass(frozen=True)
class Arrival:
    platform: Platform
    launch: Launch
    notes: dict[str, Any]  # As given to `begin`.
    same_browser: bool  # As began the login. Nobody is signed in otherwise.


def begin(
    request: HttpRequest,
    platform: Platform,
    launch_url: str,
    notes: dict[str, Any],
    *,
    framed: bool,
) -> HttpResponse:
    """A `framed` login gets no cookie back, and so is good only for choosing a link."""
    logins: Any = _Logins("")
    config: Any = _OnePlatform(platform)
    login = DjangoOIDCLogin(request, config, session_service=logins)
    login.pass_params_to_launch({"platform": platform.id, "framed": framed, "notes": notes})
    onward: HttpResponse = login.redirect(launch_url)
    return onward


def finish(request: HttpRequest) -> Arrival:
    """Raises `Refused`, or `Crowded`, after which the same launch may be sent again."""
    state, token = request.POST.get("state", ""), request.POST.get("id_token", "")
    if error := request.POST.get("error_description") or request.POST.get("error"):
        raise refusals.spent(_said(error))
    if len(token) > LONGEST_TOKEN:
        raise refusals.unproven(say("The launch’s token is too long."))
    login = cache.get(_key(state))
    if not (platform := login and Platform.objects.filter(id=login["platform"]).first()):
        raise refusals.spent()
    same_browser = DjangoCookieService(DjangoRequest(request)).get_cookie(state) == state
    if not (same_browser or login["framed"]):
        raise refusals.without_cookie()
    launch = _checked(request, platform, login["nonce"])
    if not (same_browser or launch.is_choosing):
        raise refusals.without_cookie()
    if not cache.delete(_key(state)):  # Of two copies at once, one gets here first.
        raise refusals.spent()
    if launch.deployment not in platform.allowed(Permit.Kind.DEPLOYMENT):
        permits.ask(platform, Permit.Kind.DEPLOYMENT, launch.deployment, launch)
        raise refusals.unregistered(
            say(
                "The deployment %(id)s is not allowed yet. The site’s owner can allow it, "
                "under Learning platforms.",
                id=launch.deployment,
            )
        )
    return Arrival(platform, launch, login["notes"], same_browser)


def _checked(request: HttpRequest, platform: Platform, nonce: str) -> Launch:
    message = _Message(request, platform, nonce).set_jwt_verify_options(CHECKS)
    try:
        return Launch.model_validate(message.validate().get_launch_data())
    except Fault as fault:
        raise refusals.unreachable(fault.text) from fault
    except ValidationError as error:
        claim = ", ".join(map(str, error.errors()[0]["loc"]))
        raise refusals.unproven(say("This claim cannot be read: %(claim)s", claim=claim)) from error
    except (LtiException, jwt.PyJWTError, JWException, *connection.MISSHAPEN) as error:
        if isinstance(error, LtiInvalidNonceException) or _has_expired(error):
            raise refusals.spent(_said(error)) from error
        raise refusals.unproven(_said(error)) from error


def _said(error: object) -> Text:
    return Text("%(words)s", {"words": one_line(str(error))[: connection.LONGEST_REASON]})


def _has_expired(error: Exception) -> bool:
    return isinstance(error.__cause__, jwt.ExpiredSignatureError)


def _key(state: str) -> str:
    return f"lti-login:{digest(state)}"


class _Logins(SessionService):
    """The library's own would take a nonce, and even a whole launch, any number of times."""

    def __init__(self, nonce: str) -> None:
        self.nonce = nonce

    def save_nonce(self, nonce: str) -> None:
        self.nonce = nonce

    def save_state_params(self, state: str, params: dict[str, object]) -> None:
        cache.set(_key(state), {**params, "nonce": self.nonce}, LOGIN_SECONDS)

    def check_nonce(self, nonce: str) -> bool:
        return nonce == self.nonce


class _OnePlatform(ToolConfAbstract[Any]):
    def __init__(self, platform: Platform) -> None:
        super().__init__()
        self.platform = platform

    def find_registration_by_issuer(self, iss: str, *_: Any, **__: Any) -> Registration:
        if iss != self.platform.issuer:
            raise LtiException(f"The launch is from {iss}, and the login was not.")
        return tool.registration(self.platform)

    def find_deployment(self, iss: str, deployment_id: str) -> Deployment:
        """`finish` looks it up, once the launch can be believed."""
        return Deployment()

    # With one client for its issuer, the library calls only those above.
    find_registration_by_params: Any = None
    find_deployment_by_params: Any = None


class _Message(DjangoMessageLaunch):
    def __init__(self, request: HttpRequest, platform: Platform, nonce: str) -> None:
        super().__init__(request, _OnePlatform(platform), session_service=_Logins(nonce))
        self.platform, self.keys_key = platform, f"lti-keys:{digest(platform.jwks_url)}"
        self.kept_keys = cache.get(self.keys_key)

    def validate_state(self) -> "_Message":
        """`finish` has found the login by it, and compared the cookie."""
        return self

    def save_launch_data(self) -> "_Message":
        return self

    def validate_jwt_signature(self) -> Any:
        try:
            return super().validate_jwt_signature()
        except LtiException as error:
            if not self.kept_keys or _has_expired(error) or not (newer := self._newer_keys()):
                raise
        assert self._registration
        self._registration.set_key_set(newer)
        return super().validate_jwt_signature()

    def fetch_public_key(self, key_set_url: str) -> Any:
        if self.kept_keys:
            return self.kept_keys
        with connection.while_someone_waits():
            return self._fetch_keys()

    def _newer_keys(self) -> Any:
        """A whole class may meet new keys at once, so only a launch that fetches spends a try."""
        if (kept := cache.get(self.keys_key)) and kept != self.kept_keys:
            return kept
        with connection.while_someone_waits():
            return KEYS_AGAIN.of(self.platform.id).take() and self._fetch_keys()

    def _fetch_keys(self) -> Any:
        way_out = connection.session(self.platform.origins(), seconds=SECONDS_FOR_KEYS)
        with way_out, connection.as_faults():
            response = way_out.get(self.platform.jwks_url)
            if not response.ok:
                raise connection.fault_of(response)
            if not isinstance(keys := response.json()["keys"], list):
                raise faults.unreadable()
        cache.set(self.keys_key, {"keys": keys}, KEYS_KEPT_SECONDS)
        return {"keys": keys}
