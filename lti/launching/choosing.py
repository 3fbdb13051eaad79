"""The page on which an instructor picks what to put into the course.

It stays in the platform's frame, where it may get no cookie. So it needs no sign-in: each of its
buttons holds a signed answer, and sends it straight to the platform.
"""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponseBase

from classroom import games
from classroom.gradebook import Policy
from classroom.models import Activity
from classroom.records.choices import Choice
from common.text import say
from lti import protocol, refusals
from lti.claims import Launch
from lti.framing import render_framed
from lti.grades import columns, policies
from lti.launching.logins import launch_url
from lti.models import Course
from lti.origins import origin_of

MOST_HOMEWORK = 40


@dataclass(frozen=True)
class Offered:
    homework: Activity
    answer: str


def page(request: HttpRequest, course: Course, launch: Launch) -> HttpResponseBase:
    if not (launch.choosing and (back := launch.choosing.deep_link_return_url)):
        raise refusals.unproven(
            say("This claim cannot be read: %(claim)s", claim="deep_link_return_url")
        )
    signer = protocol.deep_links.Signer(course.platform, launch, launch_url(request))
    # A grade that has been sent has its column already.
    placed = course.columns.asked_for().exclude(url="").exclude(lost=True)
    sent = set(placed.values_list("key", flat=True))
    classroom, out_of = course.classroom, policies.for_homework(course).out_of
    term = classroom.current_term()

    def for_homework(homework: Activity) -> Offered:
        column = None if homework.id in sent else (homework.id, homework.title, out_of)
        return Offered(homework, signer.link(homework.title, {"homework": homework.id}, column))

    latest = columns.homework_of(course).filter(term=term, voided=False).reverse()
    context = {
        "course": course,
        "back": back,
        "plain": signer.link("Pattern Room", {}),
        "homework": [for_homework(each) for each in latest[:MOST_HOMEWORK]],
    }
    if game := next(iter(games.offered()), None):
        title = Choice(game, term, []).grade_title
        key = columns.key_of(title)
        if signer.takes_columns and key not in sent:
            column = (key, title, Policy().out_of)
            context |= {
                "graded": signer.link("Pattern Room", {"column": key}, column),
                "grade": title,
            }
    origins = {origin_of(back), *course.platform.origins()}
    return render_framed(request, "lti/launching/choosing.html", context, only=origins)
