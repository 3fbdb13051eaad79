"""The shape of a game's view."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict


class SeatRow(TypedDict):
    student: str | None
    name: str
    bot: bool
    left: bool
    turn: str
    awaited: bool
    # For the teacher, while a round is being played.
    asked: NotRequired[int]
    filled: NotRequired[int]


class TotalRow(TypedDict):
    student: str | None
    name: str
    total: int
    rank: int
    rounds: list[int | None]  # What each scored round added.


class DesignView(TypedDict):
    grid: Sequence[str]
    title: str
    rule: str


class GameView(TypedDict):
    id: str
    class_id: str
    version: int
    title: str
    status: str
    paused: bool
    suspended: bool
    symbols: int
    symbol_set: str
    blanks: bool
    give_up: bool
    approval: bool
    designers_count: bool
    round: str | None
    round_status: str | None
    overtime: bool  # Its round waits for someone with extra time.
    rounds: list[str]
    rounds_to_come: int
    deadline: str | None  # For designing, or for looking at results.
    goes_on_at: str | None  # When the table stops waiting for people who are not connected.
    seats: list[SeatRow]
    design: DesignView | None  # The viewer's own.
    totals: list[TotalRow]
    winners: list[str]  # Names, once the game is finished.
