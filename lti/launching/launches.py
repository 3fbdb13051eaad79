"""The second step of a launch, in which the platform says who is there, and in which course."""

from typing import TYPE_CHECKING
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from classroom import identity, languages
from classroom.joining.pages import go_to_play
from classroom.models import Student, Teacher
from live.access import for_anyone, viewer_of
from lti import protocol, refusals
from lti.claims import Launch, Role
from lti.courses import tying
from lti.launching import choosing, courses, instructors, learners
from lti.launching.refusing import shows_refusals

if TYPE_CHECKING:
    from lti.protocol.handshake import Arrival


@for_anyone
@csrf_exempt
@shows_refusals
def launch(request: HttpRequest) -> HttpResponseBase:
    arrival = protocol.handshake.finish(request)
    said = arrival.launch
    if not said.context.id or said.role is Role.OTHER:
        raise refusals.outside_the_course()
    if said.role is Role.INSTRUCTOR:
        return _instructor(request, arrival)
    if said.is_choosing:
        raise refusals.not_for_learners()
    return _learner(request, arrival)


def _instructor(request: HttpRequest, arrival: "Arrival") -> HttpResponseBase:
    said = arrival.launch
    zone = arrival.notes["time_zone"] or said.custom.time_zone
    arrived = instructors.arrive(
        arrival.platform, said, time_zone=zone, language=_language_of(request, said)
    )
    course = arrived.course
    courses.take_note(course, said)
    if arrival.same_browser:
        _sign_in(request, arrival, arrived.teacher)
    if said.is_choosing:
        languages.speak_to(arrived.teacher.as_viewer(), [course.classroom_id])
        return choosing.page(request, course, said)
    homework = courses.homework_in(course, said.custom.homework)
    is_setting_up = arrived.is_new or tying.is_empty(course.classroom)
    return redirect(course if is_setting_up else homework or course.classroom)


def _learner(request: HttpRequest, arrival: "Arrival") -> HttpResponse:
    said = arrival.launch
    if not (course := courses.find(arrival.platform, said)):
        raise refusals.no_class_yet()
    translation.activate(course.classroom.language)
    student = learners.arrive(course, said)
    courses.take_note(course, said)
    _sign_in(request, arrival, student)
    homework = courses.homework_in(course, said.custom.homework)
    is_settled = student.arrived and student.status == Student.Status.ADMITTED
    if not is_settled and (
        learners.may_claim(course, student) or learners.is_unnamed(course, student)
    ):
        query = f"?{urlencode({'homework': homework.id})}" if homework else ""
        return redirect(reverse("lti-seat") + query)
    if said.custom.homework and not homework:
        messages.warning(request, _("That homework is not set for your class. Tell your teacher."))
    return redirect(homework) if homework else go_to_play(student)


def _sign_in(request: HttpRequest, arrival: "Arrival", person: Teacher | Student) -> None:
    """A POST from another site brings no session. Without the one that began the login, whoever
    was here before would not be signed out, nor a student's own device remembered."""
    if request.session.is_empty():
        request.session.update(arrival.notes["session"])
        vars(request).pop("_viewer", None)
    here = viewer_of(request)
    if not here or here.id != person.id or identity.is_borrowed(here):
        identity.sign_in(request, person)


def _language_of(request: HttpRequest, said: Launch) -> str:
    """Canvas writes `zh-Hans`, and Moodle `zh_cn`."""
    try:
        code = said.presentation.locale[:20].replace("_", "-").lower()
        return translation.get_supported_language_variant(code)
    except LookupError:
        return translation.get_language_from_request(request)
