"""The shape of a round's view."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

Voided: TypeAlias = Literal["round", "sheet", "designer"]


class SheetView(TypedDict):
    revealed: Sequence[str]
    draft: Sequence[str]
    rule: str
    handed_in: bool
    gave_up: bool
    score: int | None
    disguised: bool
    painted_at: int  # The latest change, in milliseconds. One made after seeing it must say later.


class ProgressRow(TypedDict):
    student: str | None
    name: str | None
    asked: int
    filled: int
    handed_in: bool
    extra_seconds: NotRequired[int]
    # For a table's Designer, who watches the sheets.
    revealed: NotRequired[Sequence[str]]
    draft: NotRequired[Sequence[str]]


class ResultRow(TypedDict):
    student: str | None
    name: str
    score: int
    rank: int
    asked: int
    gave_up: bool
    unfinished: NotRequired[bool]


class Original(TypedDict):
    grid: Sequence[str]
    rule: str | None
    quarters: int  # By which the player's copy was turned, clockwise.


class RoundView(TypedDict):
    id: str
    class_id: str
    version: int
    mode: str
    game: str | None
    status: str
    symbols: int
    symbol_set: str
    designer: str | None
    blanks: bool
    give_up: bool
    deadline: str | None
    seconds_left: int | None  # While paused or hidden, when the deadline stands still.
    overtime: int  # How many with extra time are still at work, once the class's time is up.
    sheet: SheetView | None
    progress: list[ProgressRow] | None
    pattern: NotRequired[Sequence[str]]  # For the student who designed it.
    hidden: bool
    words_hidden: bool
    # None until the round is scored.
    solution: Sequence[str] | None
    title: str | None
    rule: str | None
    original: NotRequired[Original]  # For a player whose copy differs from it.
    designer_name: str | None
    designer_score: int | None
    score: int | None
    par: int | None
    results: list[ResultRow] | None
    # Once scored: which of the round, the viewer's sheet and `designer_score` are in no total.
    voided: NotRequired[list[Voided]]
