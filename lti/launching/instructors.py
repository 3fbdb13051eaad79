"""An instructor arrives as a teacher of the course's class. Either is made if there is none."""

from dataclasses import dataclass

from django.utils.text import slugify
from django.utils.translation import gettext

from classroom import changes, lookups
from classroom.lessons.running import make_class
from classroom.models import Classroom, Teacher
from classroom.models.classes import LONGEST_NAME
from common.text import say
from live.ids import new_id
from live.writer import writes
from lti.claims import Launch
from lti.launching import courses
from lti.models import Course, Instructor, Platform
from lti.refusals import Refused


@dataclass(frozen=True)
class Arrived:
    teacher: Teacher
    course: Course
    is_new: bool  # To the class.


@writes
def arrive(platform: Platform, launch: Launch, *, time_zone: str, language: str) -> Arrived:
    # Two tabs, or two colleagues, must not each make the account or the class.
    lookups.one(Platform.objects.select_for_update(no_key=True).filter(id=platform.id))
    teacher = _account(platform, launch)
    if course := courses.find(platform, launch):
        if is_new := not teacher.classes.filter(id=course.classroom_id).exists():
            changes.class_changed(course.classroom_id)
            teacher.classes.add(course.classroom)
        return Arrived(teacher, course, is_new)
    name = (launch.course_title or platform.name)[:LONGEST_NAME].strip()
    classroom = make_class(teacher.as_viewer(), name=name, time_zone=time_zone, language=language)
    return Arrived(teacher, _tie(platform, launch, classroom), is_new=True)


def _account(platform: Platform, launch: Launch) -> Teacher:
    known = Instructor.objects.vouched_for_by(platform).filter(subject=launch.subject)
    if instructor := known.select_related("teacher").first():
        if instructor.locked and not instructor.teacher.has_usable_password():
            raise Refused(say("The site’s owner has locked your account. Ask them to let you in."))
        return instructor.teacher
    name = launch.name or gettext("Teacher")
    teacher = Teacher(name=name, username=f"{slugify(name)[:40] or 'teacher'}-{new_id()[:6]}")
    teacher.set_unusable_password()
    teacher.save()
    Instructor.objects.create(platform=platform, subject=launch.subject, teacher=teacher)
    return teacher


def _tie(platform: Platform, launch: Launch, classroom: Classroom) -> Course:
    key = courses.key_of(platform, launch)
    Course.objects.filter(**key).delete()  # Its class is being deleted.
    return Course.objects.create(**key, classroom=classroom)
