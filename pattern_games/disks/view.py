"""What one person sees of a match of Disks. A spectator stands behind seat 0.

Times are on the match's clock. A view does not change as time passes, so one may be in the past.
"""

from typing import Literal

from typing_extensions import TypedDict

from common.grids import at
from pattern_games.disks import rules
from pattern_games.disks.board import cell_for, colour_for, grid_for, is_full, supply
from pattern_games.disks.state import Claimed, DisksState, Dropped, Stand
from pattern_games.engine.records import View, shared_view


class CardView(TypedDict):
    id: str
    grid: list[str]
    dealt_at: float
    dealt_after: int  # The head starts of this many drops do not apply to the card.


class DropView(TypedDict):
    seat: int
    cell: str
    colour: str
    at: float
    open_at: float  # From when the other seat may claim with this disk.


class ClaimView(TypedDict):
    seat: int
    card: str
    grid: list[str]
    cells: list[str]
    at: float
    right: bool


class DisksView(View):
    game: Literal["disks"]
    phase: Literal["dropping", "last_claims"]
    side: int  # The seat from which the board and the cards are seen.
    board: list[str]
    cards: list[CardView]
    die: str | None  # The colour that will face whoever rolled.
    rolls: list[str]  # The latest roll, after any that had to be repeated.
    supply: dict[str, int]
    drops: list[DropView]
    last_drop: DropView | None
    won: list[list[ClaimView]]  # By seat.
    last_claim: ClaimView | None
    barred_until: float | None
    closes_at: float | None
    cards_to_win: int


def view(state: DisksState, seat: int | None) -> DisksView:
    drops = [_drop(state, drop, seat) for drop in state.drops]
    moves = [move.to_json() for move in rules.legal_moves(state, seat)]
    return {
        **shared_view(state, seat, scores=state.scores, outcome=rules.outcome(state), moves=moves),
        "game": "disks",
        "phase": "last_claims" if is_full(state.board) else "dropping",
        "side": seat or 0,
        "board": list(grid_for(seat, state.board)),
        "cards": [_card(stand, seat) for stand in state.stands],
        "die": state.die,
        "rolls": list(state.rolls),
        "supply": supply(state.board),
        "drops": drops,
        "last_drop": drops[-1] if drops else None,
        "won": [
            [_claim(claim, seat) for claim in state.taken if claim.seat == holder]
            for holder in range(state.seats)
        ],
        "last_claim": _claim(state.last_claim, seat) if state.last_claim else None,
        "barred_until": None if seat is None else state.barred_until[seat],
        "closes_at": None if state.finished else state.closes_at,
        "cards_to_win": rules.CARDS_TO_WIN,
    }


def _card(stand: Stand, seat: int | None) -> CardView:
    return {
        "id": stand.card.id,
        "grid": list(grid_for(seat, stand.card.grid)),
        "dealt_at": stand.dealt_at,
        "dealt_after": stand.dealt_after,
    }


def _drop(state: DisksState, drop: Dropped, seat: int | None) -> DropView:
    return {
        "seat": drop.seat,
        "cell": str(cell_for(seat, drop.cell)),
        "colour": colour_for(seat, at(state.board, drop.cell)),
        "at": drop.at,
        "open_at": drop.at + rules.HEAD_START_SECONDS,
    }


def _claim(claim: Claimed, seat: int | None) -> ClaimView:
    return {
        "seat": claim.seat,
        "card": claim.card.id,
        "grid": list(grid_for(seat, claim.card.grid)),
        "cells": [str(cell) for cell in sorted(cell_for(seat, cell) for cell in claim.cells)],
        "at": claim.at,
        "right": claim.right,
    }
