"""The link to a homework that a teacher pastes into another site."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom import addresses, languages, lookups
from classroom.joining import onward
from designer.models.rounds import Round
from live.access import Who, viewer_of
from live.feeds import not_found


def address_of(request: HttpRequest, round: Round) -> str:
    return addresses.for_students(request) + reverse("homework-link", args=[round.id])


@onward.posted_link
def follow(request: HttpRequest, round_id: str) -> HttpResponse:
    round = Round.objects.select_related("classroom").filter(id=round_id).first()
    viewer = viewer_of(request)
    if viewer is None:
        if round:
            languages.enter(request, round.classroom)
        return onward.sign_in_first(request)
    if viewer.is_tablet:  # It is nobody's, so it has no homework.
        return redirect("home")
    if round and lookups.members(round.classroom_id, [viewer], Who.SIGNED_IN):
        if viewer.is_waiting:
            return redirect("home")
        has_times = viewer.is_teacher and round.mode == Round.Mode.HOMEWORK
        return redirect("homework" if has_times else "round", round.id)
    if viewer.is_teacher:
        raise not_found()
    context = {"classroom": lookups.own_seat(viewer).classroom}
    return render(request, "designer/homework/not_yours.html", context, status=404)
