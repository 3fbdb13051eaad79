"""A platform that registers itself, at an address that the owner gave it."""

from typing import Any

import requests
from django.templatetags.static import static
from django.urls import reverse
from pylti1p3.dynamic_registration import DynamicRegistration

from lti.origins import origin_of
from lti.protocol import connection, services

SECONDS = 20
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"
CANVAS = "https://canvas.instructure.com/lti/"
NAME = "Pattern Room"


def register(site: str, configuration_url: str, token: str | None) -> dict[str, str]:
    """What the platform said of itself, as the fields of `PlatformForm`."""
    with connection.while_someone_waits(), connection.as_faults():
        return _Registration(site, configuration_url, token).register()


class _Registration(DynamicRegistration):
    client_name = NAME
    description = "Games of pattern and induction."

    def __init__(self, site: str, configuration_url: str, token: str | None) -> None:
        self.site, self.configuration_url, self.token = site, configuration_url, token
        self.origins = {origin_of(configuration_url.partition("?")[0])}

    def get_request_session(self) -> requests.Session:
        session = connection.session(self.origins, seconds=SECONDS / 2)
        if self.token:  # Canvas's docs ask for it when the configuration is read, too.
            session.headers["Authorization"] = f"Bearer {self.token}"
        return session

    def get_openid_configuration_endpoint(self) -> str:
        return self.configuration_url

    def get_openid_configuration(self) -> dict[str, Any]:
        configuration = super().get_openid_configuration()
        # Canvas describes itself on the host that all schools share, and registers on their own.
        self.origins.add(origin_of(configuration["registration_endpoint"]))
        return configuration

    def get_registration_token(self) -> Any:
        return self.token

    def get_initiate_login_uri(self) -> str:
        return self.site + reverse("lti-login")

    def get_jwks_uri(self) -> str:
        return self.site + reverse("lti-jwks")

    def get_target_link_uri(self) -> str:
        return self.site + reverse("lti-launch")

    def get_redirect_uris(self) -> list[str]:
        return [self.get_target_link_uri()]

    def get_domain(self) -> str:
        return self.site.partition("://")[2]

    def get_logo_uri(self) -> str:
        return self.site + static("logo.svg")

    def get_scopes(self) -> list[str]:
        return [services.MEMBERS_SCOPE, *services.GRADE_SCOPES]

    def get_claims(self) -> list[str]:
        return ["iss", "sub", "name", "given_name", "family_name"]

    def lti_registration_data(self) -> dict[str, Any]:
        data, launch = super().lti_registration_data(), self.get_target_link_uri()
        choosing = {
            "type": "LtiDeepLinkingRequest",
            "target_link_uri": f"{launch}?choose=1",
            "placements": ["ContentArea", f"{CANVAS}assignment_selection"],
        }
        opening = {
            "type": "LtiResourceLinkRequest",
            "target_link_uri": launch,
            "placements": [f"{CANVAS}course_navigation"],
            f"{CANVAS}display_type": "new_window",
        }
        data[TOOL] |= {
            "messages": [{"label": NAME, **message} for message in (choosing, opening)],
            "custom_parameters": {"time_zone": "$Person.address.timezone"},
            f"{CANVAS}privacy_level": "name_only",
        }
        return data

    def complete_registration(
        self, openid_configuration: dict[str, Any], openid_registration: dict[str, Any]
    ) -> dict[str, str]:
        said, answer = openid_configuration, openid_registration
        product = said[PLATFORM]
        # Canvas names a bare host here, which its older versions do not accept.
        is_canvas = product.get("product_family_code") == "canvas"
        values = {
            "name": product.get(f"{CANVAS}account_name"),
            "issuer": said["issuer"],
            "client_id": answer["client_id"],
            "deployments": answer[TOOL].get("deployment_id") or answer.get("deployment_id"),
            "auth_url": said["authorization_endpoint"],
            "token_url": said["token_endpoint"],
            "jwks_url": said["jwks_uri"],
            "audience": None if is_canvas else said.get("authorization_server"),
            "hosts": "\n".join(sorted(self.origins)),
        }
        return {name: str(value or "") for name, value in values.items()}
