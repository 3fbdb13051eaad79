"""The first step of a launch, in which the platform says who it is."""

from urllib.parse import parse_qs, urlencode

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from classroom.joining import throttle
from classroom.joining.budgets import Limit
from common.text import say
from live.access import for_anyone
from lti import protocol, refusals
from lti.claims import LONGEST_ID
from lti.framing import render_framed
from lti.launching.refusing import shows_refusals
from lti.models import Permit, Platform

LONGEST_HINT = 4000
# Each is remembered for a while. A whole school shares one address.
LOGINS_BY_ADDRESS = Limit("lti-logins", 3000, 300)


class LoginForm(forms.Form):
    iss = forms.CharField(max_length=LONGEST_ID)
    client_id = forms.CharField(max_length=LONGEST_ID, required=False)
    lti_deployment_id = forms.CharField(max_length=LONGEST_ID, required=False)
    login_hint = forms.CharField(max_length=LONGEST_HINT, strip=False)
    lti_message_hint = forms.CharField(max_length=LONGEST_HINT, strip=False, required=False)
    target_link_uri = forms.CharField(max_length=LONGEST_HINT, required=False)
    # The site's own, from the page that opens a window.
    own_window = forms.BooleanField(required=False)
    time_zone = forms.CharField(max_length=100, required=False)


@for_anyone
@csrf_exempt
@shows_refusals
def login(request: HttpRequest) -> HttpResponseBase:
    form = LoginForm(request.POST.dict() | request.GET.dict())
    if not form.is_valid():
        field = next(iter(form.errors))
        raise refusals.spent(say("The login’s %(field)s is missing or too long.", field=field))
    said = form.cleaned_data
    platform = _platform(said["iss"], said["client_id"], said["lti_deployment_id"])
    # The answer to a choice must come from the platform's own frame, so that stays in it.
    choosing = "choose" in parse_qs(said["target_link_uri"].partition("?")[2])
    if "text/html" in request.headers.get("Accept", "") and not (said["own_window"] or choosing):
        # A frame may get no cookies, and a hint works once, so this comes before it is spent. As
        # the next request is the site's own, it also brings the cookie of whoever is signed in.
        query = urlencode(
            {name: value for name, value in said.items() if value} | {"own_window": 1}
        )
        return render_framed(request, "lti/launching/opening.html", {"onward": f"?{query}"})
    throttle.pay([[LOGINS_BY_ADDRESS.of(throttle.address_of(request))]])
    notes = {"session": dict(request.session.items()), "time_zone": said["time_zone"]}
    return protocol.handshake.begin(request, platform, launch_url(request), notes, framed=choosing)


def launch_url(request: HttpRequest) -> str:
    """On the host that was given the login's cookie."""
    return (settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}") + reverse(
        "lti-launch"
    )


def _platform(issuer: str, client_id: str, deployment: str) -> Platform:
    """A login need not name its client, where the rest tells."""
    found = Platform.objects.filter(issuer=issuer)
    if client_id:
        found = found.filter(client_id=client_id)
    elif found.count() > 1:
        kind = Permit.Kind.DEPLOYMENT
        found = found.filter(permits__kind=kind, permits__value=deployment, permits__given=True)
    if len(found) != 1:
        raise refusals.unregistered(
            say(
                "No one platform is registered with the issuer “%(issuer)s” and the client ID "
                "“%(client)s”.",
                issuer=issuer,
                client=client_id,
            )
        )
    return found[0]
