from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_safe

from classroom import addresses, lookups
from classroom.accounts.managing import owner
from classroom.forms import posted, posted_id, refusals_on
from classroom.models.classes import LONGEST_NAME
from classroom.rendering import render_page
from common.refusals import Invalid, Refusal
from common.text import say
from live.access import for_anyone, for_teachers
from live.viewers import Viewer
from lti import protocol
from lti.framing import render_framed
from lti.models import Permit, Platform
from lti.origins import origin_of
from lti.platforms import managing
from lti.platforms.forms import PlatformForm

LONGEST_REGISTRATION = 16 * 1024


@for_teachers
def platforms(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    owner(viewer)
    site = addresses.for_students(request)
    context: dict[str, Any] = {"site": site, "unreachable": addresses.is_this_computer(site)}
    match request.POST.get("action"):
        case None:
            pass
        case "invite":
            context["invitation"] = site + managing.invite()
        case action:
            _act(request, action)
            messages.success(request, _("Saved."))
            return redirect("platforms")
    context |= {
        "platforms": Platform.objects.annotate(size=Count("courses")).order_by("added_at", "id"),
        "waiting": Permit.objects.filter(given=False).select_related("platform"),
        "invited": managing.open_invitations().exists(),
    }
    return render_page(request, "lti/platforms/platforms.html", context)


def _act(request: HttpRequest, action: str) -> None:
    match action:
        case "cancel":
            managing.cancel_invitation()
        case "allow" | "dismiss":
            managing.answer(posted_id(request, "permit"), given=action == "allow")
        case "remove":
            managing.remove(lookups.one(Platform.objects.filter(id=posted_id(request, "platform"))))
        case _:
            raise Invalid(say("That request cannot be read."))


@for_teachers
def by_hand(request: HttpRequest, viewer: Viewer, platform_id: str = "") -> HttpResponse:
    owner(viewer)
    platform = lookups.one(Platform.objects.filter(id=platform_id)) if platform_id else None
    form = PlatformForm(posted(request), initial=managing.values_of(platform) if platform else None)
    if form.is_valid():
        with refusals_on(form):
            if platform:
                managing.change(platform, form.cleaned_data)
            else:
                managing.add(form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("platforms")
    context = {"form": form, "platform": platform, "site": addresses.for_students(request)}
    return render_page(request, "lti/platforms/by_hand.html", context)


@for_anyone
@require_GET
def register(request: HttpRequest, secret: str) -> HttpResponseBase:
    """The platform opens this in a frame. A try that fails leaves the address good for another."""
    try:
        invitation = managing.invitation_for(secret)
        platform = managing.accept(invitation, _said_by_the_platform(request))
    except Refusal as refusal:
        context = {"problem": refusal.text}
        return render_framed(request, "lti/refused.html", context, status=refusal.status)
    return render_framed(request, "lti/platforms/registered.html", {"platform": platform})


def _said_by_the_platform(request: HttpRequest) -> dict[str, Any]:
    where, token = (
        request.GET.get(name, "") for name in ("openid_configuration", "registration_token")
    )
    # Canvas repeats its long token in the address.
    if not origin_of(where.partition("?")[0]) or len(where + token) > LONGEST_REGISTRATION:
        raise Invalid(say("Paste this address into the platform, which then opens it itself."))
    said = protocol.registering.register(addresses.for_students(request), where, token or None)
    form = PlatformForm(said | {"name": said["name"][:LONGEST_NAME]})
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        label, problem = str(form.fields[field].label), str(errors[0])
        raise Invalid(
            say("The platform’s %(field)s cannot be used. %(why)s", field=label, why=problem)
        )
    return form.cleaned_data


@for_anyone
@require_safe
def public_keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse(protocol.tool.public_keys())
