"""Boards to look back on, and the sheets that can be replayed."""

from typing import Any

from django import template
from django.utils.translation import gettext as _

from designer import symbols
from designer.debrief.boards import Board, Square
from designer.models.rounds import Round, Sheet
from designer.rules.sheet import Question

register = template.Library()


@register.inclusion_tag("designer/debrief/_board.html")
def board(squares: Board, symbol_set: str) -> dict[str, Any]:
    names = symbols.names(symbol_set)
    spoken = (_spoken(each, names[each.mark]) for each in squares if each.state)
    label = "; ".join(spoken) or _("An empty sheet")
    return {"squares": squares, "symbol_set": symbol_set, "label": label}


def _spoken(square: Square, symbol: str) -> str:
    sentences = {
        "shown": "%(cell)s, %(symbol)s",
        "guessed": "%(cell)s, %(symbol)s",
        "given": _("%(cell)s, %(symbol)s, given"),
        "revealed": _("%(cell)s, %(symbol)s, question %(number)s"),
        "right": _("%(cell)s, %(symbol)s, right"),
        "wrong": _("%(cell)s, %(symbol)s, wrong"),
        "counted": "%(cell)s: %(number)s",
        "believed": _("%(cell)s, %(symbol)s, %(number)s per cent sure"),
    }
    return sentences[square.state] % {
        "cell": str(square.cell),
        "symbol": symbol,
        "number": square.number,
    }


@register.simple_tag
def scored_sheets(round: Round) -> list[Sheet]:
    scored = round.sheets.exclude(score=None).select_related("student")
    return sorted(scored, key=lambda sheet: round.classroom.filed(sheet.student))


@register.filter
def cell_names(cells: Question) -> str:
    return ", ".join(map(str, cells))
