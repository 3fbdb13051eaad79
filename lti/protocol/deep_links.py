"""The signed answer that puts a link into a course."""

from collections.abc import Mapping
from typing import Any

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource

from lti.claims import Launch
from lti.models import Platform
from lti.protocol import services, tool


class Signer(DeepLink):
    def __init__(self, platform: Platform, launch: Launch, launch_url: str) -> None:
        assert launch.choosing
        settings: Any = {"data": launch.choosing.data}
        super().__init__(tool.signing_registration(platform), launch.deployment, settings)
        self.launch_url, self.takes_columns = launch_url, launch.choosing.accept_lineitem

    def link(
        self, title: str, custom: Mapping[str, str], column: tuple[str, str, float] | None = None
    ) -> str:
        """`column` is its key, its title and its points."""
        link = _InItsOwnWindow().set_title(title).set_url(self.launch_url).set_custom_params(custom)
        if column and self.takes_columns:
            link.set_lineitem(services.line_item(*column))
        return self.get_response_jwt([link])

    def get_message_jwt(self, resources: Any) -> dict[str, object]:
        message = super().get_message_jwt(resources)
        return {claim: value for claim, value in message.items() if value is not None}


class _InItsOwnWindow(DeepLinkResource):
    def to_dict(self) -> dict[str, object]:
        return super().to_dict() | {"window": {"targetName": "_blank"}}
