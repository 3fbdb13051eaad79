"""What the room is shown at each place of the debrief, built field by field."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from classroom.privacy import TOP_FEW
from common.grids import Cell
from common.rounding import average
from designer.debrief import boards
from designer.debrief.chart import chart
from designer.debrief.deck import Deck
from designer.rules.sheet import Play

Slide = dict[str, Any]
HOTTEST = 3


def slide_of(deck: Deck) -> Slide:
    name, step = deck.place
    template = f"designer/debrief/slides/{name}.html"
    return {"name": name, "template": template, "number": step + 1} | _SLIDES[name](deck, step)


def _pattern(deck: Deck, step: int) -> Slide:
    round = deck.round
    if round.pattern_hidden:
        return {}
    return {
        "board": boards.uncovered(round.pattern),
        "title": "" if round.words_hidden else round.title,
        "designer": deck.designer_name,
        "disguised": round.disguised,
    }


def _rule(deck: Deck, step: int) -> Slide:
    return _pattern(deck, step) | {"rule": deck.round.rule}


def _rules(deck: Deck, step: int) -> Slide:
    rules = [
        {"rule": sheet.rule_as_drawn, "name": deck.name_on(sheet)}
        for sheet in deck.rule_steps[step]
    ]
    board = boards.uncovered(deck.round.pattern)
    return {"board": board, "rules": rules, "disguised": deck.round.disguised}


def _heat(deck: Deck, counts: Counter[Cell]) -> Slide:
    return {
        "board": boards.heat_map(deck.round.pattern, counts),
        "hottest": sorted(counts.items(), key=lambda each: (-each[1], each[0]))[:HOTTEST],
        "sheets": len(deck.mapped),
        "partial": len(deck.mapped) < len(deck.sheets),
    }


def _asked(deck: Deck, step: int) -> Slide:
    return _heat(deck, boards.asked_cells([sheet.play for sheet in deck.mapped]))


def _wrong(deck: Deck, step: int) -> Slide:
    plays = [sheet.play for sheet in deck.mapped]
    return _heat(deck, boards.wrong_cells(plays, deck.round.pattern))


def _scores(deck: Deck, step: int) -> Slide:
    plotted = deck.sheets if deck.hides_in_crowd else deck.on_show
    played = deck.playthrough
    return {
        "chart": chart(
            [(len(sheet.play.asked), sheet.score or 0) for sheet in plotted],
            (len(played.steps), played.score) if played else None,
        ),
        "best": [
            {"name": name, "asked": len(sheet.play.asked), "score": sheet.score}
            for sheet in deck.on_show[:TOP_FEW]
            if (name := deck.name_on(sheet))
        ],
        "partial": not deck.hides_in_crowd,
        "voided": deck.round.activity and deck.round.activity.voided,
    }


def _replay(deck: Deck, step: int) -> Slide:
    sheet, pattern = deck.replayed, deck.round.pattern
    assert sheet is not None
    slide: Slide = {
        "player": deck.name_on(sheet),
        "questions": len(sheet.questions),
        "others": len(deck.sheets) > 1,
    }
    if step == len(sheet.questions):
        if not (deck.hides_in_crowd or sheet in deck.on_show):  # Its marks would give its score.
            board = boards.marked(Play(sheet.questions), pattern)
            return slide | {"board": board, "score": None, "partial": True}
        board = boards.marked(sheet.play, pattern)
        return slide | {"board": board, "tally": boards.tally(board), "score": sheet.score}
    board = boards.after(sheet.questions[: step + 1], pattern)
    return slide | {"board": board, "cells": sheet.questions[step], "known": boards.tally(board)}


def _machine(deck: Deck, step: int) -> Slide:
    played, pattern = deck.playthrough, deck.round.pattern
    if played is None:
        return {}
    slide: Slide = {"questions": len(played.steps)}
    if step < len(played.steps):
        return slide | {"board": boards.believed(played, step, pattern), "step": played.steps[step]}
    board = boards.marked(boards.machine_play(played), pattern)
    slide |= {"board": board, "par": played.score, "rule": played.rule}
    scores = [sheet.score or 0 for sheet in deck.sheets if not sheet.student.is_bot]
    if scores and deck.hides_in_crowd:
        slide["average"] = int(average(scores, 0))
        slide["as_good"] = sum(score >= played.score for score in scores)
    if scores and (deck.hides_in_crowd or deck.on_show):
        slide["best"] = max(scores) if deck.hides_in_crowd else deck.on_show[0].score
    return slide


_SLIDES: dict[str, Callable[[Deck, int], Slide]] = {
    "pattern": _pattern,
    "rule": _rule,
    "rules": _rules,
    "asked": _asked,
    "wrong": _wrong,
    "scores": _scores,
    "replay": _replay,
    "machine": _machine,
}
