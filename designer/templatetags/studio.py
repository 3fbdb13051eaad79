from django import template

from classroom.models import Classroom
from designer.models.studio import Submission
from designer.studio import submissions

register = template.Library()


@register.simple_tag
def waiting_submissions(classroom: Classroom) -> list[Submission]:
    return list(submissions.waiting(classroom.id))
