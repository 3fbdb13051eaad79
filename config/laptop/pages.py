"""The page on reaching the site. For the owner at the laptop it has the site's controls too."""

from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import addresses
from common.refusals import Invalid, NotOpen
from common.text import say
from config.backups import daily
from config.environment import SetupError
from config.laptop import awake, choices, owning
from live.access import for_anyone, for_teachers
from live.turns import turns
from live.viewers import Viewer

PIECE = 2**18  # Bytes. Each piece of a download waits for a turn.


@for_anyone
def network(request: HttpRequest) -> HttpResponse:
    address = addresses.for_students(request)
    context = {
        "address": address,
        "unreachable": addresses.is_this_computer(address),
        "qr_code": addresses.qr_code(address),
        "serving": addresses.serving,
        "on_a_laptop": settings.ON_A_LAPTOP,
    }
    if not owning.owns_laptop(request):
        return render(request, "config/laptop/network.html", context)
    context |= {
        "networks": addresses.open_networks(),
        "may_sleep": awake.refused.is_set(),
        "backups": daily.kept(),
        "backup_problem": daily.keeper.problem,
        "folder": settings.DATA_FOLDER / "backups",
    }
    return render(request, "config/laptop/this_computer.html", context)


@for_teachers
@require_POST
def switch(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The form says which way, so a second tap or an old tab does not turn it back."""
    server = owning.server_for(request, viewer)
    lets_in = {"in": True, "out": False}.get(request.POST.get("devices", ""))
    if lets_in is None:
        raise Invalid(say("That request cannot be read."))
    try:
        server.let_in(lets_in)
    except SetupError:
        raise NotOpen(
            say("Another program is using the site’s address. Stop the site and start it again.")
        ) from None
    return _remember(request, lets_in=lets_in)


@for_teachers
@require_POST
def choose_network(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    owning.server_for(request, viewer)
    chosen = request.POST.get("network", "")
    if chosen and chosen not in [each.id for each in addresses.open_networks()]:
        raise NotOpen(say("This computer is no longer on that network."))
    addresses.serving.network = chosen
    return _remember(request, network=chosen)


def _remember(request: HttpRequest, **changes: bool | str) -> HttpResponse:
    if not choices.remember(**changes):
        text = _("That holds until the site stops, but could not be saved. The disk may be full.")
        messages.warning(request, text)
    return redirect("network")


@for_teachers
@require_POST
def download_backup(request: HttpRequest, viewer: Viewer) -> FileResponse:
    """An earlier day's, or else today's, brought up to this moment."""
    owning.server_for(request, viewer)
    if day := request.POST.get("day"):
        path = next((each.path for each in daily.kept() if str(each.day) == day), None)
        if path is None:
            raise NotOpen(say("That backup is no longer kept."))
    else:
        with turns.stand_aside():
            path = daily.keeper.up_to_now()
    name = path.name.replace("daily", "pattern-room")
    response = FileResponse(path.open("rb"), as_attachment=True, filename=name)
    response.block_size = PIECE
    return response


@for_teachers
@require_POST
def stop(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    server = owning.server_for(request, viewer)
    # With no viewer the page has no links, which would all be dead.
    page = render(request, "config/laptop/stopped.html", {"viewer": None})
    server.stop()
    return page
