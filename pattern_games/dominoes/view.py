"""What one person sees of a match of Dominoes."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from common.grids import Cell
from pattern_games.dominoes import rules
from pattern_games.dominoes.groups import POINTS, Shape, best_lifts, neighbours, total
from pattern_games.dominoes.state import DominoesState, Phase
from pattern_games.engine.records import View, shared_view


class GroupView(TypedDict):
    seat: int
    cells: list[str]
    shape: Shape
    points: int


class BestView(TypedDict):
    """The most that a seat's tokens allowed, and one way to score it."""

    score: int
    groups: list[GroupView]


class DominoesView(View):
    game: Literal["dominoes"]
    phase: Phase
    numbers: list[str]
    tiling: list[list[str]]  # Each domino's two cells, the left or upper one first.
    tokens: list[str]  # Without those that were lifted.
    placed: list[str]  # With them.
    in_hand: list[int]
    cards: list[list[str] | None]
    neighbours: list[int]  # The seats whose cards score 6 for the viewer.
    points: dict[Shape, int]
    pay_it_forward: bool
    diagonal_lines: bool
    die: int | None
    rolls: list[int]  # The latest roll, after any that had to be repeated.
    rolled: bool  # In this turn.
    must_roll: bool
    last_fill: str | None
    lifted: list[GroupView]
    done: list[int]
    hints: list[GroupView] | None  # The viewer's best lifts from here, if the match offers hints.
    best: list[BestView] | None  # By seat, once lifting is over.


def view(state: DominoesState, seat: int | None) -> DominoesView:
    lifting = state.phase == "lifting"
    seats = range(state.seats)
    moves = [move.to_json() for move in rules.legal_moves(state, seat)]
    return {
        **shared_view(state, seat, scores=state.scores, outcome=rules.outcome(state), moves=moves),
        "game": "dominoes",
        "phase": state.phase,
        "numbers": list(state.numbers),
        "tiling": [[str(cell) for cell in domino] for domino in state.tiling],
        "tokens": list(state.tokens),
        "placed": list(state.placed),
        "in_hand": [state.in_hand(holder) for holder in seats],
        "cards": [
            list(card) if lifting or state.finished or holder == seat else None
            for holder, card in enumerate(state.cards)
        ],
        "neighbours": [] if seat is None else neighbours(seat, state.seats),
        "points": dict(POINTS),
        "pay_it_forward": state.pay_it_forward,
        "diagonal_lines": state.diagonal_lines,
        "die": state.die,
        "rolls": list(state.rolls),
        "rolled": state.rolled,
        "must_roll": rules.must_roll(state),
        "last_fill": str(state.last_fill) if state.last_fill else None,
        "lifted": [_group(lift.seat, lift.cells, lift.shape) for lift in state.lifted],
        "done": sorted(state.done),
        "hints": _hints(state, seat),
        "best": [_best(state, holder) for holder in seats] if lifting and state.finished else None,
    }


def _group(seat: int, cells: Iterable[Cell], shape: Shape) -> GroupView:
    names = [str(cell) for cell in cells]
    return {"seat": seat, "cells": names, "shape": shape, "points": POINTS[shape]}


def _hints(state: DominoesState, seat: int | None) -> list[GroupView] | None:
    if not state.hints or seat is None or state.phase != "lifting" or state.finished:
        return None
    groups = best_lifts(state.groups(seat, state.tokens))
    return [_group(seat, group.cells, group.shape) for group in groups]


def _best(state: DominoesState, seat: int) -> BestView:
    groups = best_lifts(state.groups(seat, state.placed))
    return {
        "score": total(groups),
        "groups": [_group(seat, group.cells, group.shape) for group in groups],
    }
