from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import identity, languages, whereabouts
from classroom.class_settings import deleting
from classroom.joining.pages import go_to_play
from classroom.sample import playing, starting
from classroom.teams import tablets
from live.access import for_teachers, for_the_room
from live.viewers import Viewer


@for_teachers
@require_POST
def make(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    classroom = starting.make_sample(
        viewer,
        time_zone=request.POST.get("time_zone", "UTC"),
        language=languages.for_a_new_class(request, viewer),
    )
    playing.connect([classroom.id])
    return redirect(classroom)


@for_teachers
@require_POST
def delete(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    if starting.taught_sample(viewer, class_id).students.filter(bot_strength="").exists():
        return redirect("delete-class", class_id)  # Real people have joined, so ask properly.
    deleting.delete_class(viewer, class_id)
    messages.success(request, _("The class is deleted."))
    return redirect("classes")


@for_teachers
@require_POST
def sit_down(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    seat = starting.kept_seat(viewer, class_id)
    identity.borrow_seat(request, viewer, seat)
    return go_to_play(seat)


@for_teachers
@require_POST
def try_tablet(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    in_use = starting.taught_sample(viewer, class_id).teams.exclude(tablet_until=None)
    tablet = in_use.filter(waiting=False).first() or tablets.add(class_id, waiting=False)
    identity.borrow_seat(request, viewer, tablet)
    return redirect("tablet")


@for_the_room
@require_POST
def stand_up(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not identity.is_borrowed(viewer):
        return redirect("home")
    identity.give_seat_back(request, viewer)
    class_id = viewer.class_id or ""
    running = whereabouts.current(class_id).filter(whole_class=True, summons=True).last()
    return redirect(running) if running else redirect("class", class_id)
