from django import template

from designer.models.rounds import Round
from designer.rounds import closing, running

register = template.Library()


@register.filter
def extra_time_awaited(round: Round) -> str:
    """Who, and until when. Only for the teacher: classmates are not told who has extra time."""
    return closing.until_when(running.with_extra_time(round)) if round.overtime else ""
