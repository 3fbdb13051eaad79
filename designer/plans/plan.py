"""A plan is an objective and a list of steps."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

from common.refusals import TooLarge
from common.text import Text, say
from designer.patterns.pattern import Design

LONGEST_OBJECTIVE = 300
LONGEST_QUESTION = 200
LONGEST_NOTES = 1500
MOST_STEPS = 20


class Kind(StrEnum):
    TOGETHER = "together"
    ROUND = "round"
    TABLES = "tables"
    MATCH = "match"
    DISCUSSION = "discussion"
    EXIT_QUESTION = "exit-question"
    HOMEWORK = "homework"


NAMES = {
    Kind.TOGETHER: say("Together"),
    Kind.ROUND: say("Round"),
    Kind.TABLES: say("Tables"),
    Kind.MATCH: say("Match"),
    Kind.DISCUSSION: say("Question to discuss"),
    Kind.EXIT_QUESTION: say("Exit question"),
    Kind.HOMEWORK: say("Homework"),
}


@dataclass(frozen=True)
class Step:
    kind: Kind
    minutes: int  # Of the lesson, with any reveal.
    notes: str = ""  # For the teacher, a paragraph to a line.

    # Its options. `OPTIONS` says which kind has which.
    pattern: Design | None = None
    turn: bool = False  # So that one class cannot tell the next.
    recolour: bool = False
    given: str = ""  # One of `HEAD_STARTS`.
    timer: int = 0  # In minutes, or 0 for none.
    needs_rule: bool = False
    warm_up: bool = False
    in_teams: bool = False
    table_size: int = 3
    symbols: int = 3
    design_minutes: int = 4
    round_minutes: int = 3
    game: str = "disks"
    question: str = ""
    own_copies: bool = True
    days: int = 7  # Until homework closes.

    @property
    def name(self) -> Text:
        return NAMES[self.kind]


OPTIONS = {
    Kind.TOGETHER: ("pattern", "turn", "recolour", "given"),
    Kind.ROUND: (
        *("pattern", "turn", "recolour", "given"),
        *("timer", "needs_rule", "warm_up", "in_teams"),
    ),
    Kind.TABLES: ("table_size", "symbols", "design_minutes", "round_minutes"),
    Kind.MATCH: ("game",),
    Kind.DISCUSSION: ("question",),
    Kind.EXIT_QUESTION: ("question",),
    Kind.HOMEWORK: ("pattern", "own_copies", "needs_rule", "days"),
}
USUAL_STEPS = {
    step.kind: step
    for step in (
        Step(Kind.TOGETHER, 6, recolour=True),
        Step(Kind.ROUND, 10, recolour=True, timer=5),
        Step(Kind.TABLES, 16),
        Step(Kind.MATCH, 15),
        Step(Kind.DISCUSSION, 4),
        Step(Kind.EXIT_QUESTION, 4),
        Step(Kind.HOMEWORK, 1),
    )
}
RANGES = {
    "minutes": range(1, 121),
    "timer": range(61),
    "table_size": range(3, 7),
    "symbols": range(2, 7),
    "design_minutes": range(1, 61),
    "round_minutes": range(1, 61),
    "days": range(1, 61),
}


@dataclass(frozen=True)
class Plan:
    title: str
    objective: str = ""
    steps: tuple[Step, ...] = ()
    credit: str = ""  # Who wrote it. A copy keeps this.

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    @property
    def timetable(self) -> list[tuple[int, int, Step]]:
        """Each step, with the minutes at which it begins and ends."""
        ends = accumulate(step.minutes for step in self.steps)
        return [(end - step.minutes, end, step) for end, step in zip(ends, self.steps, strict=True)]


def check_steps(count: int) -> None:
    if count > MOST_STEPS:
        raise TooLarge(say("A plan can have up to %(limit)s steps.", limit=MOST_STEPS))
