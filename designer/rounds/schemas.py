"""The shape of a round's view."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from designer.rules.awards import Award

Voided: TypeAlias = Literal["round", "sheet", "designer"]
RuleMark: TypeAlias = Literal["sees_it", "partly", "not_yet"]


class QuestionView(TypedDict):
    cells: list[str]
    predictions: dict[str, str]
    at: str | None


class NoteView(TypedDict):
    text: str
    at: str


class SheetView(TypedDict):
    revealed: Sequence[str]
    draft: Sequence[str]
    questions: list[QuestionView]
    rule: str
    rule_mark: str | None  # The teacher's, once the reveal has got to the marks.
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
    # For the teacher.
    extra_seconds: NotRequired[int]
    team: NotRequired[str]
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
    low: bool  # Pages then give the place only to the teacher.
    in_team: bool
    unfinished: NotRequired[bool]


class Original(TypedDict):
    grid: Sequence[str]
    rule: str | None
    quarters: int  # By which the player's copy was turned, clockwise.


class Evidence(TypedDict):
    """What the class has gathered so far. Its only symbols are those that were given."""

    given: Sequence[str]
    asked: dict[str, int]  # On how many sheets, by cell.
    predictions: int
    surprises: int


class Record(TypedDict):
    """A student's scores in the term, before this round."""

    best: int
    usual: int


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
    needs_rule: bool
    given: list[str]
    note: NoteView | None  # The teacher's latest sentence to this viewer.
    deadline: str | None
    seconds_left: int | None  # While paused or hidden, when the deadline stands still.
    overtime: int  # How many with extra time are still at work, once the class's time is up.
    sheet: SheetView | None
    progress: list[ProgressRow] | None
    pattern: NotRequired[Sequence[str]]  # For the student who designed it.
    team: NotRequired[list[str]]  # The names of those on the viewer's sheet, if it is a team's.
    evidence: NotRequired[Evidence]  # For the projector.
    hidden: bool
    words_hidden: bool
    reveal: str | None  # Its step, while a paced reveal goes on.
    theory: NotRequired[int]  # Meanwhile, the one that the viewer's sheet holds, from 1.
    # None until the round is scored, and a paced reveal has got so far.
    solution: Sequence[str] | None
    title: str | None
    rule: str | None
    original: NotRequired[Original]  # For a player whose copy differs from it.
    designer_name: str | None
    designer_score: int | None
    score: int | None
    par: int | None
    results: list[ResultRow] | None
    awards: NotRequired[list[Award]]
    record: NotRequired[Record]
    # Once scored: which of the round, the viewer's sheet and `designer_score` are in no total.
    voided: NotRequired[list[Voided]]
