"""The part of a round's view that needs no other sheet: all that a player gets until scoring."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

from classroom import privacy
from common.grids import EMPTY, Grid
from designer.models.rounds import Noted, Round, Sheet
from designer.rounds.schemas import NoteView, QuestionView, RoundView
from designer.rules.disguise import Disguise
from designer.rules.grid import BLANK
from designer.rules.sheet import Play, Question, revealed
from live.viewers import Viewer


def player_version(round: Round, sheet: Sheet) -> int:
    return round.classroom.view_version(round.version, sheet.version)


def player_view(
    round: Round, player: Viewer, sheet: Sheet, usual: RoundView | None = None
) -> RoundView:
    """`usual` is the `bare_view` of a player without extra time or a note of their own."""
    if usual is None or sheet.extra_seconds or sheet.noted_at:
        usual = bare_view(round, player, 0, sheet)
    seen, draft, questions = _copy(
        None if round.pattern_hidden else round.pattern,
        (sheet.questions, sheet.guesses, sheet.predictions, sheet.given),
        (sheet.quarters, sheet.shuffle),
        sheet.question_times,
    )
    view, is_marked = usual.copy(), round.has_shown(Round.Shown.MARKS)
    view["version"] = player_version(round, sheet)
    view["sheet"] = {
        "revealed": seen,
        "draft": draft,
        "questions": questions,
        "rule": sheet.rule,
        "rule_mark": (sheet.rule_mark or None) if is_marked else None,
        "handed_in": sheet.handed_in,
        "gave_up": sheet.gave_up,
        "score": sheet.score if is_marked else None,
        "disguised": round.disguised,
        "painted_at": max(sheet.painted_at.values()),
    }
    return view


@lru_cache(maxsize=2048)  # Each change to a round shows every sheet again.
def _copy(
    pattern: Grid | None,
    played: tuple[tuple[Question, ...], Grid, Grid, Question],
    disguised: tuple[int, str],
    times: tuple[int | None, ...],
) -> tuple[Grid, Grid, list[QuestionView]]:
    """The revealed cells, guesses and questions, as the player's own copy has them."""
    play, disguise = Play(*played), Disguise(*disguised)
    shown = (revealed(play, pattern), play.guesses, play.predictions) if pattern else (BLANK,) * 3
    seen, draft, predictions = map(disguise.show, shown)
    questions = []
    for asked, at in zip(play.questions, times, strict=True):
        cells = tuple(sorted(map(disguise.show_cell, asked))) if disguise.quarters else asked
        questions.append(_question(cells, tuple([predictions[row][col] for row, col in cells]), at))
    return seen, draft, questions


@lru_cache(maxsize=8192)  # A sheet's earlier questions stay as they are.
def _question(cells: Question, predicted: tuple[str, ...], at: int | None) -> QuestionView:
    marks = zip(map(str, cells), predicted, strict=True)
    return {
        "cells": list(map(str, cells)),
        "predictions": {cell: mark for cell, mark in marks if mark != EMPTY},
        "at": None if at is None else datetime.fromtimestamp(at / 1000, UTC).isoformat(),
    }


def _note(*to: Noted | None) -> NoteView | None:
    notes = [(each.noted_at, each.note) for each in to if each and each.noted_at]
    return {"text": max(notes)[1], "at": max(notes)[0].isoformat()} if notes else None


def bare_view(round: Round, viewer: Viewer, version: int, sheet: Sheet | None = None) -> RoundView:
    clock = round.clock.longer(sheet.extra_seconds if sheet else 0)
    left = clock.left(clock.paused_at) if clock.paused_at else None
    return {
        "id": round.id,
        "class_id": round.classroom_id,
        "version": version,
        "mode": round.mode,
        "game": round.game_id,
        "status": round.status,
        "symbols": round.symbols,
        "symbol_set": round.symbol_set,
        "designer": _designer_id(round, viewer),
        "blanks": round.blanks,
        "give_up": round.give_up,
        "needs_rule": round.needs_rule,
        "given": list(map(str, round.given)),
        "note": _note(round, sheet),
        "deadline": clock.deadline.isoformat() if clock.deadline else None,
        "seconds_left": None if left is None else max(0, int(left)),
        "overtime": round.overtime,
        "sheet": None,
        "progress": None,
        "hidden": round.pattern_hidden,
        "words_hidden": round.words_hidden,
        "reveal": Round.Shown(round.shown).name.lower() if round.is_revealing else None,
        "solution": None,
        "title": None,
        "rule": None,
        "designer_name": None,
        "designer_score": None,
        "score": None,
        "par": None,
        "results": None,
    }


def sight_of(round: Round, viewer: Viewer, players: Iterable[str] = ()) -> privacy.Sight:
    """A student who may see a table's round at all has a seat at that table."""
    seated = [viewer.id] if viewer.is_student else [*players, round.designer_id]
    return privacy.Sight(round.classroom, viewer, () if round.is_whole_class else seated)


def _designer_id(round: Round, viewer: Viewer) -> str | None:
    sight = sight_of(round, viewer)
    if sight.is_inside:  # Known without a query.
        return round.designer_id
    known = round.designer and sight.sees_score_of(round.designer) and sight.label(round.designer)
    return known["student"] if known else None
