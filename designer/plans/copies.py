"""Each class's own copy of a plan, so that the morning's class cannot tell the afternoon's."""

import re
from dataclasses import replace
from operator import ne

from common.grids import Grid
from common.text import ENGLISH, Catalog, say
from designer.patterns.pattern import LONGEST_RULE, Design
from designer.plans.plan import Plan, Step
from designer.rules.disguise import Disguise
from designer.rules.grid import CELL_NAMED, SYMBOLS


def copy_for_class(plan: Plan, number: int, catalog: Catalog = ENGLISH) -> Plan:
    """Class 0 gets it as written. Copies come round again only when a pattern has no more."""
    return replace(plan, steps=tuple(_copy(step, number, catalog) for step in plan.steps))


def _copy(step: Step, number: int, catalog: Catalog) -> Step:
    if step.pattern is None or not (step.turn or step.recolour):
        return step
    disguise = _disguise(step.pattern, number, turn=step.turn, recolour=step.recolour)
    rule = disguise.show_rule(step.pattern.rule)
    if rule and disguise.quarters:  # Its “top” and “row” cannot be turned.
        degrees = disguise.quarters * 90
        turned = say(
            "Before a turn of %(degrees)s° clockwise: %(rule)s", degrees=degrees, rule=rule
        )
        rule = turned.render(catalog)[:LONGEST_RULE]
    pattern = replace(step.pattern, grid=disguise.show(step.pattern.grid), rule=rule, formula="")
    notes = re.sub(
        r"\b[a-f][1-6]\b",
        lambda name: str(disguise.show_cell(CELL_NAMED[name[0]])),
        disguise.show_rule(step.notes),
    )
    return replace(step, pattern=pattern, notes=notes)


def _disguise(pattern: Design, number: int, *, turn: bool, recolour: bool) -> Disguise:
    """Each is the one that is least like any before it."""
    used, unused = SYMBOLS[: pattern.symbols], SYMBOLS[pattern.symbols :]
    orders = [each[at:] + each[:at] for each in (used, used[::-1]) for at in range(len(used))]
    copies: dict[Grid, Disguise] = {}
    for quarters in range(4 if turn else 1):
        for order in orders if recolour else [used]:
            disguise = Disguise(quarters, order + unused)
            copies.setdefault(disguise.show(pattern.grid), disguise)
    latest, apart = pattern.grid, dict.fromkeys(copies, len("".join(pattern.grid)))
    for _ in range(number % len(copies)):
        apart = {grid: min(least, _differences(grid, latest)) for grid, least in apart.items()}
        latest = max(apart, key=apart.__getitem__)
    return copies[latest]


def _differences(one: Grid, other: Grid) -> int:
    return sum(map(ne, "".join(one), "".join(other)))
