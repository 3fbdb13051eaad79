"""The arithmetic of reports. Every figure carries what it rests on."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple, TypeAlias, TypeVar

from common.rounding import rounded

K = TypeVar("K", bound=Hashable)

MOST_LESSONS = 3  # At each end of the term.
FEWEST_ROUNDS = 2  # At each end, for a change to be given. One is a single pattern.


class Go(NamedTuple):
    """One student's play in one round. Lists of them are oldest first."""

    round: str
    student: str
    day: date
    topic: str
    par: int | None
    score: int
    asked: int
    right: int
    wrong: int
    tested: int  # Predictions.
    in_team: bool
    sees_it: bool | None  # None unless a rule of theirs was marked.


# What a go adds to the top and the bottom of a ratio. A bottom of 0 says nothing of it.
Measure: TypeAlias = Callable[[Go], tuple[int, int]]

MEASURES: dict[str, Measure] = {
    "against_par": lambda go: (0, 0) if go.par is None else (go.score - go.par, 1),
    "score": lambda go: (go.score, 1),
    "accuracy": lambda go: (100 * go.right, go.right + go.wrong),
    "asked": lambda go: (go.asked, 1),
    "tested": lambda go: (go.tested, 1),
    "sees_it": lambda go: (100 * bool(go.sees_it), go.sees_it is not None),
}
PER_CENT = {"accuracy", "sees_it"}


@dataclass(frozen=True)
class Figure:
    measure: str
    exact: Fraction
    rounds: int
    team_rounds: int
    students: int

    @property
    def places(self) -> int:
        return 0 if self.measure in PER_CENT else 1

    @property
    def value(self) -> float:
        return rounded(self.exact, self.places)


def grouped(goes: Iterable[Go], key: Callable[[Go], K]) -> dict[K, list[Go]]:
    groups = defaultdict(list)
    for go in goes:
        groups[key(go)].append(go)
    return dict(groups)


def by_student(goes: Iterable[Go]) -> dict[str, list[Go]]:
    return grouped(goes, lambda go: go.student)


def count_rounds(goes: Iterable[Go]) -> int:
    return len({go.round for go in goes})


def figure(measure: str, goes: Iterable[Go]) -> Figure | None:
    """The mean of the students' own figures, so that each weighs the same however often
    they came."""
    if not (telling := _telling(measure, goes)):
        return None
    ratios = []
    for theirs in by_student(telling).values():
        tops, bottoms = zip(*map(MEASURES[measure], theirs), strict=True)
        ratios.append(Fraction(sum(tops), sum(bottoms)))
    return Figure(
        measure,
        sum(ratios, Fraction()) / len(ratios),
        rounds=count_rounds(telling),
        team_rounds=count_rounds(go for go in telling if go.in_team),
        students=len(ratios),
    )


def _telling(measure: str, goes: Iterable[Go]) -> list[Go]:
    return [go for go in goes if MEASURES[measure](go)[1]]


@dataclass(frozen=True)
class Comparison:
    measure: str
    first: Figure | None
    last: Figure | None

    @property
    def change(self) -> float | None:
        """Between the figures as they are printed, so that a reader's subtraction agrees."""
        first, last = self.first, self.last
        if not (first and last) or min(first.rounds, last.rounds) < FEWEST_ROUNDS:
            return None
        return round(last.value - first.value, last.places)


@dataclass(frozen=True)
class Ends:
    """The play of the first lessons and of the last. No round is in both."""

    first: Sequence[Go]
    last: Sequence[Go]

    def compare(self, measure: str) -> Comparison:
        """Only students who have the figure at both ends, or absence would pass for change."""
        first, last = _telling(measure, self.first), _telling(measure, self.last)
        if first and last:
            both = _students(first) & _students(last)
            first, last = ([go for go in end if go.student in both] for end in (first, last))
        return Comparison(measure, figure(measure, first), figure(measure, last))

    def by_student(self) -> dict[str, "Ends"]:
        first, last = by_student(self.first), by_student(self.last)
        return {each: Ends(first.get(each, ()), last.get(each, ())) for each in first | last}

    @property
    def at_one_end(self) -> int:
        """How many students are left out of every comparison."""
        return len(_students(self.first) ^ _students(self.last))

    @property
    def without_par(self) -> int:
        return count_rounds(go for go in (*self.first, *self.last) if go.par is None)

    @property
    def is_one_day(self) -> bool:
        return self.first[0].day == self.last[-1].day

    @property
    def teams_differ(self) -> bool:
        """Whether more of one end's play was in teams than of the other's."""
        first, last = (sum(go.in_team for go in end) for end in (self.first, self.last))
        return first * len(self.last) != last * len(self.first)


def _students(goes: Iterable[Go]) -> set[str]:
    return {go.student for go in goes}


def ends(goes: Sequence[Go], lessons: int | None = None) -> Ends | None:
    """A lesson is a day's play, or a round if all were on one day. Each end has a third of the
    lessons unless a number is asked for, and never more than half."""
    parts = list(grouped(goes, lambda go: go.day).values())
    if len(parts) == 1:
        parts = list(grouped(goes, lambda go: go.round).values())
    wanted = lessons or min(MOST_LESSONS, (len(parts) + 2) // 3)
    if not (size := min(wanted, len(parts) // 2)):
        return None
    first, last = ([go for part in end for go in part] for end in (parts[:size], parts[-size:]))
    return Ends(first, last)


class Movement(NamedTuple):
    """How many students' figures went which way."""

    up: int
    level: int
    down: int


def movement(comparisons: Collection[Comparison]) -> Movement | None:
    changes = [each.change for each in comparisons if each.change is not None]
    if not changes:
        return None
    return Movement(sum(c > 0 for c in changes), changes.count(0), sum(c < 0 for c in changes))
