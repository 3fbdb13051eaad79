"""The pattern editor, for any form.

Put `editor_context(...)` in the context as `editor`, include `designer/studio/_editor.html`
inside the form, and read what was sent with a `DesignForm`. A submit button that needs no
finished pattern says `formnovalidate`.
"""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from django.utils.translation import gettext as _

from classroom.forms import OnceForm, refusals_on
from classroom.models import Classroom
from common.refusals import Invalid
from common.text import say
from designer.patterns import formula, generator
from designer.patterns.pattern import LONGEST_RULE, LONGEST_TITLE, Design, parse_design
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from designer.rules.grid import BLANK, DEFAULT_SYMBOLS, SET_SIZES, SYMBOLS
from designer.studio import library, starters
from designer.studio.audience import Audience
from designer.studio.played import History
from designer.symbols import set_choices
from live.viewers import Viewer


def editor_context(
    viewer: Viewer,
    design: Design | None = None,
    symbols: int | None = None,
    symbol_set: str | None = None,
    *,
    choose_first: bool | None = None,
    ready_made: bool = False,
    classroom: Classroom | None = None,
) -> dict[str, Any]:
    """`symbols` and `symbol_set`, if given, cannot be changed on the page. The caller still checks
    what comes back. A teacher with no `design` starts at the thumbnails, unless told otherwise.
    The words of a `ready_made` design are the site's, and go when a formula draws over it.
    Levels are for the age of a teacher's `classroom`, and the thumbnails say what it has played."""
    if choose_first is None:
        choose_first = viewer.is_teacher and design is None
    start = design or Design(BLANK, DEFAULT_SYMBOLS)
    start = replace(
        start, symbols=symbols or start.symbols, symbol_set=symbol_set or start.symbol_set
    )
    audience = Audience(classroom if viewer.is_teacher else None)
    shelves = _shelves(viewer, symbols or len(SYMBOLS), audience)
    return {
        "design": start,
        "audience": audience,
        "set_sizes": () if symbols else SET_SIZES,
        "symbol_sets": () if symbol_set else set_choices(),
        "can_choose": bool(shelves),
        "filters": starters.Filters(auto_id="shelf-%s") if viewer.is_teacher else (),
        "examples": formula.EXAMPLES,
        "variables": formula.VARIABLES.values(),
        "signs": formula.SIGNS,
        "difficulties": generator.DIFFICULTIES,
        "functions": formula.FUNCTIONS.values(),
        "families": generator.FAMILIES,
        "longest": {"title": LONGEST_TITLE, "rule": LONGEST_RULE, "formula": formula.LONGEST},
        "data": {
            "design": _editable(start) | {"ready_made": ready_made},
            "locked": {"symbols": bool(symbols), "symbol_set": bool(symbol_set)},
            "shelves": shelves,
            "class_id": audience.classroom and audience.classroom.id,
            "choose_first": choose_first and bool(shelves),
        },
    }


class DesignForm(OnceForm):
    design: Design | None = None

    def clean(self) -> None:
        with refusals_on(self):
            self.design = posted_design(self.data)


def posted_design(posted: Mapping[str, Any]) -> Design:
    symbols = posted.get("design-symbols", str(DEFAULT_SYMBOLS))
    if symbols not in map(str, SET_SIZES):
        raise Invalid(say("A set has 2 to 6 symbols."))
    return parse_design(
        posted.get("design-grid", "").split() or BLANK,
        symbols=int(symbols),
        symbol_set=posted.get("design-symbol_set", DEFAULT_SYMBOL_SET),
        title=posted.get("design-title", ""),
        rule=posted.get("design-rule", ""),
        formula=posted.get("design-formula", ""),
    )


def _editable(design: Design) -> dict[str, Any]:
    """With the grid that its formula draws. A rule that draws the very grid is its formula: that
    is all that a pattern has which was saved before formulas were kept."""
    try:
        drawn = formula.formula_grid(design.formula or design.rule, symbols=design.symbols)
    except formula.FormulaError:
        return asdict(design)
    if not design.formula and drawn != design.grid:
        return asdict(design)
    return asdict(design) | {"formula": design.formula or design.rule, "drawn": drawn}


def _shelves(viewer: Viewer, symbols: int, audience: Audience) -> list[dict[str, Any]]:
    """The patterns to choose from, leaving out those that need more symbols."""
    history, stage = History(audience.classroom), audience.stage
    offered = starters.easiest_first(stage) if viewer.is_teacher else ()
    ready = (starters.described(each, stage) for each in offered)
    shelves = {
        _("Starters"): [each | {"ready_made": True} for each in ready],
        _("My patterns"): [_editable(each.design) for each in library.patterns_of(viewer)],
        _("Already played"): [asdict(each.design) for each in history.finished()],
    }
    marks = set(SYMBOLS[:symbols])
    return [
        {"name": name, "designs": [_with_history(each, history) for each in fitting]}
        for name, designs in shelves.items()
        if (fitting := [each for each in designs if set("".join(each["grid"])) <= marks])
    ]


def _with_history(design: dict[str, Any], history: History) -> dict[str, Any]:
    if played := history.of(design["grid"]):
        return design | {"played": played.view}
    return design
