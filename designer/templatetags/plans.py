import re
from collections.abc import Iterator

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import games
from classroom.models import Classroom
from designer.plans import course
from designer.plans.plan import OPTIONS, Kind, Step
from designer.plans.running import Position
from designer.rules.given import HEAD_STARTS
from live import wire

register = template.Library()


@register.simple_tag
def next_lesson(classroom: Classroom) -> Position | None:
    lesson = course.NEXT.first(classroom.id)
    return Position(lesson) if lesson else None


@register.filter
def paragraphs(notes: str) -> list[tuple[str, str]]:
    """Each with its lead, such as “Say:”, apart."""
    found = (re.fullmatch(r"([^\W\d][\w ]{1,24}: )?(.*)", line) for line in notes.splitlines())
    return [(each[1] or "", each[2]) for each in found if each]


@register.filter
def options(step: Step) -> str:
    return " · ".join(_options(step))


def _options(step: Step) -> Iterator[str]:
    if step.timer:
        yield ngettext("%(count)s-minute timer", "%(count)s-minute timer", step.timer) % {
            "count": step.timer
        }
    if step.given:
        yield _("Given: %(cells)s") % {"cells": wire.translate(HEAD_STARTS[step.given])}
    switches = {
        "needs_rule": _("Written rule"),
        "warm_up": _("Warm-up"),
        "in_teams": _("In teams"),
        "turn": _("Turned for each class"),
        "recolour": _("Symbols swapped for each class"),
        "own_copies": _("A copy for each student"),
    }
    yield from (switches[o] for o in OPTIONS[step.kind] if o in switches and getattr(step, o))
    if step.kind is Kind.TABLES:
        text = _(
            "%(table_size)s at a table, %(symbols)s symbols, %(design_minutes)s min to design "
            "and %(round_minutes)s for each round"
        )
        yield text % vars(step)
    elif step.kind is Kind.HOMEWORK:
        text = ngettext("Closes after %(count)s day", "Closes after %(count)s days", step.days)
        yield text % {"count": step.days}
    elif step.kind is Kind.MATCH:
        names = {game.slug: wire.translate(game.name) for game in games.installed()}
        yield names.get(step.game, step.game)
