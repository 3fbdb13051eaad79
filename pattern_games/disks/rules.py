"""The rules of Disks. Each function gives a new state or raises a refusal."""

from dataclasses import replace
from math import ceil
from random import Random

from common.grids import Cell, blank, filled
from common.refusals import NotOpen, Stale
from common.text import say
from pattern_games.disks.board import (
    FACES,
    SIZE,
    cell_for,
    colour_for,
    faces_in_play,
    grid_for,
    is_full,
    landing,
    matches,
)
from pattern_games.disks.deck import DECK
from pattern_games.disks.moves import Claim, Drop
from pattern_games.disks.state import Card, Claimed, DisksState, Dropped, Stand
from pattern_games.engine.moves import Move, Resign, Roll, Throw
from pattern_games.engine.records import Outcome, Setup
from pattern_games.engine.stored import Json

CARDS_TO_WIN = 5
HEAD_START_SECONDS = 8.0
BAR_SECONDS = 5.0
LAST_CLAIMS_SECONDS = 15.0


def deal(rng: Random) -> Json:
    # Two on show, and one for each card that can be taken.
    needed = 2 + 2 * CARDS_TO_WIN - 1
    cards = rng.sample(DECK, needed)
    return {"cards": [{"id": rng.randbytes(6).hex(), "grid": list(grid)} for grid in cards]}


def start(setup: Setup) -> DisksState:
    cards = [Card(card["id"], tuple(card["grid"])) for card in setup.deal["cards"]]
    return DisksState(
        seats=setup.seats,
        turn=setup.first,
        board=blank(rows=SIZE, cols=SIZE),
        stands=tuple(Stand(card) for card in cards[:2]),
        pile=tuple(cards[2:]),
    )


def legal_moves(state: DisksState, seat: int | None) -> list[Move]:
    """Never a claim: spotting is the game."""
    if state.finished or seat != state.turn or is_full(state.board):
        return []
    if state.die is None:
        return [Roll()]
    board = grid_for(seat, state.board)
    return [Drop(col, colour) for col in range(SIZE) if landing(board, col) for colour in state.die]


def play(state: DisksState, seat: int, move: Move, now: float, throw: Throw) -> DisksState:
    bars = tuple(until if until and now < until else None for until in state.barred_until)
    state = replace(state, barred_until=bars)
    if isinstance(move, Resign):
        return replace(state, resigned=(seat,), finished=True)
    if isinstance(move, Claim):
        return _claim(state, seat, move, now)
    if is_full(state.board):
        raise NotOpen(say("The board is full. Only claims are left."))
    if seat != state.turn:
        raise NotOpen(say("It is not your turn."))
    return _drop(state, move, now) if isinstance(move, Drop) else _roll(state, throw)


def outcome(state: DisksState) -> Outcome | None:
    if not state.finished:
        return None
    result = Outcome.of(state.scores, state.resigned)
    return replace(result, winners=()) if result.drawn else result


def _roll(state: DisksState, throw: Throw) -> DisksState:
    if state.die is not None:
        raise NotOpen(say("You have rolled. Now drop a disk."))
    usable = faces_in_play(state.board)
    rolls: list[str] = []
    while not rolls or rolls[-1] not in usable:
        rolls.append(FACES[throw() - 1])
    return replace(state, die=rolls[-1], rolls=tuple(rolls))


def _drop(state: DisksState, move: Drop, now: float) -> DisksState:
    seat = state.turn
    if state.die is None:
        raise NotOpen(say("Roll the die first."))
    if move.colour not in state.die:
        raise NotOpen(say("The die does not show that colour."))
    seen = landing(grid_for(seat, state.board), move.col)
    if seen is None:
        raise NotOpen(say("That column is full."))
    cell = cell_for(seat, seen)
    board = filled(state.board, {cell: colour_for(seat, move.colour)})
    return replace(
        state,
        board=board,
        turn=1 - seat,
        die=None,
        drops=(*state.drops, Dropped(seat, cell, now)),
        closes_at=now + LAST_CLAIMS_SECONDS if is_full(board) else None,
    )


def _claim(state: DisksState, seat: int, move: Claim, now: float) -> DisksState:
    stand = next((stand for stand in state.stands if stand.card.id == move.card), None)
    if stand is None:
        raise Stale(say("That card is no longer on show."))
    if (until := state.barred_until[seat]) is not None:
        raise NotOpen(
            say("After a wrong claim you must wait. Try in %(wait)s s.", wait=ceil(until - now))
        )
    cells = tuple(sorted(cell_for(seat, cell) for cell in move.cells))
    # Before judging, so that an early claim learns nothing about whether it was right.
    _respect_head_start(state, seat, stand, cells, now)
    claim = Claimed(seat, stand.card, cells, now, cells in matches(state.board, stand.card.grid))
    state = replace(state, last_claim=claim)
    if claim.right:
        return _take(state, stand, claim)
    bars = list(state.barred_until)
    bars[seat] = now + BAR_SECONDS
    return replace(state, barred_until=tuple(bars))


def _respect_head_start(
    state: DisksState, seat: int, stand: Stand, cells: tuple[Cell, ...], now: float
) -> None:
    """The newest disk decides, as it made the match. Else two quick drops would bar both seats."""
    used = [drop for drop in state.drops[stand.dealt_after :] if drop.cell in cells]
    if used and used[-1].seat != seat and now < (opens := used[-1].at + HEAD_START_SECONDS):
        raise NotOpen(
            say(
                "Whoever drops a disk has the first chance to claim with it. Try in %(wait)s s.",
                wait=ceil(opens - now),
            )
        )


def _take(state: DisksState, stand: Stand, claim: Claimed) -> DisksState:
    fresh = Stand(state.pile[0], dealt_at=claim.at, dealt_after=len(state.drops))
    return replace(
        state,
        stands=tuple(fresh if other == stand else other for other in state.stands),
        pile=state.pile[1:],
        taken=(*state.taken, claim),
        finished=state.scores[claim.seat] + 1 == CARDS_TO_WIN,
        closes_at=claim.at + LAST_CLAIMS_SECONDS if is_full(state.board) else None,
    )
