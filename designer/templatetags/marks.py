"""Written rules and their marks, for the cards on a class's pages."""

from django import template

from classroom.models import Classroom
from designer.models.rounds import Round, Sheet
from designer.rounds import marking
from live.prepared import Prepared
from live.viewers import Viewer

register = template.Library()

_MARKED = Prepared(
    lambda student: (
        Sheet.objects.filter(
            student=student,
            round__shown__gte=Round.Shown.MARKS,
            round__activity__term__ended_at=None,
        )
        .exclude(rule_mark="")
        .select_related("round__activity")
        .order_by("-round__opens_at")[:5]
    )
)


@register.simple_tag
def rules_to_mark(classroom: Classroom) -> list[tuple[Round, int]]:
    return marking.waiting(classroom.id)


@register.filter
def has_written_rules(round: Round) -> bool:
    return marking.written(round).exists()


@register.simple_tag
def marked_rules(viewer: Viewer) -> list[Sheet]:
    """A student's latest this term."""
    return _MARKED.all(viewer.id)


@register.filter
def in_all(waiting: list[tuple[Round, int]]) -> int:
    return sum(left for _, left in waiting)
