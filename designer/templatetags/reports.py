"""Figures as they are printed."""

from django import template
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from common.text import Text, say
from designer.reports.figures import PER_CENT, Comparison, Figure
from live import wire

register = template.Library()

HEADINGS = {
    "against_par": say("Score against par"),
    "score": say("Score"),
    "accuracy": say("Guesses right"),
    "asked": say("Cells asked"),
    "tested": say("Predictions tested"),
    "sees_it": say("Rules marked “Sees it”"),
}
NOTHING = "–"
TEAM_MARK = "†"


@register.filter
def heading(measure: str) -> Text:
    return HEADINGS[measure]


@register.filter
def amount(figure: Figure) -> str:
    number = _number(figure.value, figure.places, signed=figure.measure == "against_par")
    return f"{number}%" if figure.measure in PER_CENT else number


@register.filter
def basis(figure: Figure) -> str:
    return ngettext("%(count)s round", "%(count)s rounds", figure.rounds) % {"count": figure.rounds}


@register.filter
def with_basis(figure: Figure | None, of_many: bool = False) -> SafeString | str:
    if figure is None:
        return NOTHING
    parts = [basis(figure)]
    if of_many:
        students = ngettext("%(count)s student", "%(count)s students", figure.students)
        parts.append(students % {"count": figure.students})
    mark = TEAM_MARK if figure.team_rounds else ""
    return format_html("<b>{}{}</b> <small>{}</small>", amount(figure), mark, ", ".join(parts))


@register.filter
def change(comparison: Comparison) -> SafeString | str:
    if not (comparison.first and comparison.last):
        return NOTHING
    if comparison.change is None:
        return format_html("<small>{}</small>", _("Too few rounds"))
    return format_html("<b>{}</b>", _number(comparison.change, comparison.last.places, signed=True))


def _number(value: float, places: int, *, signed: bool) -> str:
    sign = "−" if value < 0 else "+" if signed and value else ""
    return wire.isolate(sign + number_format(f"{abs(value):.{places}f}", places))
