"""The rules of Dominoes. Each function gives a new state or raises a refusal."""

from dataclasses import replace
from random import Random

from common.grids import EMPTY, Cell, at, blank, filled
from common.refusals import NotOpen
from common.text import Text, say
from pattern_games.dominoes.board import BLANK, COLS, ROWS, lay_out
from pattern_games.dominoes.deck import DECK
from pattern_games.dominoes.groups import mask_of
from pattern_games.dominoes.moves import Done, Fill, Lift
from pattern_games.dominoes.state import DominoesState, Lifted
from pattern_games.engine.moves import Move, Resign, Roll, Throw
from pattern_games.engine.records import Outcome, Setup
from pattern_games.engine.stored import Json


def deal(seats: int, rng: Random) -> Json:
    numbers, tiling = lay_out(rng)
    return {
        "numbers": list(numbers),
        "tiling": [[list(cell) for cell in domino] for domino in tiling],
        "cards": [list(card) for card in rng.sample(DECK, seats)],
    }


def start(setup: Setup) -> DominoesState:
    return DominoesState(
        seats=setup.seats,
        turn=setup.first,
        numbers=tuple(setup.deal["numbers"]),
        tiling=tuple((Cell(*one), Cell(*other)) for one, other in setup.deal["tiling"]),
        cards=tuple(tuple(card) for card in setup.deal["cards"]),
        pay_it_forward="pay_it_forward" in setup.options,
        diagonal_lines="diagonal_lines" in setup.options,
        hints=setup.hints,
        placed=blank(rows=ROWS, cols=COLS),
    )


def legal_moves(state: DominoesState, seat: int | None) -> list[Move]:
    """Never a lift: finding them is the game."""
    if state.finished or seat != state.turn:
        return []
    if state.phase == "lifting":
        return [Done()]
    if must_roll(state):
        return [Roll()]
    fills = [Fill(cell) for cell in _spaces(state, state.die)]
    return [*fills] if _why_not_roll(state) else [Roll(), *fills]


def play(state: DominoesState, seat: int, move: Move, now: float, throw: Throw) -> DominoesState:
    if isinstance(move, Resign):
        return _resign(state, seat)
    if seat != state.turn:
        raise NotOpen(say("It is not your turn."))
    if isinstance(move, Lift | Done):
        if state.phase == "filling":
            raise NotOpen(say("Lifting starts when the board is full."))
        state = _lift(state, move) if isinstance(move, Lift) else _retire(state, seat)
        return _next_lifter(state, seat + 1)
    if state.phase == "lifting":
        raise NotOpen(say("All tokens are down. Lift a group, or say that you are done."))
    return _fill(state, move.cell) if isinstance(move, Fill) else _roll(state, throw)


def outcome(state: DominoesState) -> Outcome | None:
    return Outcome.of(state.scores, state.resigned) if state.finished else None


def must_roll(state: DominoesState) -> bool:
    if state.finished or state.phase == "lifting" or state.rolled:
        return False
    if state.last_fill is None or at(state.numbers, state.last_fill) == BLANK:
        return True
    return not _spaces(state, state.die)


def _spaces(state: DominoesState, die: int | None) -> list[Cell]:
    return state.free(str(die)) or state.free(BLANK)


def _why_not_roll(state: DominoesState) -> Text | None:
    if state.rolled:
        return say("You have rolled. Now place a token.")
    if state.pay_it_forward and not must_roll(state) and state.free(str(state.die)):
        return say("In Pay It Forward you may roll only when the die’s number has no free space.")
    return None


def _roll(state: DominoesState, throw: Throw) -> DominoesState:
    if reason := _why_not_roll(state):
        raise NotOpen(reason)
    rolls = [throw()]
    while not _spaces(state, rolls[-1]):
        rolls.append(throw())
    return replace(state, die=rolls[-1], rolls=tuple(rolls), rolled=True)


def _fill(state: DominoesState, cell: Cell) -> DominoesState:
    if must_roll(state):
        raise NotOpen(say("Roll the die first."))
    if at(state.placed, cell) != EMPTY:
        raise NotOpen(say("That space is taken."))
    if cell not in _spaces(state, state.die):
        if state.free(number := str(state.die)):
            raise NotOpen(say("Choose a free space that shows %(number)s.", number=number))
        raise NotOpen(say("No free space shows %(number)s, so choose a blank.", number=number))
    placed = filled(state.placed, {cell: str(state.turn)})
    return _next_filler(replace(state, placed=placed, last_fill=cell))


def _lift(state: DominoesState, move: Lift) -> DominoesState:
    seat, tokens = state.turn, state.tokens
    if any(at(tokens, cell) != str(seat) for cell in move.cells):
        raise NotOpen(say("Choose four of your own tokens that are still on the board."))
    mask = mask_of(move.cells)
    group = next((group for group in state.groups(seat, tokens) if group.mask == mask), None)
    if group is None:
        raise NotOpen(
            say(
                "That is not a line, your card or a neighbour’s. Turns count, mirror images do not."
            )
        )
    return replace(state, lifted=(*state.lifted, Lifted(seat, move.cells, group.shape)))


def _resign(state: DominoesState, seat: int) -> DominoesState:
    """The others play on. The seat's tokens stay, and its card still scores for its neighbours."""
    state = replace(state, resigned=(*state.resigned, seat))
    if len(state.resigned) == state.seats - 1:
        return replace(state, finished=True)
    if state.phase == "lifting":
        return _next_lifter(state, state.turn)
    return _next_filler(state) if seat == state.turn else state


def _retire(state: DominoesState, seat: int) -> DominoesState:
    return replace(state, done=(*state.done, seat))


def _round_from(state: DominoesState, first: int) -> list[int]:
    """The seats that are still in the match, in order of play."""
    order = ((first + step) % state.seats for step in range(state.seats))
    return [seat for seat in order if seat not in state.resigned]


def _next_filler(state: DominoesState) -> DominoesState:
    """After a resignation, the tokens run out before the board is full. Lifting starts then."""
    state = replace(state, rolled=False)
    able = [seat for seat in _round_from(state, state.turn + 1) if state.in_hand(seat)]
    if able and EMPTY in "".join(state.placed):
        return replace(state, turn=able[0])
    assert state.last_fill is not None
    return _next_lifter(replace(state, phase="lifting"), int(at(state.placed, state.last_fill)))


def _next_lifter(state: DominoesState, first: int) -> DominoesState:
    """A seat is marked done only as it is passed over, which tells it nothing ahead of its turn."""
    for seat in _round_from(state, first):
        if seat not in state.done:
            if state.groups(seat, state.tokens):
                return replace(state, turn=seat)
            state = _retire(state, seat)
    return replace(state, finished=True)
