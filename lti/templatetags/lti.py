from django import template

from classroom.models import Classroom, Student
from lti.courses import tying
from lti.models import Course, Learner, Score

register = template.Library()


@register.simple_tag
def course_of(classroom: Classroom) -> Course | None:
    return tying.course_of(classroom.id)


@register.filter
def has_failures(course: Course | None) -> bool:
    failed = Score.objects.current().filter(state=Score.State.FAILED)
    return course is not None and failed.filter(column__course=course).exists()


@register.filter
def learners_in(course: Course, student: Student) -> list[Learner]:
    return list(course.learners().filter(student=student))
