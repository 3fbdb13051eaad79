"""The link to a homework that a teacher pastes into another site."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom import addresses, languages, lookups
from classroom.joining import onward
from designer.models.rounds import Round
from live.access import Who, require, viewer_of
from live.feeds import not_found


def address_of(request: HttpRequest, round: Round) -> str:
    return addresses.for_students(request) + reverse("homework-link", args=[round.id])


@onward.posted_link
def follow(request: HttpRequest, round_id: str) -> HttpResponse:
    homework = Round.objects.filter(id=round_id, mode=Round.Mode.HOMEWORK)
    round, viewer = homework.select_related("classroom").first(), viewer_of(request)
    if viewer is None:
        if round:
            languages.enter(request, round.classroom)
        return onward.sign_in_first(request)
    require(viewer, Who.SIGNED_IN)
    if round and lookups.members(round.classroom_id, [viewer], Who.SIGNED_IN):
        if viewer.is_waiting:
            return redirect("home")
        return redirect("homework" if viewer.is_teacher else "round", round.id)
    if viewer.is_teacher:
        raise not_found()
    context = {"classroom": lookups.own_seat(viewer).classroom}
    return render(request, "designer/homework/not_yours.html", context, status=404)
