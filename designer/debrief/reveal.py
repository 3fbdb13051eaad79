"""The slides of the reveal, with which a debrief opens."""

from collections import Counter
from itertools import groupby
from typing import Any, TypeAlias

from django.utils.translation import gettext_lazy as _

from classroom import privacy
from common import grids
from designer.debrief import boards, theory_names
from designer.debrief.deck import Deck
from designer.retelling import retold_words
from designer.rules.awards import Award
from designer.rules.theories import deciding_cells, disputed_cells

Slide: TypeAlias = dict[str, Any]

PODIUM_STEPS = 3
NAMED_ON_A_STEP = 3
AWARDS: dict[Award, Any] = {
    "no_mistakes": _("No mistakes"),
    "beat_the_machine": _("Beat the machine"),
    "personal_best": _("Personal best"),
    "changed_my_mind": _("Changed my mind"),
}


def theories(deck: Deck, step: int) -> Slide:
    rivals = deck.rivals
    disputed = disputed_cells(rivals.theories)
    asked = boards.asked_cells([sheet.play for sheet in deck.sheets])
    deciding = deciding_cells(rivals.theories, asked)
    held = [len(rivals.holders(each)) for each in rivals.theories]
    names = theory_names.names_of(deck.round, [each.grid for each in rivals.theories])
    return {
        "theories": [
            {"board": boards.theory(each.grid, disputed, deciding), "held": count, "idea": name}
            for each, count, name in zip(rivals.theories, held, names, strict=True)
        ],
        "named": any(names),
        "players": len(deck.rows),
        "others": len(deck.rows) - sum(held),
        "disputed": len(disputed),
        "deciding": deciding,
    }


def rules(deck: Deck, step: int) -> Slide:
    picked = deck.rule_steps[step] if deck.rule_steps else []
    return {
        "rules": [{"rule": sheet.rule_as_drawn, "name": deck.name_on(sheet)} for sheet in picked],
        "written": sum(bool(sheet.rule) for sheet in deck.sheets),
        "disguised": deck.round.disguised,
    }


def pattern(deck: Deck, step: int) -> Slide:
    round = deck.round
    if round.pattern_hidden:
        return {}
    # In a small group, a theory's marks would be a private sheet's.
    is_judged = "theories" in deck.steps and deck.hides_in_crowd
    right = [
        sum(mark == grids.at(round.pattern, cell) for cell, mark in grids.cells(theory.grid))
        for theory in (deck.rivals.theories if is_judged else ())
    ]
    title, rule = ("", "") if round.words_hidden else retold_words(round.title, round.rule)
    return {
        "board": boards.uncovered(round.pattern),
        "title": title,
        "rule": rule,
        "designer": deck.designer_name,
        "disguised": round.disguised,
        "right": right,
    }


def marks(deck: Deck, step: int) -> Slide:
    if len(deck.mapped) < len(deck.sheets):
        return {}
    won = Counter(award for row in deck.rows.values() for award in row.awards(deck.round.par))
    return {"awards": [(name, label, won[name]) for name, label in AWARDS.items() if won[name]]}


def podium(deck: Deck, step: int) -> Slide:
    round, steps, place = deck.round, list[Slide](), 1
    voided = bool(round.activity and round.activity.voided)
    for score, tied in groupby(() if voided else deck.on_show, key=lambda sheet: sheet.score):
        if place > PODIUM_STEPS or privacy.is_low(place, len(deck.sheets)):
            break
        names = [deck.name_on(sheet) for sheet in tied]
        named = [name for name in names[:NAMED_ON_A_STEP] if name]
        more = len(names) - len(named) if named else 0
        steps.append({"place": place, "score": score, "names": named, "more": more})
        place += len(names)
    slide = pattern(deck, step) if deck.skipped_pattern else {}
    return slide | {
        "steps": steps,
        "played": bool(deck.sheets),
        "voided": voided,
        "par": round.par,
        "designer": deck.designer_name,
        "designer_score": round.designer_score,
    }
