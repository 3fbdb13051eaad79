"""Patterns and symbols drawn on the server. `static/js/designer/draw.js` draws the same markup."""

import re
from collections.abc import Sequence

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from classroom.templatetags.site import static
from common.grids import EMPTY
from designer import retelling, symbols
from designer.models.rounds import Round
from designer.patterns.pattern import Design
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET

# It runs as the board does, in any language.
SEQUENCE = re.compile(r"\[[A-F]\](?:[ →↔/]*\[[A-F]\])+")

register = template.Library()
register.filter(retelling.retold)


@register.filter
def words(pattern: Round | Design) -> retelling.Words:
    """Its title and rule, in the page's language if they are the site's own."""
    return retelling.retold_words(pattern.title, pattern.rule)


@register.simple_tag
def symbol(mark: str, symbol_set: str = DEFAULT_SYMBOL_SET) -> SafeString:
    """It takes its colour from the nearest `data-mark`."""
    return format_html(
        '<svg class="symbol" aria-hidden="true"><use href="{}#{}-{}"/></svg>',
        *(static("symbols.svg"), symbol_set, mark),
    )


@register.simple_tag
def pattern(
    grid: Sequence[str], symbol_set: str = DEFAULT_SYMBOL_SET, label: str = ""
) -> SafeString:
    """A picture of a grid. Without a label, its rows are read aloud."""
    names = symbols.names(symbol_set) | {EMPTY: _("empty")}
    label = label or "; ".join(", ".join(names[mark] for mark in row) for row in grid)
    drawn = {
        mark: format_html(
            '<span class="cell" data-mark="{}">{}</span>', mark, symbol(mark, symbol_set)
        )
        for mark in set("".join(grid))
    } | {EMPTY: SafeString('<span class="cell"></span>')}
    cells = mark_safe("".join(drawn[mark] for mark in "".join(grid)))
    return format_html(
        '<div class="sheet picture" role="img" aria-label="{}">{}</div>', label, cells
    )


@register.filter
def with_symbols(sentence: str, symbol_set: str = DEFAULT_SYMBOL_SET) -> SafeString:
    """Draws the `[A]` in a rule or an explanation."""
    names = symbols.names(symbol_set)

    def drawn(found: re.Match[str]) -> str:
        return format_html(
            '<span class="inline-symbol" role="img" aria-label="{}" data-mark="{}">{}</span>',
            *(names[found[1]], found[1], symbol(found[1], symbol_set)),
        )

    in_order = SEQUENCE.sub(r'<bdi dir="ltr">\g<0></bdi>', conditional_escape(sentence))
    return mark_safe(re.sub(r"\[([A-F])\]", drawn, in_order))


@register.simple_tag
def symbol_names(symbol_set: str, count: int) -> dict[str, str]:
    return dict(list(symbols.names(symbol_set).items())[:count])
