"""A course for a class that other tests built, with no platform to answer for it."""

from django.utils import timezone

from classroom.gradebook import Policy
from lti.grades.policies import Recipe
from lti.models import Course, Permit, Platform, Score
from lti.protocol import faults

ADDRESS = "http://127.0.0.1"


def tie(klass, students, title):
    """Its column, in which the three students' grades are waiting, sent and failed."""
    urls = dict.fromkeys(["issuer", "auth_url", "token_url", "jwks_url"], ADDRESS)
    platform = Platform.objects.create(name=title, client_id="1", **urls)
    platform.permits.create(kind=Permit.Kind.DEPLOYMENT, value="2", given=False, course_title=title)
    problem = Course.stored(faults.unreadable().text)
    course = Course.objects.create(
        platform=platform,
        classroom=klass.row,
        title=title,
        stored_problem=problem,
        retry_at=timezone.now(),
        busy_until=timezone.now().replace(year=9000, day=1),  # So that no sweep sends anything.
    )
    column = course.columns.create(
        title=title,
        term=klass.row.current_term(),
        game="designer",
        recipe=Recipe(Policy(), frozenset(), everything=True).to_json(),
        asked_at=timezone.now(),
    )
    for number, (student, state) in enumerate(zip(students, Score.State, strict=True)):
        learner = student.row.learners.create(platform=platform, subject=number, name=title)
        column.scores.create(
            learner=learner,
            points=50,
            out_of=100,
            state=state,
            stored_problem=problem if state == Score.State.FAILED else None,
        )
    return column
