from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import addresses
from classroom.forms import Words
from classroom.models.classes import LONGEST_NAME
from lti.claims import LONGEST_ID
from lti.origins import LONGEST_ADDRESS, origin_of

MOST_LINES = 200


def check_address(address: str) -> None:
    origin = origin_of(address)
    # Over plain HTTP, anyone on the way could swap the platform's keys for their own.
    is_exposed = origin.startswith("http:") and not addresses.is_this_computer(origin)
    if not origin or (is_exposed and settings.HTTPS):
        raise forms.ValidationError(gettext("Give a whole address, beginning with https://."))


class AddressField(forms.CharField):
    """Kept just as it is written, since an issuer is compared letter by letter."""

    default_validators = [check_address]

    def __init__(self, longest: int = LONGEST_ADDRESS, **options: Any) -> None:
        attributes = {"dir": "ltr", "inputmode": "url", "spellcheck": "false"}
        super().__init__(max_length=longest, widget=forms.TextInput(attributes), **options)


class Lines(forms.CharField):
    """A list, each of which `item` cleans."""

    def __init__(self, item: forms.Field, **options: Any) -> None:
        attributes = {"rows": 2, "dir": "ltr", "spellcheck": "false"}
        longest = MOST_LINES * LONGEST_ID
        super().__init__(
            max_length=longest, required=False, widget=forms.Textarea(attributes), **options
        )
        self.item = item

    def clean(self, value: Any) -> list[str]:
        lines = map(str.strip, super().clean(value).splitlines())
        return [self.item.clean(line) for line in dict.fromkeys(lines) if line]


class PlatformForm(forms.Form):
    """For the page, the command, and what a platform says of itself."""

    name = Words(
        LONGEST_NAME, rows=1, label=_("Name"), help_text=_("As teachers know it."), required=False
    )
    issuer = AddressField(LONGEST_ID, label=_("Issuer"), help_text=_("Moodle’s Platform ID."))
    client_id = Words(LONGEST_ID, rows=1, label=_("Client ID"))
    auth_url = AddressField(label=_("Authentication request URL"))
    token_url = AddressField(label=_("Access token URL"))
    jwks_url = AddressField(label=_("Public keyset URL"))
    deployments = Lines(
        Words(LONGEST_ID),
        label=_("Deployment IDs"),
        help_text=_("One on each line. After a launch by any other, you are asked about it."),
    )
    hosts = Lines(
        AddressField(LONGEST_ID),
        label=_("Other addresses that the site may contact"),
        help_text=_("For Canvas, the school’s own, such as https://school.instructure.com."),
    )
    audience = Words(
        LONGEST_ADDRESS,
        rows=1,
        label=_("Audience of token requests"),
        help_text=_("Leave it empty for Canvas and Moodle."),
        required=False,
    )

    def clean_hosts(self) -> list[str]:
        return [origin_of(host) for host in self.cleaned_data["hosts"]]
