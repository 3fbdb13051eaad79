"""The shape of a match's view."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from pattern_games.engine import Json, View


class PlayerView(TypedDict):
    name: str
    student: str | None
    bot: str | None  # Its strength, also where it has taken over from the student.
    ruling: str | None  # After a takeover: forfeit or void.


class RematchView(TypedDict):
    open: bool
    wanted_by: list[int]
    match: str | None


class PlainBoard(TypedDict):
    """For a game that has no board of its own."""

    picture: list[str]
    labels: list[str]  # One for each of `moves`.


class MatchView(View):
    """Each game adds further fields to these."""

    id: str
    class_id: str
    version: int
    game: str
    status: Literal["playing", "paused", "finished"]
    suspended: bool
    players_may_resume: bool
    abandoned: bool
    counts: bool
    players: list[PlayerView]
    paused_at: str | None  # While it is set, measure other times from it and not from now.
    turn_ends_at: str | None
    rematch: RematchView
    hints: bool
    wins_by_resigning: bool  # Everyone else has forfeited or resigned.
    best: list[Json] | None
    private: bool  # The class's settings keep the players and the result from this viewer.
    plain: NotRequired[PlainBoard]
    phase: NotRequired[str]
    die: NotRequired[str | int | None]
    cards: NotRequired[list[Any]]
    side: NotRequired[int]
    board: NotRequired[list[str]]
    barred_until: NotRequired[str | None]
    closes_at: NotRequired[str | None]
    numbers: NotRequired[list[str]]
    tokens: NotRequired[list[str]]


class HintView(TypedDict):
    cells: list[str] | None


class ReplayStep(TypedDict):
    view: MatchView
    seat: int | None
    kind: str  # A move's kind, "time" when last claims ran out, or "start".
    timed_out: bool
    caption: str


class ReplayView(TypedDict):
    steps: list[ReplayStep]
