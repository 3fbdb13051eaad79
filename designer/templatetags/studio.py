from django import template

from classroom.models import Classroom
from designer.models.studio import Submission
from designer.studio import submissions
from live.prepared import Prepared

register = template.Library()

_WAITING = Prepared(submissions.waiting)


@register.simple_tag
def waiting_submissions(classroom: Classroom) -> list[Submission]:
    return _WAITING.all(classroom.id)
