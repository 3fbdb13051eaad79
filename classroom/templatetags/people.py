from django import template

from classroom import lookups
from classroom.models import Classroom, Result, Team
from classroom.students.newcomers import at_the_door

END = len(" (10)")

register = template.Library()
register.simple_tag(at_the_door)


@register.simple_tag
def waiting_tablets(classroom: Classroom) -> list[Team]:
    return lookups.NEW_TABLETS.all(classroom.id)


@register.filter
def short_name(name: str, longest: int) -> str:
    """Cut in the middle, as its end may be the initial or number that tells namesakes apart."""
    return name if len(name) <= longest else f"{name[: longest - END - 1]}…{name[-END:]}"


@register.filter
def voided_in(student_id: str, activity_id: str) -> bool:
    return Result.objects.filter(student=student_id, activity=activity_id, voided=True).exists()
