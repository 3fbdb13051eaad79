"""The course that a launch comes from, and what the launch says of it."""

from classroom.models import Activity
from live.writer import writes
from lti import permits
from lti.claims import Launch
from lti.grades import columns
from lti.models import LONGEST_TITLE, Course, Platform


def key_of(platform: Platform, launch: Launch) -> dict[str, object]:
    """A course's id is unique only within its deployment, except in Canvas, where a school and
    a course may each install the site, and one course then arrives under both."""
    deployment = "" if launch.is_from_canvas else launch.deployment
    return {"platform": platform, "deployment": deployment, "context": launch.context.id}


def find(platform: Platform, launch: Launch) -> Course | None:
    courses = Course.objects.select_related("platform", "classroom")
    return courses.filter(**key_of(platform, launch), classroom__deleted=False).first()


def homework_in(course: Course, homework_id: str) -> Activity | None:
    """None also for a link that was copied from another course."""
    return columns.homework_of(course).filter(id=homework_id).first() if homework_id else None


def take_note(course: Course, launch: Launch) -> None:
    """Not every kind of launch names every service, so what one leaves out is kept."""
    said = {
        "title": launch.course_title[:LONGEST_TITLE],
        "is_canvas": launch.is_from_canvas,
        "members_url": launch.members.context_memberships_url,
        "columns_url": launch.grades.lineitems,
        "scopes": " ".join(sorted(launch.grades.scope)),
    }
    if news := {
        name: value for name, value in said.items() if value and value != getattr(course, name)
    }:
        vars(course).update(news)
        writes(Course.objects.filter(id=course.id).update)(**news)
    permits.ask_for_hosts(course.platform, launch)
    url = launch.grades.lineitem
    if url and not course.columns.filter(url=url).exists() and (key := _column_of(course, launch)):
        columns.note_address(course, key, url)


def _column_of(course: Course, launch: Launch) -> str:
    if launch.custom.homework:
        return launch.custom.homework if homework_in(course, launch.custom.homework) else ""
    return launch.custom.column if columns.is_for_a_term(launch.custom.column) else columns.SPARE
